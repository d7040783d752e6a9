#include "impact.hpp"

#include "scanline/sim/flight.hpp"
#include "scanline/track/layout.hpp"

#include <optional>

namespace scanline {
namespace {

constexpr double slideOff = 2.5;     // metres per second, off what blocks the nose
constexpr double hardestRecoil = 20; // metres per second of closing speed
constexpr double softestRecoil = 6;
constexpr double recoilAngle = 0.8; // radians, towards the way round
constexpr double glance = 0.25;     // metres of overlap that only push a car aside

bool touchesTunnel(const World& world, double distance) {
    const Road& road = *world.road;
    const SliceIndex last = road.indexAt(distance + world.spec.length / 2);
    for (SliceIndex index = road.indexAt(distance - world.spec.length / 2); index <= last;
         ++index) {
        if (road.slice(index).tunnel) {
            return true;
        }
    }
    return false;
}

/// How far from the centre of the road a car's middle may be.
double offsetLimit(const World& world, const Pose& pose) {
    const double wall = touchesTunnel(world, pose.distance)
                            ? world.road->halfWidthAt(pose.distance) + layout::tunnelWall
                            : world.road->barrierAt(pose.distance, sideOf(pose.offset));
    return wall - world.spec.width / 2;
}

std::optional<Obstacle> obstacleUnder(const World& world, const Pose& pose) {
    const double reach = world.spec.length / 2 + Obstacle::halfLength;
    std::optional<Obstacle> found;
    world.road->visitObstacles(pose.distance - reach, pose.distance + reach,
                               [&](const Obstacle& obstacle, double at) {
                                   if (std::abs(pose.offset - obstacle.offset) <
                                       obstacle.halfWidth + world.spec.width / 2) {
                                       found = {at, obstacle.offset, obstacle.halfWidth};
                                   }
                               });
    // On a ramp, a car's nose is higher than its middle.
    const double slope = world.road->terrain().floorAt(pose.distance, pose.offset, 0).slope;
    const double nose = pose.height + slope * world.spec.length / 2;
    world.road->terrain().visitAt(pose.distance, [&](const Feature& feature, double past) {
        if (feature.kind == FeatureKind::Building && nose < feature.height - Terrain::ledge &&
            feature.covers(past, pose.offset, world.spec.length / 2, world.spec.width / 2)) {
            found = {pose.distance - past, feature.offset, feature.halfWidth};
        }
    });
    return found;
}

bool isClearOfScenery(const World& world, const Car& car) {
    constexpr double narrowing = 0.7; // the most that a road closes in along a car
    return std::abs(car.pose.offset) + world.spec.width / 2 + narrowing <
           world.road->at(car.pose.distance).halfWidth + world.road->clearMargin();
}

/// `wayRound` is the offset that the car slides towards.
void hitHeadOn(World& world, Car& car, Struck what, double wayRound = 0) {
    const double closing = car.speedAlong();
    car.pose.distance = car.before.distance;
    car.rise = std::min(car.rise, 0.0);
    car.pose.offset = approach(car.before.offset, wayRound, slideOff * tickSeconds);
    const bool recoils = world.losses.recoil > 0 && closing > softestRecoil && !car.wrecked();
    car.speed = recoils ? -std::min(closing, hardestRecoil) * world.losses.recoil : 0;
    car.travel = recoils ? -signOf(wayRound - car.pose.offset) * recoilAngle : car.pose.facing;
    reportContact(world, car, what, std::abs(closing), closing >= 0 ? deadAhead : astern);
}

/// Stops a car at `offset`, against something that lies in `direction` from it.
void hitSideOn(World& world, Car& car, Struck what, double offset, double direction) {
    const double closing = car.speedAcross() * direction;
    car.pose.offset = offset - direction * clearance;
    if (closing > 0) {
        const double incidence = std::abs(car.travel);
        const double hardness = hardnessOf(closing);
        const double lost = world.losses.blow * hardness;
        car.speed = approach(car.speed, 0, closing * world.losses.wall) * (1 - lost);
        if (lost > 0) {
            world.events.push_back({EventKind::Slam, car.id, direction * hardness});
        }
        deflect(car, -direction * closing * world.losses.rebound);
        reportContact(world, car, what, closing, abeam - signOf(car.speed) * incidence);
    }
    car.speed *= 1 - world.losses.scrape * tickSeconds;
    world.events.push_back({EventKind::Scrape, car.id, direction});
}

bool resolveLintel(World& world, Car& car) {
    const double nose = car.pose.distance + world.spec.length / 2;
    if (!car.airborne || !hitsLintel(*world.road, nose, car.pose.offset, car.pose.height) ||
        touchesTunnel(world, car.before.distance)) {
        return false;
    }
    hitHeadOn(world, car, Struck::Wall, car.pose.offset);
    return true;
}

bool resolveWall(World& world, Car& car) {
    const double limit = offsetLimit(world, car.pose);
    if (std::abs(car.pose.offset) <= limit) {
        return false;
    }
    // A wall that leads up to a tunnel guides a car into it.
    constexpr double ledge = layout::wall - layout::tunnelWall + 0.05;
    const bool atPortal =
        touchesTunnel(world, car.pose.distance) && std::abs(car.before.offset) > limit + ledge;
    if (atPortal) {
        hitHeadOn(world, car, Struck::Wall);
    } else {
        const double direction = signOf(car.pose.offset);
        hitSideOn(world, car, Struck::Wall, direction * limit, direction);
    }
    return true;
}

bool resolveObstacle(World& world, Car& car) {
    const std::optional<Obstacle> obstacle = obstacleUnder(world, car.pose);
    if (!obstacle) {
        return false;
    }
    const double reach = obstacle->halfWidth + world.spec.width / 2;
    const double across = obstacle->offset - car.before.offset;
    if (std::abs(across) < reach - glance) {
        // Round the nearer end if that is on the road, and else round the one that faces the
        // middle.
        const double nearerEnd = obstacle->offset - signOf(across) * (reach + glance);
        const bool onRoad = std::abs(nearerEnd) < world.road->at(car.pose.distance).halfWidth;
        hitHeadOn(world, car, Struck::Object,
                  onRoad ? nearerEnd
                         : obstacle->offset - signOf(obstacle->offset) * (reach + glance));
    } else {
        const double direction = signOf(across);
        hitSideOn(world, car, Struck::Object, obstacle->offset - direction * reach, direction);
    }
    return true;
}

} // namespace

bool resolveScenery(World& world, Car& car) {
    if (resolveLintel(world, car)) {
        return true;
    }
    if (isClearOfScenery(world, car)) {
        return false;
    }
    const bool hitWall = resolveWall(world, car);
    return resolveObstacle(world, car) || hitWall;
}

bool overlapsScenery(const World& world, const Car& car) {
    return !isClearOfScenery(world, car) &&
           (std::abs(car.pose.offset) > offsetLimit(world, car.pose) ||
            obstacleUnder(world, car.pose));
}

} // namespace scanline
