// What hurts a car, and what being hurt does to it.
#include "scanline/rules/battle/fray.hpp"

#include "scanline/sim/flight.hpp"
#include "scanline/sim/hazards.hpp"

#include <cmath>
#include <numbers>

namespace scanline {
namespace {

constexpr Tick crashPause = toTicks(0.5); // in which further contact belongs to the last crash
constexpr double wideAngle = 30 * radiansPerDegree;
constexpr double leastCrashSpeed = 3; // metres per second of closing
constexpr double smashRate = 68;      // metres per second squared beyond gravity, on the way down
constexpr Tick leakInterval = toTicks(7);
constexpr Tick oilLife = toTicks(70);
constexpr std::size_t mostLeaks = 14;

void hitWall(Fray& fray, World& world, Car& car, const Contact& contact) {
    const BattleTuning& tuning = *fray.tuning;
    const double incidence = std::abs(std::numbers::pi / 2 - contact.angle);
    if (incidence < tuning.scrapeAngle || contact.closingSpeed < leastCrashSpeed) {
        return;
    }
    const bool frontal = incidence > tuning.frontalAngle;
    if (frontal) {
        constexpr double bounce = 7; // metres per second, at most
        car.speed = (contact.angle > std::numbers::pi / 2 ? 1 : -1) *
                    std::min(bounce, contact.closingSpeed / 3);
        car.travel = car.pose.facing;
    } else {
        car.speed *= mix(0.85, 0.3, hardnessOf(contact.closingSpeed));
    }
    fray.fighters.at(car.id).lastCrash = world.tick;
    world.events.push_back({EventKind::Blast, car.id, frontal ? 1 : 0.3});
    harm(fray, world, car, contact.closingSpeed * tuning.wallDamage, car.id);
}

void hitCar(Fray& fray, World& world, Car& car, Car& other, const Contact& contact) {
    if (contact.closingSpeed < leastCrashSpeed || fray.fighters.at(car.id).finished ||
        fray.fighters.at(other.id).finished) {
        return;
    }
    if (std::abs(car.pose.facing - other.pose.facing) > wideAngle) {
        constexpr double keeps = 0.25; // share of speed
        constexpr double apart = 0.4;  // radians
        const double way = signOf(other.pose.offset - car.pose.offset);
        car.speed *= keeps;
        other.speed *= keeps;
        car.travel = -way * apart;
        other.travel = way * apart;
        world.events.push_back({EventKind::Blast, car.id, 0.5});
    } else if (contact.angle < wideAngle && !other.hulk()) {
        car.speed += contact.closingSpeed / 4; // the shove has taken more than a ram should cost
    }
    fray.fighters.at(car.id).lastCrash = world.tick;
    const double damage = contact.closingSpeed * fray.tuning->ramDamage;
    harm(fray, world, other, damage, car.id);
    harm(fray, world, car, damage / 2, car.id);
}

void fall(Fray& fray, World& world, Car& car, Throw thrown) {
    car.rise -= car.rise < 0 ? smashRate * tickSeconds : 0;
    if (car.wrecked() || std::ranges::any_of(world.events, [&car](const Event& event) {
            return event.kind == EventKind::Land && event.car == car.id;
        })) {
        car.airborne = false;
        car.speed *= 1 - thrown.slow;
        fray.fighters.at(car.id).thrown.reset();
        world.events.push_back({EventKind::Blast, car.id, 0.7});
        harm(fray, world, car, thrown.damage, thrown.by);
    }
}

void leakOil(World& world, const Car& car) {
    constexpr double behind = 6; // metres, so that it does not slide on its own
    if (world.oil.size() < mostLeaks) {
        world.oil.push_back(
            {{SpillKind::Oil, car.pose.distance - behind, car.pose.offset, 2, 0.9}, world.tick});
    }
}

/// It smokes as the first bar runs out, and burns as the second does.
Harm harmShownAt(double bars) {
    if (bars <= 0) {
        return Harm::Hulk;
    }
    if (bars <= 0.5) {
        return Harm::Burning;
    }
    return bars <= 1.3 ? Harm::Smoking : Harm::None;
}

double powerOf(const Fray& fray, const World& world, const Car& car) {
    const BattleTuning& tuning = *fray.tuning;
    const Fighter& fighter = fray.fighters.at(car.id);
    const double own = world.isPlayer(car) ? 1
                                           : mix(tuning.weakestPower, tuning.strongestPower,
                                                 fray.rivalOf(world, car.id).personality.ability);
    return own * (fighter.energy <= tuning.barEnergy ? tuning.crippledPower : 1) *
           (world.tick < fighter.nitroUntil ? tuning[Weapon::Nitro].force : 1) *
           (world.tick < fighter.stalledUntil ? 0.6 : 1);
}

} // namespace

void harm(Fray& fray, World& world, Car& car, double damage, CarId by) {
    const BattleTuning& tuning = *fray.tuning;
    Fighter& fighter = fray.fighters.at(car.id);
    if (!fighter.racing()) {
        return;
    }
    const bool wasSound = fighter.energy > tuning.barEnergy;
    fighter.energy = std::max(0.0, fighter.energy - damage);
    fighter.lastHit = by != car.id ? world.tick : fighter.lastHit;
    if (by != car.id) {
        fray.fighters.at(by).score +=
            (wasSound && fighter.energy <= tuning.barEnergy ? tuning.cripplePoints : 0) +
            (fighter.destroyed() ? tuning.destroyPoints : 0);
    }
    if (fighter.destroyed()) {
        world.events.push_back({EventKind::Blast, car.id, 1});
        if (world.isPlayer(car)) {
            ++world.players[car.id].crashes;
        }
    }
}

void throwUp(Fray& fray, Car& car, const Shot& shot) {
    const WeaponSpec& spec = (*fray.tuning)[shot.weapon];
    Fighter& fighter = fray.fighters.at(car.id);
    toss(car, spec.force);
    fighter.thrown = {fighter.thrown.value_or(Throw{}).damage + spec.damage, spec.slow, shot.owner};
}

void judgeCrashes(Fray& fray, World& world) {
    for (const Contact& contact : world.contacts) {
        Car& car = *findCar(world, contact.car);
        if (car.hulk() || world.tick - fray.fighters.at(car.id).lastCrash < crashPause) {
            continue;
        }
        if (contact.what == Struck::Car) {
            hitCar(fray, world, car, *findCar(world, contact.other), contact);
        } else {
            hitWall(fray, world, car, contact);
        }
    }
}

void updateCondition(Fray& fray, World& world) {
    std::erase_if(world.oil, [&world](const OilPool& pool) {
        return world.tick - pool.spilt > oilLife && isOutOfSight(world, pool.distance);
    });
    for (Car& car : world.cars) {
        if (const std::optional<Throw>& thrown = fray.fighters.at(car.id).thrown) {
            fall(fray, world, car, *thrown);
        }
        const double bars = fray.fighters.at(car.id).energy / fray.tuning->barEnergy;
        car.harm = harmShownAt(bars);
        car.power = powerOf(fray, world, car);
        if (bars <= 1 && !car.hulk() && (world.tick + Tick{car.id} * 101) % leakInterval == 0) {
            leakOil(world, car);
        }
    }
}

} // namespace scanline
