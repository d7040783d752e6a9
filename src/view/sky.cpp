#include "scene.hpp"

#include "scanline/core/random.hpp"
#include <cmath>

namespace scanline {
namespace {

constexpr double designHeight = 1080;
constexpr double skyRound = 4600; // design pixels after which the clouds repeat
constexpr double cloudParallax = 0.45;

/// The camera's unit, or more in a picture so wide that it would take in the same sun twice.
double skyUnit(const Camera& camera) {
    constexpr double widestSky = 2.6; // units
    return std::clamp(camera.viewport.width() / widestSky, camera.unit, 2 * camera.unit);
}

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
    const Atmosphere& air = scene.air;
    ShapeList& shapes = scene.pad.open(DrawKind::Sky, behindAll, clip);
    const double unit = skyUnit(camera);
    int row = clip.top;
    for (; row < clip.bottom && row < camera.horizon; ++row) {
        const double height = (camera.horizon - row) / unit;
        const Colour low = mix(air.horizon, air.sky, progress(height, 0.02, 0.3));
        shapes.addBox({clip.left, row, clip.right, row + 1},
                      mix(low, air.zenith, smoothStep(progress(height, 0.12, 0.62))));
    }
    shapes.addBox({clip.left, row, clip.right, clip.bottom}, air.haze);
}

void drawStars(const Scene& scene, const Box& clip, double scroll) {
    const Camera& camera = scene.camera();
    const double pixel = skyUnit(camera) / designHeight;
    ShapeList& shapes = scene.pad.open(DrawKind::Sky, behindAll, clip, "stars");
    Random random(1);
    for (int star = 0; star < 220 && scene.air.stars > 0; ++star) {
        const double left = random.unit() * skyRound * pixel - scroll;
        const double y = camera.horizon - random.between(90, 800) * pixel;
        const double radius = random.between(0.7, 1.8) * pixel;
        repeatAcross(clip, left, radius, skyRound * pixel, [&](double x) {
            shapes.addDisc({x, y}, radius, white.faded(0.8 * scene.air.stars));
        });
    }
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
        scene.pad.open(DrawKind::Tunnel, behindAll, camera.viewport, "gloom")
            .addBox(camera.viewport, scene.palette.tunnelRoof.scaled(0.5));
    }
    drawGradient(scene, clip);

    // Zooming must not scroll the horizon, so these go by the picture's unit and not its focal.
    const double pixel = skyUnit(camera) / designHeight;
    const double turned =
        (scene.road.headingAt(camera.distance) + (scene.backwards ? std::numbers::pi : 0)) *
        skyUnit(camera);
    drawStars(scene, clip, turned * cloudParallax);
    const Tint tint{scene.air.light, scene.air.haze.faded(0.92 * scene.air.fog)};
    for (const Cloud& cloud : theme.clouds) {
        ShapeList& shapes = scene.pad.open(DrawKind::Cloud, behindAll, clip);
        const double scale = cloud.scale * pixel;
        const double drifted = (cloud.bearing * skyRound + cloud.drift * scene.seconds()) * pixel;
        const double top =
            camera.horizon - cloud.altitude * pixel - cloud.picture.sprite->size().height * scale;
        repeatAcross(clip, camera.centre + drifted - turned * cloudParallax,
                     cloud.picture.sprite->size().width * scale, skyRound * pixel,
                     [&](double left) {
                         shapes.addSprite(*cloud.picture.sprite, {left, top}, scale, tint);
                     });
    }
    for (const BackdropLayer& layer : theme.backdrop) {
        ShapeList& shapes = scene.pad.open(DrawKind::Backdrop, behindAll, clip);
        const double scale = layer.scale * pixel;
        const double width = layer.picture.sprite->size().width * scale;
        const double top =
            camera.horizon + layer.sink * pixel - layer.picture.sprite->size().height * scale;
        repeatAcross(clip, camera.centre - width / 4 - turned * layer.parallax, width, width,
                     [&](double left) {
                         shapes.addSprite(*layer.picture.sprite, {left, top}, scale, tint);
                     });
    }
}

} // namespace scanline
