// Pickups, and the firing of each weapon.
#include "scanline/rules/battle/fray.hpp"

#include <cmath>

namespace scanline {
namespace {

constexpr std::array pickupKinds{Weapon::Mine, Weapon::Hammer, Weapon::Grenade, Weapon::Beam,
                                 Weapon::Nitro};
constexpr std::int64_t pickupsPerRow = 3;
constexpr Tick pickupRest = toTicks(1.5);
constexpr double pickupReach = 1.9; // metres across from a car's middle
constexpr std::size_t stormMotes = 5;

void takePickups(Fray& fray, World& world, const Car& car) {
    Fighter& fighter = fray.fighters.at(car.id);
    if (fighter.held) {
        return;
    }
    for (const Pickup& pickup :
         pickupsBetween(fray, world, car.before.distance, car.pose.distance)) {
        if (!fighter.held && std::abs(pickup.pose.offset - car.pose.offset) < pickupReach) {
            fighter.held = fighter.formOf(pickup.weapon);
            fray.taken.push_back({pickup.index, world.tick + pickupRest});
            world.events.push_back(
                {EventKind::Effect, car.id, world.isPlayer(car) ? 0.8 : 0, "pickup"});
        }
    }
}

void launch(Fray& fray, World& world, const Car& car, Weapon weapon) {
    const WeaponSpec& spec = (*fray.tuning)[weapon];
    const Pose nose{car.pose.distance + world.spec.length / 2, car.pose.offset, 0,
                    car.pose.height + 0.6};
    Shot shot{.weapon = weapon,
              .owner = car.id,
              .pose = nose,
              .before = nose,
              .along = std::max(0.0, car.speedAlong()) + spec.speed,
              .born = world.tick,
              .ends = world.tick + toTicks(spec.life)};
    world.events.push_back(
        {EventKind::Effect, car.id, spec.reload > 0 ? 0.45 : 0.8, spec.fireSound});
    if (weapon == Weapon::Nitro) {
        fray.fighters.at(car.id).nitroUntil = shot.ends;
        return;
    }
    fray.fighters.at(car.id).lastShot = world.tick;
    switch (weapon) {
    case Weapon::ParticleStorm:
        for (std::size_t mote = 0; mote < stormMotes; ++mote) {
            shot.across = (static_cast<double>(mote) - (stormMotes - 1) / 2.0) * 3;
            shot.target = chooseTarget(fray, world, shot, mote);
            fray.shots.push_back(shot);
        }
        return;
    case Weapon::Grenade:
    case Weapon::BlackHole:
        shot.rise = 6.5;
        break;
    default:
        shot.across = spec.speed * sine(car.pose.facing) / 2;
    }
    fray.shots.push_back(shot);
}

void pullTrigger(Fray& fray, World& world, const Car& car) {
    Fighter& fighter = fray.fighters.at(car.id);
    const Weapon gun = fighter.formOf(Weapon::Gun);
    if (fighter.bullets > 0) {
        --fighter.bullets;
        launch(fray, world, car, gun);
    } else if (world.isPlayer(car)) {
        world.events.push_back({EventKind::Effect, car.id, 0.4, "empty"});
    }
    fighter.gunReady =
        world.tick + toTicks((*fray.tuning)[gun].reload * (fighter.bullets > 0 ? 1 : 3));
}

/// Each round of the deal has every kind once, so that no upgrade goes to waste.
Weapon dealPickup(const Road& road, std::int64_t index) {
    const std::int64_t kinds = std::ssize(pickupKinds);
    const std::int64_t place = wrapIndex(index, kinds);
    const std::size_t cut = Random::keyed(index - place, road.length()).below(pickupKinds.size());
    return pickupKinds.at((static_cast<std::size_t>(place) + cut) % pickupKinds.size());
}

} // namespace

Pickups pickupsBetween(const Fray& fray, const World& world, double from, double to) {
    const Road& road = *world.road;
    const std::int64_t rows =
        std::max(std::int64_t{1}, floorToInteger(road.length() / fray.tuning->pickupSpacing));
    const double spacing = road.length() / static_cast<double>(rows);
    Pickups pickups;
    // The rows lie half way between multiples of the spacing, so that none is on the grid.
    for (std::int64_t row = floorToInteger(from / spacing + 0.5);
         row < floorToInteger(to / spacing + 0.5); ++row) {
        const double distance = (static_cast<double>(row) + 0.5) * spacing;
        const Lanes lanes{pickupsPerRow, road.at(distance).lanes.halfWidth};
        for (int slot = 0; slot < pickupsPerRow; ++slot) {
            const std::int64_t index = wrapIndex(row, rows) * pickupsPerRow + slot;
            if (!std::ranges::contains(fray.taken, index, &TakenPickup::index) &&
                !road.terrain().isBarred(distance, lanes.offsetOf(slot))) {
                // The row counts on from lap to lap, so a kind changes, but never in view.
                pickups.add({index,
                             {distance, lanes.offsetOf(slot)},
                             dealPickup(road, row * pickupsPerRow + slot)});
            }
        }
    }
    return pickups;
}

void workWeapons(Fray& fray, World& world) {
    std::erase_if(fray.taken,
                  [&world](const TakenPickup& taken) { return taken.back <= world.tick; });
    for (const Car& car : world.cars) {
        Fighter& fighter = fray.fighters.at(car.id);
        if (!fighter.racing()) {
            continue;
        }
        if (car.controls.fire && world.tick >= fighter.gunReady) {
            pullTrigger(fray, world, car);
        }
        if (const std::optional<Weapon> held = fighter.held; held && car.controls.use) {
            fighter.held.reset();
            launch(fray, world, car, *held);
        }
        takePickups(fray, world, car);
    }
}

} // namespace scanline
