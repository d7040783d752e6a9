// A rival's three steps: gather facts, decide on a tactic, and carry it out.
#include "scanline/rules/battle/fray.hpp"

#include "scanline/sim/handling.hpp"
#include "scanline/sim/hazards.hpp"
#include "scanline/track/advised_speed.hpp"
#include "scanline/track/racing_line.hpp"

#include <cmath>

namespace scanline {
namespace {

constexpr Tick thinkInterval = 6;
constexpr double notice = 110;    // metres within which other cars matter
constexpr double gunRange = 75;   // metres
constexpr double passingRoom = 3; // metres from middle to middle

class Rival {
public:
    Rival(Fray& fray, World& world, Car& car)
        : fray_(fray), world_(world), road_(*world.road), car_(car),
          self_(fray.fighters.at(car.id)), mind_(self_.mind),
          nature_(fray.rivalOf(world, car.id).personality),
          room_(road_.at(car.pose.distance + car.speed * 0.3).lanes.halfWidth -
                world.spec.width * 0.7) {}

    void think() {
        gatherCars();
        gatherRoad();
        const bool interrupted =
            mind_.tactic != Tactic::Dodge &&
            (mind_.facts.danger ||
             (world_.tick - self_.lastHit < thinkInterval && mind_.tactic != Tactic::Flee));
        if (interrupted || world_.tick >= mind_.until) {
            decide();
        }
        mind_.line = road_.ways().steerClear(car_.pose.distance, car_.pose.offset, 20 + car_.speed,
                                             std::clamp(lineOfTactic(), -room_, room_));
        car_.controls = drive();
        useWeapons();
    }

private:
    static void keepNearest(std::optional<Sighting>& kept, const Sighting& seen) {
        kept = kept && std::abs(kept->gap) <= std::abs(seen.gap) ? kept : seen;
    }

    void gatherCars() {
        Facts& facts = mind_.facts = {.underFire = world_.tick - self_.lastHit < ticksPerSecond};
        for (const Car& other : world_.cars) {
            const Sighting seen{other.id, road_.gap(car_.pose.distance, other.pose.distance),
                                other.pose.offset};
            if (other.id == car_.id || other.hulk() || std::abs(seen.gap) > notice) {
                continue;
            }
            const bool level = std::abs(seen.gap) < 1.3 * world_.spec.length;
            std::optional<Sighting>& apart = seen.gap > 0 ? facts.ahead : facts.behind;
            keepNearest(level ? facts.beside : apart, seen);
        }
    }

    /// The able look further, and are the only ones to mind oil.
    void gatherRoad() {
        const double reach = 15 + car_.speed * mix(0.45, 1.5, nature_.ability);
        const Hazards hazards(world_, car_, 0, reach);
        for (const Hazard& hazard : hazards.all()) {
            const bool minded = hazard.kind == HazardKind::Spill ? nature_.ability > 0.4
                                                                 : hazard.speed < car_.speed / 3;
            const double clearance = world_.spec.width / 2 + 0.4;
            if (minded && hazard.gap > 0 &&
                (hazard.crosses(mind_.line, clearance) ||
                 hazard.crosses(car_.pose.offset, clearance))) {
                // Its offset is the way past: the nearer side, if the road has room there.
                const double left = hazard.left - clearance - 0.4;
                const double right = hazard.right + clearance + 0.4;
                const bool leftwards =
                    right > room_ || (left > -room_ && car_.pose.offset < (left + right) / 2);
                keepNearest(mind_.facts.danger, {0, hazard.gap, leftwards ? left : right});
            }
        }
        if (world_.armed && !self_.held) {
            for (const Pickup& pickup : pickupsBetween(fray_, world_, car_.pose.distance,
                                                       car_.pose.distance + notice * 1.5)) {
                std::optional<Sighting>& best = mind_.facts.pickup;
                if (!best || std::abs(pickup.pose.offset - car_.pose.offset) <
                                 std::abs(best->offset - car_.pose.offset)) {
                    best = {0, pickup.pose.distance - car_.pose.distance, pickup.pose.offset};
                }
            }
        }
    }

    void adopt(Tactic tactic, std::string_view reason, double seconds) {
        mind_.tactic = tactic;
        mind_.reason = reason;
        mind_.until = world_.tick + toTicks(seconds);
    }

    void decide() {
        const Facts& facts = mind_.facts;
        Random& random = world_.random;
        mind_.side = random.chance(0.5) ? -1 : 1;
        if (facts.danger) {
            adopt(Tactic::Dodge, "something is in its path",
                  std::min(2.0, facts.danger->gap / std::max(10.0, car_.speed) + 0.1));
        } else if (self_.finished) {
            adopt(Tactic::Race, "it has finished", 1);
        } else if (facts.underFire && random.chance(nature_.panic)) {
            adopt(Tactic::Flee, "it has been hit", 1 + 1.5 * nature_.panic);
        } else if (facts.beside && random.chance(nature_.aggression * nature_.craziness)) {
            adopt(Tactic::Ram, "a car is alongside", 0.7);
        } else if (facts.pickup) {
            adopt(Tactic::Collect, "it has no weapon", 0.8);
        } else if (random.chance(square(nature_.craziness) / 3)) {
            adopt(Tactic::Weave, "on a whim", 1.6);
        } else if (facts.ahead && facts.ahead->gap > 18 && world_.armed &&
                   random.chance(nature_.aggression)) {
            adopt(Tactic::Attack, "a car is in range", 1.5);
        } else if (facts.ahead && facts.ahead->gap < 35) {
            mind_.side = std::abs(facts.ahead->offset) > room_ - passingRoom
                             ? -signOf(facts.ahead->offset)
                             : signOf(car_.pose.offset - facts.ahead->offset);
            adopt(Tactic::Pass, "it has caught a car", 1.5);
        } else if (facts.behind && facts.behind->gap > -35 &&
                   random.chance(nature_.aggression * (1 - nature_.panic))) {
            adopt(Tactic::Block, "a car is close behind", 1);
        } else {
            adopt(Tactic::Race, "the road is clear", mix(0.9, 0.4, nature_.ability));
        }
    }

