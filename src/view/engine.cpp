#include "scanline/view/engine.hpp"

#include "scanline/sim/gearbox.hpp"
#include <array>

namespace scanline {

EngineState engineOf(const World& world, const Car& car) {
    constexpr double idle = 0.22;
    const double throttle = shareOf(car.controls.throttle);
    if (!world.started()) {
        const double blip = valueNoise(car.id, toSeconds(world.tick) * 9);
        return {1, mix(idle + 0.03 * blip, 0.72 + 0.12 * blip, throttle)};
    }
    Car geared = car;
    geared.gear = world.isPlayer(car) ? car.gear : automaticGear(car, world.spec);
    const double slippingClutch = mix(idle, 0.5, throttle);
    return {geared.gear, std::clamp(revsOf(geared, world.spec), slippingClutch, 1.1)};
}

bool isBackfiring(const World& world, const Car& car) {
    const bool overrun = car.controls.throttle == 0 && car.speed > 20;
    return !car.wrecked() &&
           Random::keyed(car.id, world.tick / backfireLength).chance(overrun ? 0.14 : 0.025);
}

} // namespace scanline
