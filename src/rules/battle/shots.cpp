// How each weapon's shot flies, and what it does to what it meets.
#include "scanline/rules/battle/fray.hpp"

#include "scanline/sim/flight.hpp"
#include <cmath>
#include <utility>

namespace scanline {
namespace {

constexpr double shotGravity = 14; // metres per second squared

constexpr Tick mineFuse = toTicks(1.2);
constexpr Tick holeLife = toTicks(2);
constexpr Tick burstLife = toTicks(0.5);
constexpr double swerveAngle = 0.12;

bool isExplosive(Weapon weapon) {
    return weapon == Weapon::Mine || weapon == Weapon::ParticleStorm || weapon == Weapon::Grenade ||
           weapon == Weapon::BlackHole;
}

bool isHammer(Weapon weapon) {
    return weapon == Weapon::Hammer || weapon == Weapon::SonicBoom;
}

bool isBeam(Weapon weapon) {
    return weapon == Weapon::Beam || weapon == Weapon::GammaRay;
}

/// If two things met during the tick, the share of it that had passed by then. It goes by their
/// whole paths, so no speed is too great, and by gaps, so the lap's seam is nothing special.
std::optional<double> meeting(const Road& road, const Pose& from, const Pose& to,
                              const Pose& otherFrom, const Pose& otherTo, double halfLength,
                              double halfWidth) {
    double enters = 0;
    double leaves = 1;
    const auto narrow = [&](double start, double change, double half) {
        if (change == 0) {
            leaves = std::abs(start) < half ? leaves : -1;
            return;
        }
        enters = std::max(enters, (-signOf(change) * half - start) / change);
        leaves = std::min(leaves, (signOf(change) * half - start) / change);
    };
    narrow(road.gap(otherFrom.distance, from.distance),
           (to.distance - from.distance) - (otherTo.distance - otherFrom.distance), halfLength);
    narrow(from.offset - otherFrom.offset,
           (to.offset - from.offset) - (otherTo.offset - otherFrom.offset), halfWidth);
    return enters <= leaves ? std::optional(enters) : std::nullopt;
}

bool isHoming(const Shot& shot) {
    return shot.turned || shot.weapon == Weapon::Mine || shot.weapon == Weapon::ParticleStorm;
}

/// A homing shot clears wrecks, and passes over a car that is doomed already.
bool mayStrike(const Fray& fray, const Shot& shot, const Car& car) {
    return car.id != shot.owner && !car.wrecked() && !shot.struck[car.id] &&
           !fray.fighters.at(car.id).finished && !(isHoming(shot) && isDoomed(fray, car.id));
}

/// One shot's tick.
class Flight {
public:
    Flight(Fray& fray, World& world, Shot& shot)
        : fray_(fray), world_(world), road_(*world.road), shot_(shot),
          spec_((*fray.tuning)[shot.weapon]) {}

    void go() {
        shot_.before = shot_.pose;
        if (isBeam(shot_.weapon)) {
            shine();
        } else if (shot_.planted && shot_.target) {
            cling(*shot_.target);
        } else if (shot_.planted) {
            swallow();
        } else {
            fly();
        }
    }

private:
    [[nodiscard]] bool isLobbed() const { return isExplosive(shot_.weapon) && !isHoming(shot_); }

    void fly() {
        if (isHoming(shot_)) {
            home();
        }
        shot_.rise -= isLobbed() ? shotGravity * tickSeconds : 0;
        shot_.pose = {shot_.pose.distance + shot_.along * tickSeconds,
                      shot_.pose.offset + shot_.across * tickSeconds, 0,
                      std::max(0.0, shot_.pose.height + shot_.rise * tickSeconds)};
        if (Car* car = firstCarMet()) {
            strike(*car);
        } else if (isLobbed()) {
            if (shot_.pose.height == 0 || meetsScenery()) {
                comeDown();
            }
        } else if (!isHoming(shot_) && shot_.weapon != Weapon::SonicBoom && meetsScenery()) {
            burst(1);
        }
    }

    /// It steers by no more than its `force`, so a car can shake it off.
    void home() {
        const double push =
            (*fray_.tuning)[shot_.turned ? Weapon::Mine : shot_.weapon].force * tickSeconds;
        const Car* quarry = shot_.target ? findCar(world_, *shot_.target) : nullptr;
        if (!shot_.turned &&
            (quarry == nullptr || !mayStrike(fray_, shot_, *quarry) ||
             road_.gap(shot_.pose.distance, quarry->pose.distance) < -world_.spec.length)) {
            shot_.target = chooseTarget(fray_, world_, shot_);
        }
        const double room = road_.at(shot_.pose.distance).halfWidth;
        const double aim =
            quarry != nullptr ? quarry->pose.offset : std::clamp(shot_.pose.offset, -room, room);
        shot_.across = approach(shot_.across, (aim - shot_.pose.offset) * 4, push);
        if (quarry != nullptr) {
            shot_.along = approach(
                shot_.along,
                quarry->speedAlong() +
                    signOf(road_.gap(shot_.pose.distance, quarry->pose.distance)) * spec_.speed,
                2 * push);
        }
    }

