#include "scanline/rules/grand_prix/traffic.hpp"

#include "scanline/track/layout.hpp"

#include "scanline/sim/hazards.hpp"
#include <limits>

namespace scanline {
namespace {

constexpr Tick updateInterval = 12;
constexpr double entry = sight + 30; // metres from the player
constexpr double exit = sight + 70;
constexpr double slowShare = 0.5; // of the advised speed: below it, traffic comes from behind

ComputerDriver hireDriver(World& world, const TrafficLevel& level, double line) {
    return {.pace = world.random.between(level.slowest, level.fastest),
            .weaving = level.weaving,
            .courtesy = level.courtesy,
            .line = line,
            .stance = world.random.between(-1, 1)};
}

/// Metres from a place to the nearest computer car.
double roomAt(const World& world, double distance) {
    double room = std::numeric_limits<double>::infinity();
    for (const Car& car : world.cars) {
        if (car.driver) {
            room = std::min(room, std::abs(world.road->gap(distance, car.pose.distance)));
        }
    }
    return room;
}

bool isObstructed(const World& world, double distance, double line) {
    constexpr double stoppingRoom = 120;
    bool obstructed = world.road->ways().nearestOpen(distance, line) != line;
    world.road->visitBlockers(distance - world.spec.length, distance + stoppingRoom,
                              [&](const Obstacle& obstacle, double) {
                                  obstructed =
                                      obstructed || std::abs(obstacle.offset - line) <
                                                        obstacle.halfWidth + world.spec.width;
                              });
    return obstructed;
}

void bringOn(World& world, double distance, const TrafficLevel& level, double goldenPace) {
    const Lanes& lanes = world.road->at(distance).lanes;
    const double line =
        lanes.offsetOf(static_cast<int>(world.random.below(static_cast<std::size_t>(lanes.count))));
    if (isObstructed(world, distance, line)) {
        return;
    }
    ComputerDriver driver = hireDriver(world, level, line);
    const bool golden = world.random.chance(level.golden);
    if (golden) {
        driver.pace = goldenPace;
    }
    Car& car = addComputerCar(world, distance, line, driver);
    car.paint = golden ? Paint::Golden : Paint::Rival;
    car.speed = world.road->at(distance).advisedSpeed * std::min(driver.pace, level.fastest);
    car.laps = static_cast<int>(std::max(0.0, distance / world.road->length()));
}

} // namespace

void Traffic::lineUp(World& world, const TrafficLevel& level) {
    for (std::size_t slot = 0; slot + world.players.size() < layout::gridSlots; ++slot) {
        const auto [distance, offset] = layout::gridSlot(slot);
        ComputerDriver driver = hireDriver(world, level, offset);
        // The quickest are at the front, so that the field strings out.
        const double place = static_cast<double>(slot) / layout::gridSlots;
        driver.pace = mix(driver.pace, mix(level.fastest, level.slowest, place), 0.8);
        addComputerCar(world, distance, offset, driver);
    }
}

void Traffic::update(World& world, const TrafficLevel& level, double goldenPace) {
    if (world.tick % updateInterval != 0) {
        return;
    }
    const Road& road = *world.road;
    const auto isLeftBehind = [&](double distance) {
        return std::ranges::all_of(world.playerCars(), [&](const Car& player) {
            return std::abs(road.gap(player.pose.distance, distance)) > exit;
        });
    };
    // Players are never left behind, so they stay where they are in the list.
    std::erase_if(world.cars, [&](const Car& car) { return isLeftBehind(car.pose.distance); });

    for (std::size_t player = 0; player < world.players.size(); ++player) {
        const double here = world.cars[player].pose.distance;
        const bool slow = world.cars[player].speed < road.at(here).advisedSpeed * slowShare;
        const double distance = here + (slow ? -entry : entry);
        const double spacing = std::max(level.spacing * spacingShare_, 3 * world.spec.length);
        if (roomAt(world, distance) > spacing && isOutOfSight(world, distance)) {
            bringOn(world, distance, level, goldenPace);
            spacingShare_ = world.random.between(0.45, 1.55);
        }
    }
}

} // namespace scanline
