#include "scanline/rules/gems/police.hpp"

#include "scanline/sim/handling.hpp"
#include "scanline/sim/hazards.hpp"
#include "scanline/track/advised_speed.hpp"

namespace scanline {
namespace {

constexpr Tick patrolInterval = 6;
constexpr double flank = 3.4;         // metres beside its quarry from which it rams
constexpr double levelWithin = 2.5;   // metres along
constexpr double pursuitCrossing = 8; // metres per second
constexpr double restingGap = 26;
constexpr double slowQuarry = 12; // metres per second: one that is slower is simply run into
constexpr Tick ramLength = toTicks(0.7);
constexpr Tick touchLength = toTicks(1.2);
constexpr Tick stuckLimit = toTicks(0.7);
constexpr Tick backOutLength = toTicks(2);

/// One officer's moment of thought.
class Pursuit {
public:
    Pursuit(World& world, Officer& officer, const GemTuning& tuning)
        : world_(world), road_(*world.road), officer_(officer), tuning_(tuning),
          car_(*findCar(world, officer.car)),
          quarry_(officer.beat ? world.cars[*officer.beat] : nearestPlayer()),
          gap_(road_.gap(car_.pose.distance, quarry_.pose.distance)) {}

    void think() {
        officer_.quarry = quarry_.id;
        car_.agility = tuning_.police.agility;
        car_.power = power();
        if (car_.airborne) {
            car_.controls = {.throttle = Controls::full,
                             .brake =
                                 officer_.bold && car_.rise > 6 ? Controls::full : std::int8_t{0}};
            return;
        }
        chooseDuty();
        if (officer_.duty == Duty::BackOut) {
            car_.controls = computerControls(officer_.line - car_.pose.offset, -unlimited);
            return;
        }
        officer_.line = line();
        const double curvature = road_.at(car_.pose.distance + car_.speed * 0.1).curvature;

        car_.controls = computerControls(steeringFor(sharpened(world_.spec, car_.agility), car_,
                                                     officer_.line - car_.pose.offset,
                                                     pursuitCrossing, curvature),
                                         speed() - car_.speed);
        car_.controls.brake = car_.speed > 0 ? car_.controls.brake : std::int8_t{0};
        car_.controls.fire = gap_ > restingGap && officer_.duty == Duty::Chase;
    }

private:
    [[nodiscard]] const Car& nearestPlayer() const {
        return *std::ranges::min_element(world_.playerCars(), {}, [this](const Car& player) {
            return std::abs(road_.gap(car_.pose.distance, player.pose.distance));
        });
    }

    [[nodiscard]] double power() const {
        const PoliceTuning& police = tuning_.police;
        if (world_.tick < officer_.touchingUntil) {
            return police.contactPower;
        }
        if (gap_ > rearSight || gap_ < -sight) {
            return police.unseenPower;
        }
        return officer_.stunts.burning ? tuning_.turbo.power : police.seenPower;
    }

    /// The way to the nearest pit or building beside where the quarry is about to be.
    [[nodiscard]] std::optional<double> wayToHazard() const {
        for (int step = 0; step < 16; ++step) {
            const int out = 2 + step / 2 * 2;
            const double way = step % 2 == 0 ? officer_.push : -officer_.push;
            for (const double seconds : {0.4, 0.9, 1.4}) {
                if (road_.terrain().isBarred(quarry_.pose.distance + quarry_.speed * seconds,
                                             quarry_.pose.offset + way * out)) {
                    return way;
                }
            }
        }
        return std::nullopt;
    }

    void adopt(Duty duty, Tick length) {
        officer_.duty = duty;
        officer_.until = world_.tick + length;
    }

    void chooseDuty() {
        const bool pushing =
            car_.controls.throttle > Controls::full / 2 && car_.speed < 3 && !car_.wrecked();
        officer_.stuckTicks = pushing ? officer_.stuckTicks + patrolInterval : 0;
        if (officer_.stuckTicks > stuckLimit) {
            officer_.line = road_.ways()
                                .nearestOpen(car_.pose.distance,
                                             car_.pose.offset - signOf(car_.pose.offset) * flank)
                                .value_or(0);
            adopt(Duty::BackOut, backOutLength);
        }
        if (world_.tick < officer_.until) {
            return;
        }
        officer_.duty = Duty::Chase;
        const double aside = quarry_.pose.offset - car_.pose.offset;
        if (std::abs(gap_) < 100) {
            officer_.push = wayToHazard().value_or(signOf(aside));
        }
        if (std::abs(gap_) < levelWithin && aside * officer_.push > 0 &&
            std::abs(aside) < 2 * flank && !quarry_.wrecked()) {
            adopt(Duty::Ram, ramLength);
        }
    }

