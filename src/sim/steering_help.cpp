#include "scanline/sim/steering_help.hpp"

#include "scanline/sim/handling.hpp"

#include <cmath>

namespace scanline {

Controls helpSteering(const World& world, const Car& car, Controls asked) {
    constexpr double foresight = 0.35; // seconds
    constexpr double pullBack = 4;     // metres per second for each metre past the edge
    if (car.speed < 5) {
        return asked;
    }
    const Slice& ahead = world.road->at(car.pose.distance + car.speed * 0.15);
    const double edge = ahead.halfWidth - world.spec.width / 2;
    const double soon = car.pose.offset + car.speedAcross() * foresight;
    const double back = (std::clamp(soon, -edge, edge) - soon) * pullBack;
    const double help = (bendDrift(world.spec, car.speed, ahead.curvature) + back) /
                        steeringAuthority(world.spec, car.speed);
    asked.steer = static_cast<std::int8_t>(std::clamp(shareOf(asked.steer) + help, -1.0, 1.0) *
                                           Controls::full);
    return asked;
}

} // namespace scanline
