#include "scanline/sim/race.hpp"

#include "scanline/sim/computer_driver.hpp"
#include "scanline/sim/contact.hpp"
#include "scanline/sim/handling.hpp"
#include "scanline/sim/wreck.hpp"

#include "scanline/sim/flight.hpp"
#include "scanline/sim/gearbox.hpp"
#include "slipstream.hpp"
#include <utility>

namespace scanline {
namespace {

/// Only a player's gear matters: the view works out the others' from their speed.
void changeGear(World& world, Car& car) {
    const int gear = car.controls.gear > 0 ? std::min<int>(car.controls.gear, topGear)
                                           : automaticGear(car, world.spec);
    if (std::exchange(car.gear, gear) != gear && !car.wrecked()) {
        world.events.push_back({EventKind::Shift, car.id});
    }
}

void takeControls(World& world, std::span<const Controls> controls) {
    for (Car& car : world.cars) {
        if (car.driver) {
            thinkForComputerCar(world, car, *car.driver);
        } else if (world.isPlayer(car)) {
            car.controls = world.players[car.id].done ? pullUp(world, car) : controls[car.id];
            changeGear(world, car);
        }
    }
}

void driveCars(World& world) {
    for (Car& car : world.cars) {
        car.before = car.pose;
        if (car.wrecked()) {
            updateWreck(world, car);
            continue;
        }
        for (Tick* timer : {&car.slickTicks, &car.wetTicks, &car.shoveTicks, &car.touchTicks}) {
            *timer = std::max(Tick{0}, *timer - 1);
        }
        drive(car, world);
        checkSpills(world, car);
        rescueIfStranded(world, car);
        followFloor(world, car);
    }
}

void countLaps(World& world) {
    for (Car& car : world.cars) {
        const bool done = world.isPlayer(car) && world.players[car.id].done;
        if (done || car.pose.distance < (car.laps + 1) * world.road->length()) {
            continue;
        }
        ++car.laps;
        if (world.isPlayer(car)) {
            PlayerLog& log = world.players[car.id];
            log.lapTicks.push_back(world.tick - log.lapStart);
            log.lapStart = world.tick;
            world.events.push_back({EventKind::Lap, car.id});
        }
    }
}

void workLights(World& world) {
    if (world.tick == greenTick) {
        world.events.push_back({EventKind::Go});
    } else if (lightsLit(world.tick) > lightsLit(world.tick - 1)) {
        world.events.push_back({EventKind::Light});
    }
}

} // namespace

void step(World& world, Rules& rules, std::span<const Controls> controls) {
    world.contacts.clear();
    world.events.clear();
    world.weather = world.road->weatherAt(std::max(world.playerCars().front().pose.distance,
                                                   world.playerCars().back().pose.distance));
    if (rules.drivesCars()) {
        takeControls(world, controls);
        rules.drive(world);
    }
    if (rules.drivesCars() && world.started()) {
        driveCars(world);
        resolveContacts(world);
        updateTows(world);
    }
    ++world.tick;
    workLights(world);
    countLaps(world);
    rules.judge(world);
}

Race::Race(World world, std::unique_ptr<Rules> rules)
    : world_(std::move(world)), rules_(std::move(rules)) {
    constexpr std::size_t crowd = 128; // so that the race leaves the heap alone
    world_.cars.reserve(crowd);
    world_.runningOrder.reserve(crowd);
    world_.oil.reserve(crowd);
    world_.contacts.reserve(crowd);
    world_.events.reserve(crowd);
    rules_->setUp(world_);
}

Race::Race(const Race& other) : world_(other.world_), rules_(other.rules_->clone()) {}

Race& Race::operator=(const Race& other) {
    return *this = Race(other);
}

std::uint64_t Race::stateHash() const {
    Hasher hasher;
    hashWorld(world_, hasher);
    rules_->hash(hasher);
    return hasher.value();
}

} // namespace scanline