    Car* firstCarMet() {
        Car* first = nullptr;
        double soonest = unlimited;
        for (Car& car : world_.cars) {
            const bool level =
                isHoming(shot_) || std::abs(shot_.pose.height - car.pose.height - carHeight / 2) <
                                       (carHeight + spec_.size) / 2;
            const auto when =
                level && mayStrike(fray_, shot_, car)
                    ? meeting(road_, shot_.before, shot_.pose, car.before, car.pose,
                              world_.spec.length / 2, (world_.spec.width + spec_.size) / 2)
                    : std::nullopt;
            if (when && *when < soonest) {
                soonest = *when;
                first = &car;
            }
        }
        return first;
    }

    [[nodiscard]] bool meetsScenery() const {
        bool met = std::abs(shot_.pose.offset) >
                   road_.at(shot_.pose.distance).limit(sideOf(shot_.pose.offset));
        met = met ||
              road_.terrain().floorAt(shot_.pose.distance, shot_.pose.offset, unlimited).height >
                  shot_.pose.height;
        road_.visitBlockers(
            shot_.before.distance, shot_.pose.distance, [&](const Obstacle& obstacle, double) {
                met = met || (std::abs(obstacle.offset - shot_.pose.offset) < obstacle.halfWidth &&
                              shot_.pose.height < carHeight);
            });
        return met;
    }

    /// Counts a hit once for each car and shot.
    void hurt(Car& car, double share) {
        if (!shot_.struck[car.id] && shot_.owner != car.id && fray_.fighters.at(car.id).racing()) {
            fray_.fighters.at(shot_.owner).score += fray_.tuning->hitPoints;
        }
        shot_.struck[car.id] = true;
        car.speed *= 1 - (isHammer(shot_.weapon) ? 0 : spec_.slow * share);
        harm(fray_, world_, car, spec_.damage * share, shot_.owner);
    }

    void sound(CarId car) {
        world_.events.push_back({EventKind::Effect, car, 0.9, spec_.hitSound});
    }

    void burst(double size, double along = 0) {
        fray_.bursts.push_back({shot_.pose, size, world_.tick, along});
        shot_.ends = world_.tick;
    }

    void strike(Car& car) {
        if (shot_.weapon == Weapon::Mine) {
            shot_.planted = true;
            shot_.target = car.id;
            shot_.ends = world_.tick + mineFuse;
            world_.events.push_back({EventKind::Effect, car.id, 0.8, "mine-stick"});
            return;
        }
        if (shot_.weapon == Weapon::Grenade || shot_.weapon == Weapon::BlackHole) {
            comeDown();
            return;
        }
        sound(car.id);
        hurt(car, isHammer(shot_.weapon) ? 0 : 1);
        if (isHammer(shot_.weapon)) {
            throwUp(fray_, car, shot_);
        } else if (shot_.weapon == Weapon::PulseCannon) {
            car.travel = std::clamp(
                car.travel + signOf(car.pose.offset - shot_.pose.offset) * spec_.force, -0.5, 0.5);
        } else if (shot_.weapon == Weapon::Gun && world_.random.chance(spec_.force)) {
            car.pose.facing += world_.random.chance(0.5) ? -swerveAngle : swerveAngle;
        }
        if (shot_.weapon != Weapon::SonicBoom) {
            burst(spec_.size + 0.6, car.speedAlong());
        }
    }

    void cling(CarId host) {
        Car* car = findCar(world_, host);
        if (car == nullptr) {
            shot_.ends = world_.tick;
            return;
        }
        shot_.pose = {car->pose.distance - world_.spec.length / 2 - 0.4, car->pose.offset, 0,
                      car->pose.height + 0.8};
        if (world_.tick == shot_.ends) {
            sound(host);
            hurt(*car, 1);
            world_.events.push_back({EventKind::Blast, host, 0.6});
        }
    }

    void comeDown() {
        if (shot_.weapon == Weapon::Grenade) {
            explode();
            return;
        }
        shot_.planted = true;
        shot_.target.reset();
        shot_.pose.height = 1.5;
        shot_.ends = world_.tick + holeLife;
    }

    /// From 1 at the shot to 0 at its reach.
    [[nodiscard]] double nearness(const Car& car) const {
        return saturate(1 - std::sqrt(square(road_.gap(shot_.pose.distance, car.pose.distance)) +
                                      square(shot_.pose.offset - car.pose.offset)) /
                                spec_.reach);
    }

    void explode() {
        sound(shot_.owner);
        for (Car& car : world_.cars) {
            if (car.id != shot_.owner && nearness(car) > 0) {
                hurt(car, mix(0.3, 1.0, nearness(car)));
                world_.events.push_back({EventKind::Blast, car.id, 0.4});
            }
        }
        burst(spec_.reach * 0.7);
    }

