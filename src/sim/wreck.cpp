#include "scanline/sim/wreck.hpp"

#include "scanline/sim/hazards.hpp"
#include "scanline/track/layout.hpp"

#include <array>
#include <utility>

namespace scanline {
namespace {

constexpr std::size_t mostPools = 12;
constexpr double wreckSpeedShare = 0.5;
constexpr double wreckDrag = 26; // metres per second squared
constexpr Tick sinkingTime = toTicks(1.5);
constexpr double sinkingSpeedShare = 0.2;
constexpr double roomAhead = 30;      // metres of clear lane that a restart needs
constexpr double secondsBehind = 1.8; // and the least warning for a car coming up that lane
constexpr Tick strandedLimit = toTicks(2);
constexpr Tick vainLimit = toTicks(6);
constexpr double vainReach = 12;   // metres
constexpr double standstill = 0.3; // metres per second
constexpr double crawl = 4;        // metres per second
constexpr Tick slickLength = toTicks(0.7);
constexpr Tick wetLength = toTicks(0.3);
constexpr double slickSpeed = 12; // below this oil does nothing

void spillOil(World& world, const Car& car) {
    if (world.oil.size() >= mostPools) {
        const auto unseen = std::ranges::find_if(world.oil, [&world](const OilPool& pool) {
            return isOutOfSight(world, pool.distance);
        });
        if (unseen == world.oil.end()) {
            return;
        }
        world.oil.erase(unseen);
    }
    world.oil.push_back({{SpillKind::Oil, car.pose.distance, car.pose.offset}, world.tick});
}

bool blocksRestart(const Hazard& hazard, double offset, double carWidth, bool choosy) {
    // What is driving away will have left that room within a second.
    return (choosy || hazard.kind != HazardKind::Spill) &&
           hazard.crosses(offset, carWidth / 2 + 0.5) &&
           hazard.gap < std::max(8.0, roomAhead - std::max(0.0, hazard.speed)) &&
           hazard.gap > -8 - std::max(0.0, hazard.speed) * secondsBehind;
}

/// The offset of the nearest lane that is clear at a distance.
std::optional<double> clearLane(const World& world, const Car& car, double distance) {
    const Lanes& lanes = world.road->at(distance).lanes;
    const int nearest = lanes.nearestTo(car.pose.offset);
    const int nearer = car.pose.offset < lanes.offsetOf(nearest) ? -1 : 1;
    const Hazards hazards(world, {.id = car.id, .pose = {distance}}, 200, roomAhead);
    for (int attempt = 0; attempt < 2 * lanes.count; ++attempt) {
        const int lane = nearest + (attempt + 1) / 2 * (attempt % 2 == 1 ? nearer : -nearer);
        if (lane < 0 || lane >= lanes.count) {
            continue;
        }
        const std::optional<double> open =
            world.road->ways().nearestOpen(distance, lanes.offsetOf(lane));
        if (open && !world.road->terrain().isBarred(distance, *open) &&
            std::ranges::none_of(hazards.all(), [&](const Hazard& hazard) {
                return blocksRestart(hazard, *open, world.spec.width,
                                     car.strandedTicks < strandedLimit);
            })) {
            return open;
        }
    }
    return std::nullopt;
}

/// Where it is. The longer it waits in vain, the further on it looks, though never as far as it
/// could have driven in that time.
std::optional<Pose> restartPlace(const World& world, const Car& car) {
    constexpr double searchSpeed = 50; // metres per second
    constexpr int stride = 10;         // metres
    const Tick waited = std::max(car.strandedTicks - strandedLimit, car.vainTicks - vainLimit);
    const double reach = std::clamp(searchSpeed * toSeconds(waited), 0.0, sight);
    for (int ahead = 0; ahead <= reach; ahead += stride) {
        if (const std::optional<double> offset = clearLane(world, car, car.pose.distance + ahead)) {
            return Pose{car.pose.distance + ahead, *offset};
        }
    }
    return std::nullopt;
}

/// It comes to rest on whatever is under it.
void dropWreck(const Terrain& terrain, Car& car) {
    const double floor =
        terrain.floorAt(car.pose.distance, car.pose.offset, car.pose.height).height;
    car.rise = car.pose.height > floor ? car.rise - gravity * tickSeconds : 0;
    car.pose.height = std::max(floor, car.pose.height + car.rise * tickSeconds);
}

/// Returns false if there is nowhere to put it yet.
bool restart(World& world, Car& car) {
    const std::optional<Pose> pose = restartPlace(world, car);
    if (!pose) {
        return false;
    }
    car = {.id = car.id,
           .paint = car.paint,
           .pose = *pose,
           .before = *pose,
           .laps = car.laps,
           .driver = car.driver};
    if (car.driver) {
        car.driver->line = pose->offset;
    }
    world.events.push_back({EventKind::Restart, car.id});
    return true;
}

void countCrash(World& world, const Car& car) {
    if (world.isPlayer(car) && !world.players[car.id].done) {
        ++world.players[car.id].crashes;
    }
}

} // namespace

void explode(World& world, Car& car, Tick length) {
    car.wreckTicks = length;
    car.speed = std::max(0.0, car.speed) * wreckSpeedShare;
    car.travel = 0;
    car.skid = 0;
    car.airborne = false;
    car.rise = std::min(car.rise, 0.0);
    countCrash(world, car);
    spillOil(world, car);
    world.events.push_back({EventKind::Explosion, car.id, car.speed});
}

void sink(World& world, Car& car, Surface pit) {
    car.wreckTicks = sinkingTime;
    car.sunk = true;
    car.airborne = false;
    // However slowly it came, it slides on until its tail is in.
    const double tailIn = std::sqrt(wreckDrag * world.spec.length);
    car.speed = car.speed > 0 ? std::max(tailIn, car.speed * sinkingSpeedShare) : 0;
    car.travel = 0;
    car.skid = 0;
    countCrash(world, car);
    world.events.push_back({pit == Surface::Lava ? EventKind::Sizzle : EventKind::Dunk, car.id});
}

void updateWreck(World& world, Car& car) {
    const double creep = car.sunk ? 24 : 6; // metres per second, on towards clear road
    if (car.wreckTicks > 1) {
        --car.wreckTicks;
        car.speed = approach(car.speed, 0, wreckDrag * tickSeconds);
    } else if (restart(world, car)) {
        return;
    } else {
        ++car.strandedTicks; // in the end it will put up with oil
        car.speed = creep;
        car.pose.offset = approach(car.pose.offset, 0, creep * tickSeconds);
    }
    car.pose.distance += car.speed * tickSeconds;
    if (!car.sunk) {
        dropWreck(world.road->terrain(), car);
    }
}

void rescueIfStranded(World& world, Car& car) {
    const bool pushing = car.controls.throttle > car.controls.brake + Controls::full / 2;
    // Lifting off does not stop the count of a car that is plainly blocked, unless it rolls on.
    const bool trying = pushing || car.strandedTicks > toTicks(0.25);
    const bool held = std::abs(car.speed) < (pushing ? crawl : standstill);
    car.strandedTicks = held ? car.strandedTicks + (trying ? 1 : 0) : 0;
    // A car that keeps bouncing off something is never slow for long.
    const bool gaining = std::abs(car.pose.distance - car.vainFrom) > vainReach;
    car.vainFrom = gaining ? car.pose.distance : car.vainFrom;
    car.vainTicks = gaining ? 0 : car.vainTicks + (pushing ? 1 : 0);
    if (car.strandedTicks > strandedLimit || car.vainTicks > vainLimit) {
        restart(world, car);
    }
}

void checkSpills(World& world, Car& car) {
    if (car.slickTicks > 0 || car.speed < slickSpeed || car.pose.height > 0) {
        return;
    }
    constexpr double reach = Road::longestSpill / 2;
    visitSpills(world, car.pose.distance, -reach, reach, [&](const Spill& spill, double gap) {
        if (std::abs(gap) >= spill.halfLength ||
            std::abs(spill.offset - car.pose.offset) >= spill.halfWidth + world.spec.width / 4) {
            return;
        }
        if (spill.kind == SpillKind::Puddle) {
            if (std::exchange(car.wetTicks, wetLength) == 0) {
                world.events.push_back({EventKind::Splash, car.id});
            }
        } else if (car.slickTicks == 0) {
            // One side of the car loses its grip first, and the tail steps out.
            const double way = world.random.chance(0.5) ? -1 : 1;
            car.pose.facing += way * world.random.between(0.2, 0.3);
            car.slickTicks = slickLength;
            world.events.push_back({EventKind::Slick, car.id});
        }
    });
}

} // namespace scanline
