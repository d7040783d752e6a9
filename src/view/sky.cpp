#include "scene.hpp"

#include <cmath>

namespace scanline {
namespace {

constexpr double designHeight = 1080;
constexpr double skyRound = 4600; // design pixels after which the clouds repeat
constexpr double cloudParallax = 0.45;

/// Calls `place(left)` for each repeat of something `width` wide that reaches into the clip.
template <typename Place>
void repeatAcross(const Box& clip, double left, double width, double period, Place place) {
    const double first = clip.left - width + wrap(left + width - clip.left, period);
    for (int repeat = 0; first + repeat * period < clip.right; ++repeat) {
        place(first + repeat * period);
    }
}

void drawGradient(const Scene& scene, const Box& clip) {
    const Camera& camera = scene.camera();
    const Palette& palette = scene.palette;
    ShapeList& shapes = scene.frame.list.open(DrawKind::Sky, behindAll, clip);
    int row = clip.top;
    for (; row < clip.bottom && row < camera.horizon; ++row) {
        const double height = (camera.horizon - row) / camera.unit;
        const Colour low = mix(palette.horizon, palette.sky, progress(height, 0.02, 0.3));
        shapes.addBox({clip.left, row, clip.right, row + 1},
                      mix(low, palette.zenith, smoothStep(progress(height, 0.12, 0.62))));
    }
    shapes.addBox({clip.left, row, clip.right, clip.bottom}, palette.haze);
}

} // namespace

void drawSky(const Scene& scene) {
    const Camera& camera = scene.camera();
    const Theme& theme = scene.looks.theme;
    const std::span<const Station> stations = scene.frame.road.stations();
    // From inside a tunnel the sky shows only through its far end.
    const auto exit = std::ranges::find(stations, false, &Station::tunnel);
    const Box clip = exit != stations.end() ? exit->window : Box{};
    if (stations.front().tunnel) {
        scene.frame.list.open(DrawKind::Tunnel, behindAll, camera.viewport, "gloom")
            .addBox(camera.viewport, scene.palette.tunnelRoof.scaled(0.5));
    }
    drawGradient(scene, clip);

    // Zooming must not scroll the horizon, so these go by the picture's unit and not its focal.
    const double pixel = camera.unit / designHeight;
    const double turned = scene.road.headingAt(camera.distance) * camera.unit;
    for (const Cloud& cloud : theme.clouds) {
        ShapeList& shapes = scene.frame.list.open(DrawKind::Cloud, behindAll, clip);
        const double scale = cloud.scale * pixel;
        const double drifted = (cloud.bearing * skyRound + cloud.drift * scene.seconds()) * pixel;
        const double top =
            camera.horizon - cloud.altitude * pixel - cloud.sprite->size().height * scale;
        repeatAcross(clip, camera.centre + drifted - turned * cloudParallax,
                     cloud.sprite->size().width * scale, skyRound * pixel,
                     [&](double left) { shapes.addSprite(*cloud.sprite, {left, top}, scale); });
    }
    for (const BackdropLayer& layer : theme.backdrop) {
        ShapeList& shapes = scene.frame.list.open(DrawKind::Backdrop, behindAll, clip);
        const double scale = layer.scale * pixel;
        const double width = layer.sprite->size().width * scale;
        const double top =
            camera.horizon + layer.sink * pixel - layer.sprite->size().height * scale;
        repeatAcross(clip, camera.centre - width / 4 - turned * layer.parallax, width, width,
                     [&](double left) { shapes.addSprite(*layer.sprite, {left, top}, scale); });
    }
}

} // namespace scanline
