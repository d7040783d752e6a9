#include "scanline/sim/steering_help.hpp"

#include "scanline/sim/handling.hpp"

#include <cmath>

namespace scanline {

namespace {

bool isGemBeside(const Road& road, const Car& car, double edge, double way) {
    bool found = false;
    visitAlong(road.gems(), road.length(), car.pose.distance,
               car.pose.distance + 30 + 1.5 * car.speed,
               [&](const Gem& gem, double) { found = found || gem.offset * way > edge; });
    return found;
}

/// Metres per second across, towards the road or else the bridge that stands in for it.
double pullBack(const World& world, const Car& car, double edge) {
    constexpr double foresight = 0.35; // seconds
    constexpr double rate = 4;         // for each metre past the edge
    const Road& road = *world.road;
    const double soon = car.pose.offset + car.speedAcross() * foresight;
    const double way = signOf(soon);
    if (std::abs(soon) <= edge || isGemBeside(road, car, edge, way)) {
        return 0;
    }
    const double safe = road.ways().steerClear(car.pose.distance, car.pose.offset,
                                               10 + 0.6 * car.speed, way * edge);
    return (safe - soon) * rate;
}

} // namespace

Controls helpSteering(const World& world, const Car& car, Controls asked) {
    if (car.speed < 5) {
        return asked;
    }
    const Slice& ahead = world.road->at(car.pose.distance + car.speed * 0.15);
    const double back = pullBack(world, car, ahead.halfWidth - world.spec.width / 2);
    const double help = (bendDrift(world.spec, car.speed, ahead.curvature) + back) /
                        steeringAuthority(world.spec, car.speed);
    asked.steer = static_cast<std::int8_t>(std::clamp(shareOf(asked.steer) + help, -1.0, 1.0) *
                                           Controls::full);
    return asked;
}

} // namespace scanline
