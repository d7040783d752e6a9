#include "scanline/view/engine.hpp"

#include <array>

namespace scanline {

EngineState engineOf(const World& world, const Car& car) {
    // Shares of top speed at which each gear reaches the red line.
    constexpr std::array gearTops{0.27, 0.43, 0.58, 0.73, 0.87, 1.04};
    constexpr double idle = 0.22;
    const double throttle = shareOf(car.controls.throttle);
    if (!world.started()) {
        const double blip = valueNoise(car.id, toSeconds(world.tick) * 9);
        return {1, mix(idle + 0.03 * blip, 0.72 + 0.12 * blip, throttle)};
    }
    const double pace = std::abs(car.speed) / world.spec.topSpeed;
    std::size_t gear = 0;
    while (gear + 1 < gearTops.size() && pace > gearTops.at(gear)) {
        ++gear;
    }
    const double slippingClutch = mix(idle, 0.5, throttle);
    return {static_cast<int>(gear) + 1, std::max(slippingClutch, pace / gearTops.at(gear))};
}

bool isBackfiring(const World& world, const Car& car) {
    const bool overrun = car.controls.throttle == 0 && car.speed > 20;
    return !car.wrecked() &&
           Random::keyed(car.id, world.tick / backfireLength).chance(overrun ? 0.14 : 0.025);
}

} // namespace scanline
