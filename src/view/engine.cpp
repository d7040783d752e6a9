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

std::string_view gearAdvice(const World& world, const Car& car) {
    if (car.controls.gear == 0 || car.controls.throttle == 0 || car.wrecked()) {
        return {};
    }
    const double revs = revsOf(car, world.spec);
    if (revs >= 1 && car.gear < topGear) {
        return "SHIFT UP";
    }
    return revs < 0.45 && car.gear > 1 ? "SHIFT DOWN" : "";
}

bool isBackfiring(const World& world, const Car& car) {
    const bool overrun = car.controls.throttle == 0 && car.speed > 20;
    return !car.wrecked() &&
           Random::keyed(car.id, world.tick / backfireLength).chance(overrun ? 0.14 : 0.025);
}

} // namespace scanline
