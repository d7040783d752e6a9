#include "scanline/rules/gems/stunts.hpp"

namespace scanline {
namespace {

constexpr double leastTrickHeight = 1.2; // metres: a mere hop is no jump
constexpr double nearEnough = 0.15;      // of a turn, from upright
constexpr double flopKeeps = 0.45;       // share of speed
constexpr double leastCharge = 0.2;      // that lights the turbo
constexpr double fullTurn = 2 * std::numbers::pi;

/// Turns a car that has come down askew upright, by the shorter way.
void settle(double& angle, double& before) {
    constexpr double rate = 9; // radians per second
    before = angle > fullTurn / 2 ? angle - fullTurn : angle;
    angle = approach(before, 0, rate * tickSeconds);
}

} // namespace

void Stunts::update(World& world, Car& car, const GemTuning& tuning) {
    const bool down = std::ranges::any_of(world.events, [&car](const Event& event) {
        return event.kind == EventKind::Land && event.car == car.id;
    });
    if (down || !car.airborne) {
        touchDown(world, car, tuning);
    } else {
        tumble(world, car, tuning);
    }
    if (trick != Trick::Flip) {
        settle(car.pose.flip, car.before.flip);
    }
    if (trick != Trick::Spin) {
        settle(car.pose.spin, car.before.spin);
    }
    burn(world, car, tuning.turbo);
    held = car.controls;
}

void Stunts::tumble(World& world, Car& car, const GemTuning& tuning) {
    const auto isDown = [](const Controls& controls) {
        return controls.brake > Controls::full / 2;
    };
    const bool flip = isDown(car.controls) && !isDown(held);
    if (trick == Trick::None && car.pose.height > leastTrickHeight &&
        (flip || (car.controls.fire && !held.fire))) {
        trick = flip ? Trick::Flip : Trick::Spin;
        world.events.push_back({EventKind::Effect, car.id, 0.6, "trick"});
    }
    if (trick == Trick::None) {
        return;
    }
    turned += tickSeconds / tuning.stuntSeconds;
    (trick == Trick::Flip ? car.pose.flip : car.pose.spin) =
        fullTurn * smoothStep(std::min(1.0, turned));
    if (turned >= 1) {
        ++completed;
        trick = Trick::None;
        turned = 0;
        car.pose.flip = car.pose.spin = car.before.flip = car.before.spin = 0;
    }
}

void Stunts::touchDown(World& world, Car& car, const GemTuning& tuning) {
    const bool flopped = turned > nearEnough && turned < 1 - nearEnough;
    completed += turned >= 1 - nearEnough ? 1 : 0;
    if ((flopped || completed > 0) && !car.wrecked()) {
        landed = flopped ? 0 : completed;
        landedAt = world.tick;
        charge = std::min(1.0, charge + landed * tuning.turbo.stunt);
        car.speed *= flopped ? flopKeeps : 1;
        world.events.push_back({EventKind::Effect, car.id, 0.8, flopped ? "flop" : "stunt"});
    }
    trick = Trick::None;
    turned = 0;
    completed = 0;
}

void Stunts::burn(World& world, const Car& car, const TurboTuning& turbo) {
    const bool lit = car.controls.fire && !car.airborne && !car.wrecked() &&
                     charge > (burning ? 0 : leastCharge);
    if (lit && !burning) {
        world.events.push_back({EventKind::Effect, car.id, 0.6, "turbo"});
    }
    burning = lit;
    // The police have only what their stunts earn.
    const double recharge = world.isPlayer(car) ? 1 / turbo.recharge : 0;
    charge = saturate(charge + (burning ? -1 / turbo.seconds : recharge) * tickSeconds);
}

} // namespace scanline
