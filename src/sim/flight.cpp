#include "scanline/sim/flight.hpp"

#include "scanline/sim/wreck.hpp"

namespace scanline {
namespace {

constexpr double fastestClimb = 26; // metres per second, on to a ramp from its side
constexpr double longestStepDown = 0.1;
// Metres per second, downwards and then upwards.
constexpr double softestBounce = 6;
constexpr double highestBounce = 3.6;

void fly(World& world, Car& car, const Floor& floor) {
    car.rise -= gravity * tickSeconds;
    car.pose.height += car.rise * tickSeconds;
    if (const double highest = std::max(
            floor.height, world.road->roofAt(car.pose.distance, car.pose.offset) - wheelsToRoof);
        car.pose.height > highest) {
        car.pose.height = highest;
        car.rise = std::min(car.rise, 0.0);
    }
    if (car.pose.height > floor.height) {
        return;
    }
    const double impact = std::max(0.0, -car.rise);
    world.events.push_back({EventKind::Land, car.id, impact});
    car.pose.height = std::min(floor.height, std::max(0.0, car.before.height));
    car.airborne = impact > softestBounce && floor.slope == 0;
    car.rise = car.airborne ? std::min(impact / 4, highestBounce) : 0;
}

} // namespace

void followFloor(World& world, Car& car) {
    const Terrain& terrain = world.road->terrain();
    if (terrain.empty() && !car.airborne) {
        return;
    }
    const Floor floor = terrain.floorAt(car.pose.distance, car.pose.offset, car.pose.height,
                                        world.spec.length / 2, world.spec.width / 2);
    // A ramp throws a car even if a roof is flush with its lip.
    const bool offLip = car.rise > 0 && floor.slope == 0 && floor.height > 0;
    if (!car.airborne && (offLip || floor.height < car.pose.height - longestStepDown)) {
        car.pose.height = std::max(car.pose.height, floor.height);
        car.airborne = true;
        world.events.push_back({EventKind::Launch, car.id, car.rise});
    }
    if (car.airborne) {
        fly(world, car, floor);
    } else {
        car.pose.height = std::min(floor.height, car.pose.height + fastestClimb * tickSeconds);
        car.rise = floor.slope * car.speedAlong();
    }
    if (const Surface under =
            terrain.surfaceAt(car.pose.distance, car.pose.offset).value_or(Surface::Tarmac);
        car.pose.height == 0 && isPit(under)) {
        sink(world, car, under);
    }
}

} // namespace scanline
