#include "scene.hpp"

#include <cmath>

namespace scanline {

double Scene::fitted(double metres) const {
    return road.length() / std::max(1.0, std::round(road.length() / metres));
}

Tint Scene::hazeAt(double z) const {
    // Haze thickens all the way. Over the last stretch things also thin out into the backdrop.
    constexpr double thickest = 0.8;
    const double far = saturate(z / sight);
    const double fogged = air.fog * square(z) / (square(z) + square(110.0));
    return {white.faded(1 - smoothStep(progress(far, 0.78, 1))),
            air.haze.faded(mix(thickest * far * std::sqrt(far), 1.0, fogged))};
}

Tint Scene::outdoorsAt(double z) const {
    Tint tint = hazeAt(z);
    tint.light = tint.light.lit(mix(air.light, white, 0.45 * air.lamps * progress(z, 130, 15)));
    return tint;
}

Tint Scene::tintAt(const Station& station) const {
    if (!station.tunnel) {
        return outdoorsAt(station.airDepth);
    }
    Tint tint = hazeAt(station.airDepth);
    // Daylight reaches a little way in at each end, and lamps make pools of light between.
    constexpr int samples = 4;
    const double distance = camera().distance + station.z;
    double dark = 1;
    for (int step = samples; step > 0; --step) {
        if (!road.at(distance - 5 * step).tunnel || !road.at(distance + 5 * step).tunnel) {
            dark = 0.4 + 0.6 * (step - 1) / samples;
        }
    }
    const double phase = distance / (lampSlices * road.sliceLength());
    const double pool = options.calm ? 0
                                     : std::cos(2 * std::numbers::pi * (phase - 0.17)) *
                                           saturate(1 - station.z / 250);
    const double gloom = 1 - 0.6 * saturate((station.z - station.airDepth) / 300);
    tint.light = tint.light.lit(
        mix(air.light, palette.tunnelLight.scaled((0.87 + 0.13 * pool) * gloom), dark));
    return tint;
}

void drawWorld(const Looks& looks, const Moment& moment, const Mount& mount, const Box& viewport,
               Frame& frame) {
    const Road& road = *moment.world.road;
    frame.camera = Camera(road, mount, viewport);
    frame.road.fill(road, frame.camera);
    frame.bounds = viewport;
    frame.list.clear();

    const Atmosphere air(looks.theme, moment.world.weather);
    const auto sceneOn = [&](DrawPad& pad) -> Scene {
        return {looks,
                looks.theme.palette,
                moment.world,
                road,
                moment.presentation,
                moment.lag,
                moment.options,
                moment.followed,
                moment.backwards,
                air,
                moment.markers,
                frame,
                pad};
    };
    layFlats(sceneOn(frame.list.pad()));

    // At the same depth, those named first are in front.
    constexpr std::array layers{drawFarGround, drawNearGround, drawAir,     drawMarkers,
                                drawParticles, drawCars,       drawTunnels, drawStructures,
                                drawBarriers,  drawObjects,    drawSky};
    frame.list.fillLayers(*frame.crew, layers.size(),
                          [&](std::size_t layer, DrawPad& pad) { layers.at(layer)(sceneOn(pad)); });
}

} // namespace scanline