    /// A black hole rolls on with the traffic, drags cars in, and then bursts.
    void swallow() {
        shot_.along *= 1 - 0.45 * tickSeconds;
        shot_.pose.distance += shot_.along * tickSeconds;
        for (Car& car : world_.cars) {
            const double pull =
                car.id != shot_.owner ? spec_.force * nearness(car) * tickSeconds : 0;
            car.speed = approach(car.speed, shot_.along, pull);
            car.pose.facing += signOf(shot_.pose.offset - car.pose.offset) * pull / 30;
        }
        if (world_.tick == shot_.ends) {
            explode();
        }
    }

    /// A plasma beam stops at the first car. A gamma ray goes through them all, and stalls them.
    void shine() {
        const Car* gunner = findCar(world_, shot_.owner);
        if (gunner == nullptr) {
            shot_.ends = world_.tick;
            return;
        }
        shot_.pose = {gunner->pose.distance + world_.spec.length / 2, gunner->pose.offset, 0,
                      gunner->pose.height + 0.6};
        const auto depthOf = [this](const Car& car) {
            const double gap = road_.gap(shot_.pose.distance, car.pose.distance);
            return gap > 0 && !fray_.fighters.at(car.id).finished &&
                           std::abs(car.pose.offset - shot_.pose.offset) <
                               (world_.spec.width + spec_.size) / 2
                       ? gap
                       : unlimited;
        };
        shot_.length = spec_.reach;
        for (const Car& car : world_.cars) {
            shot_.length =
                shot_.weapon == Weapon::Beam ? std::min(shot_.length, depthOf(car)) : shot_.length;
        }
        const auto ticks = static_cast<double>(shot_.ends - shot_.born);
        for (Car& car : world_.cars) {
            if (depthOf(car) > shot_.length) {
                continue;
            }
            if (!shot_.struck[car.id]) {
                sound(car.id);
                Tick& stalledUntil = fray_.fighters.at(car.id).stalledUntil;
                stalledUntil = std::max(stalledUntil, world_.tick + toTicks(spec_.force));
            }
            hurt(car,
                 2 * static_cast<double>(shot_.ends - world_.tick) / square(ticks)); // it fades
        }
    }

    Fray& fray_;
    World& world_;
    const Road& road_;
    Shot& shot_;
    const WeaponSpec& spec_;
};

/// A hammer destroys the shots that it meets, and turns the explosive ones against their owners.
void sweepWithHammer(Fray& fray, const World& world, const Shot& hammer) {
    const double reach = (*fray.tuning)[hammer.weapon].reach;
    for (Shot& shot : fray.shots) {
        if (shot.owner == hammer.owner || shot.planted || shot.ends <= world.tick ||
            isBeam(shot.weapon) ||
            !meeting(*world.road, hammer.before, hammer.pose, shot.before, shot.pose, 3, reach)) {
            continue;
        }
        if (isExplosive(shot.weapon)) {
            shot.target = std::exchange(shot.owner, hammer.owner);
            shot.turned = true;
            shot.rise = 0;
            shot.ends = world.tick + toTicks((*fray.tuning)[Weapon::Mine].life);
        } else {
            shot.ends = world.tick;
            fray.bursts.push_back({shot.pose, 1, world.tick});
        }
    }
}

} // namespace

bool isDoomed(const Fray& fray, CarId car) {
    const auto mines = std::ranges::count_if(
        fray.shots, [car](const Shot& shot) { return shot.planted && shot.target == car; });
    return static_cast<double>(mines) * (*fray.tuning)[Weapon::Mine].damage >=
           fray.fighters.at(car).energy;
}

std::optional<CarId> chooseTarget(const Fray& fray, const World& world, const Shot& shot,
                                  std::size_t skip) {
    Few<std::pair<double, CarId>, fieldSize> quarries;
    for (const Car& car : world.cars) {
        const double gap = world.road->gap(shot.pose.distance, car.pose.distance);
        if (gap > 0 && gap < (*fray.tuning)[shot.weapon].reach && mayStrike(fray, shot, car)) {
            quarries.add({gap, car.id});
        }
    }
    if (quarries.size() == 0) {
        return std::nullopt;
    }
    auto* const chosen = quarries.begin() + skip % quarries.size();
    std::ranges::nth_element(quarries, chosen);
    return chosen->second;
}

void moveShots(Fray& fray, World& world) {
    for (Shot& shot : fray.shots) {
        Flight(fray, world, shot).go();
    }
    for (const Shot& shot : fray.shots) {
        if (isHammer(shot.weapon)) {
            sweepWithHammer(fray, world, shot);
        }
    }
    std::erase_if(fray.shots, [&world](const Shot& shot) { return shot.ends <= world.tick; });
    std::erase_if(fray.bursts,
                  [&world](const Burst& burst) { return world.tick - burst.born > burstLife; });
}

} // namespace scanline