    /// A ram takes no heed of where it leads.
    [[nodiscard]] double line() const {
        if (officer_.duty == Duty::Ram) {
            return quarry_.pose.offset + officer_.push * flank;
        }
        const bool slow = quarry_.speed < slowQuarry && gap_ > 0 && officer_.duty == Duty::Chase;
        double wanted = std::abs(gap_) > 2 * rearSight
                            ? 0
                            : quarry_.pose.offset - (slow ? 0 : officer_.push * flank);
        if (officer_.duty == Duty::Rest) {
            wanted =
                quarry_.pose.offset + signOf(car_.pose.offset - quarry_.pose.offset) * 1.5 * flank;
        }
        if (officer_.bold && std::abs(gap_) > 2 * levelWithin) {
            road_.terrain().visitBetween(
                car_.pose.distance, car_.pose.distance + car_.speed,
                [&](const Feature& feature, double middle) {
                    wanted = feature.kind == FeatureKind::Ramp && middle > car_.pose.distance &&
                                     std::abs(feature.offset - car_.pose.offset) < 8
                                 ? feature.offset
                                 : wanted;
                });
        }
        road_.visitObstacles(car_.pose.distance, car_.pose.distance + 15 + car_.speed / 2,
                             [&](const Obstacle& obstacle, double) {
                                 const double berth = obstacle.halfWidth + world_.spec.width;
                                 wanted = std::abs(obstacle.offset - wanted) < berth
                                              ? obstacle.offset - signOf(obstacle.offset) * berth
                                              : wanted;
                             });
        return road_.ways().steerClear(car_.pose.distance + car_.speed * 0.1, car_.pose.offset,
                                       12 + 0.7 * car_.speed, wanted);
    }

    [[nodiscard]] double speed() const {
        // To reach the far side of its quarry it drops behind.
        const bool wrongSide =
            (quarry_.pose.offset - car_.pose.offset) * officer_.push < world_.spec.width &&
            quarry_.speed >= slowQuarry;
        const double hangBack =
            wrongSide && officer_.duty == Duty::Chase ? 2 * world_.spec.length : 0;
        const double toGo = gap_ - (officer_.duty == Duty::Rest || quarry_.wrecked()
                                        ? restingGap + world_.spec.length * car_.id
                                        : hangBack);
        const double closing = std::min(2.5 * std::abs(toGo), std::sqrt(24 * std::abs(toGo)));
        const double bend = road_.at(car_.pose.distance + car_.speed * 0.6).severity();
        const double wanted = std::min(quarry_.speedAlong() + signOf(toGo) * closing,
                                       bendSpeed(bend / (car_.agility * corneringOf(world_))));
        // Far ahead it waits in ambush. Just ahead it keeps moving, and so boxes nobody in.
        return gap_ < -2 * sight / 5
                   ? 0
                   : std::max(gap_ < 0 && gap_ > -restingGap ? slowQuarry : 0, wanted);
    }

    World& world_;
    const Road& road_;
    Officer& officer_;
    const GemTuning& tuning_;
    Car& car_;
    const Car& quarry_;
    double gap_; ///< metres by which the quarry is ahead
};

} // namespace

void Officer::drive(World& world, const GemTuning& tuning) {
    if ((world.tick + car) % patrolInterval == 0) {
        Pursuit(world, *this, tuning).think();
    }
}

void Officer::touch(const World& world) {
    touchingUntil = world.tick + touchLength;
}

void Officer::rest(const World& world, double seconds) {
    if (duty != Duty::BackOut) {
        duty = Duty::Rest;
        until = world.tick + toTicks(seconds);
    }
}

void Officer::hash(Hasher& hasher) const {
    hasher.add(duty, until, push, line, stuckTicks, touchingUntil);
    stunts.hash(hasher);
}

std::string_view nameOf(Duty duty) {
    constexpr std::array<std::string_view, 4> names{"chases", "rams", "hangs back", "backs out"};
    return names.at(static_cast<std::size_t>(duty));
}

} // namespace scanline
