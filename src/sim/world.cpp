#include "scanline/sim/world.hpp"

#include <algorithm>
#include <utility>

namespace scanline {
namespace {

template <typename Cars>
auto* findIn(Cars& cars, CarId id) {
    const auto found = std::ranges::lower_bound(cars, id, {}, &Car::id);
    return found != cars.end() && found->id == id ? &*found : nullptr;
}

void hashCar(const Car& car, Hasher& hasher) {
    hasher.add(car.id, car.paint, car.pose.distance, car.pose.offset, car.pose.facing);
    hasher.add(car.speed, car.travel, car.wheel, car.skid, car.tow, car.gear, car.power, car.harm,
               car.pose.height, car.laps);
    hasher.add(car.controls.steer, car.controls.throttle, car.controls.brake);
    hasher.add(car.wreckTicks, car.slickTicks, car.wetTicks, car.shoveTicks, car.touchTicks);
    hasher.add(car.reverseTicks, car.strandedTicks, car.vainTicks, car.rise, car.airborne,
               car.pose.flip, car.pose.spin, car.agility, car.sunk);
    if (car.driver) {
        hasher.add(car.driver->pace, car.driver->weaving, car.driver->courtesy, car.driver->line,
                   car.driver->stance);
    }
}

} // namespace

World::World(std::shared_ptr<const Road> circuit, const CarSpec& carSpec, std::uint64_t seed)
    : road(std::move(circuit)), spec(carSpec), random(Random::keyed(seed)),
      weather(road->weatherAt(0)) {}

bool isOverdue(const World& world, int laps) {
    return toSeconds(world.tick - greenTick) >= 5 * laps * world.road->parLap();
}

int lightsLit(Tick tick) {
    const Tick firstLight = greenTick - startingLights * ticksPerLight;
    return tick < firstLight || tick >= greenTick
               ? 0
               : static_cast<int>((tick - firstLight) / ticksPerLight) + 1;
}

Car& addCar(World& world, double distance, double offset) {
    const Pose pose{distance, offset};
    world.cars.push_back({.id = world.nextCarId++, .pose = pose, .before = pose});
    return world.cars.back();
}

Car& addPlayer(World& world, double distance, double offset) {
    world.players.push_back({.lapStart = greenTick});
    Car& car = addCar(world, distance, offset);
    car.paint = Paint::Player;
    return car;
}

Car& addComputerCar(World& world, double distance, double offset, const ComputerDriver& driver) {
    Car& car = addCar(world, distance, offset);
    car.driver = driver;
    return car;
}

void endRaceOf(World& world, CarId player, bool prize) {
    world.players[player].done = true;
    world.events.push_back({EventKind::Finish, player, prize ? 1.0 : 0.0});
}

Car* findCar(World& world, CarId id) {
    return findIn(world.cars, id);
}

const Car* findCar(const World& world, CarId id) {
    return findIn(world.cars, id);
}

void hashWorld(const World& world, Hasher& hasher) {
    hasher.add(world.tick, world.random.state(), world.nextCarId, world.armed);
    for (const Car& car : world.cars) {
        hashCar(car, hasher);
    }
    for (const PlayerLog& player : world.players) {
        hasher.add(player.lapStart, player.crashes, player.done);
    }
    for (const OilPool& pool : world.oil) {
        hasher.add(pool.distance, pool.offset, pool.spilt);
    }
}

} // namespace scanline