    [[nodiscard]] double lineOfTactic() const {
        const Facts& facts = mind_.facts;
        const double racing =
            racingLine(road_, car_.pose.distance + car_.speed * 0.35, world_.spec.width * 0.9) *
            mix(0.5, 1.0, nature_.ability);
        const auto towards = [racing](const std::optional<Sighting>& seen, double aside = 0) {
            return seen ? seen->offset + aside : racing;
        };
        // Nobody plays games in a bend that needs the brake.
        const bool busy = isSharp(road_.at(car_.pose.distance + car_.speed * 0.4).severity());
        switch (mind_.tactic) {
        case Tactic::Dodge:
            return facts.danger ? facts.danger->offset : mind_.line;
        case Tactic::Pass:
            return towards(facts.beside ? facts.beside : facts.ahead, mind_.side * passingRoom);
        case Tactic::Attack:
            return towards(facts.ahead);
        case Tactic::Ram:
            return towards(facts.beside);
        case Tactic::Block:
            return busy ? racing : towards(facts.behind);
        case Tactic::Collect:
            return towards(facts.pickup);
        case Tactic::Flee:
        case Tactic::Weave:
            return busy ? racing
                        : mind_.side * room_ *
                              ((mind_.until - world_.tick) / toTicks(0.8) % 2 == 0 ? 0.7 : -0.7);
        case Tactic::Race:
            break;
        }
        return facts.beside && std::abs(facts.beside->offset - racing) < passingRoom
                   ? car_.pose.offset
                   : racing;
    }

    [[nodiscard]] Controls drive() const {
        constexpr double farOffLine = 0.35; // radians
        const Slice& ahead = road_.at(car_.pose.distance + car_.speed * 0.12);
        const double nerve = mix(0.885, 0.975, nature_.ability) + 0.05 * nature_.craziness -
                             (mind_.tactic == Tactic::Flee ? 0.08 : 0);
        double wanted = ahead.advisedSpeed < fullSpeed
                            ? ahead.advisedSpeed * nerve * std::sqrt(corneringOf(world_))
                            : unlimited;
        wanted = road_.ways().pace(car_.pose.distance, car_.pose.offset, wanted);
        if (std::abs(car_.pose.facing) > farOffLine) {
            wanted = std::min(wanted, 20.0);
        }
        // It brakes for the car in front, unless it means to hit it.
        if (const std::optional<Sighting>& front = mind_.facts.ahead;
            front && std::abs(front->offset - car_.pose.offset) < world_.spec.width) {
            wanted =
                std::min(wanted, followingSpeed(findCar(world_, front->car)->speed +
                                                    12 * nature_.craziness * nature_.aggression,
                                                front->gap - 7, 14));
        }
        const double aside = car_.airborne ? 0 : mind_.line - car_.pose.offset;
        return computerControls(
            steeringFor(world_.spec, car_, aside, mix(4.5, 7.0, nature_.ability), ahead.curvature),
            std::max(wanted, 8.0) - car_.speed);
    }

    [[nodiscard]] bool followsPlayer() const {
        const auto place = static_cast<std::size_t>(fray_.positionOf(car_.id) - 1);
        return place > 0 && fray_.order().at(place - 1) < world_.players.size();
    }

    /// Salvos of random length at random intervals, with a pause after any weapon.
    void useWeapons() {
        const std::optional<Sighting>& front = mind_.facts.ahead;
        const bool inSights =
            front && front->gap < gunRange && !fray_.fighters.at(front->car).finished &&
            std::abs(front->offset - car_.pose.offset) < mix(2.5, 1.3, nature_.ability);
        const bool nitro = self_.held == Weapon::Nitro &&
                           road_.at(car_.pose.distance + 200).advisedSpeed == fullSpeed &&
                           road_.at(car_.pose.distance).advisedSpeed == fullSpeed;
        if (world_.armed && world_.tick >= mind_.armedAt && (inSights || nitro)) {
            Random& random = world_.random;
            car_.controls.use = nitro || (self_.held && self_.held != Weapon::Nitro);
            mind_.salvoEnd =
                car_.controls.use
                    ? world_.tick
                    : world_.tick + toTicks(random.between(0.15, 0.4 + nature_.aggression));
            const double eagerness = followsPlayer() ? 2 : 1;
            mind_.armedAt = mind_.salvoEnd + toTicks(random.between(0.5, 1.5) *
                                                     mix(8.0, 2.0, nature_.aggression) / eagerness);
        }
        car_.controls.fire = world_.tick < mind_.salvoEnd;
    }

    Fray& fray_;
    World& world_;
    const Road& road_;
    Car& car_;
    Fighter& self_;
    Mind& mind_;
    const Personality& nature_;
    double room_; ///< how far from the centre it may aim
};

} // namespace

void driveRivals(Fray& fray, World& world) {
    for (Car& car : world.cars) {
        if (!world.isPlayer(car) && !car.hulk() && world.started() &&
            (world.tick + car.id) % thinkInterval == 0) {
            Rival(fray, world, car).think();
        }
    }
}

std::string_view nameOf(Tactic tactic) {
    constexpr std::array<std::string_view, 9> names{"race",    "pass",  "attack", "ram",  "block",
                                                    "collect", "dodge", "flee",   "weave"};
    return names.at(static_cast<std::size_t>(tactic));
}

} // namespace scanline
