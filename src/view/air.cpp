// What flies past the camera: rain, snow, and the streaks of a slipstream.
#include "scene.hpp"

#include "scanline/core/random.hpp"

#include <cmath>

namespace scanline {
namespace {

// Drops and flakes fill a box ahead of the camera, in metres.
constexpr double boxNear = 2.5;
constexpr double boxLength = 34;
constexpr double boxHalfWidth = 13;
constexpr double boxHeight = 9;

struct Fall {
    int count;       ///< in the heaviest weather
    double speed;    ///< metres per second, downwards
    double exposure; ///< seconds over which each is smeared
    double size;     ///< metres
    double sway;
    double opacity;
};

constexpr Fall rainfall{260, 17, 0.016, 0.012, 0, 0.42};
constexpr Fall snowfall{300, 2.2, 0.004, 0.05, 0.5, 0.9};

void addStreak(ShapeList& shapes, Point from, Point to, double width, Colour colour) {
    const double length = std::max(1e-3, std::hypot(to.x - from.x, to.y - from.y));
    const double half = std::max(0.3, width / 2);
    const Point along{(to.x - from.x) / length * half, (to.y - from.y) / length * half};
    addPolygon(shapes,
               {{to.x + along.x, to.y + along.y},
                {to.x - along.y, to.y + along.x},
                {from.x - along.x, from.y - along.y},
                {to.x + along.y, to.y - along.x}},
               colour.faded(saturate(width + 0.3)));
}

void drawFall(const Scene& scene, const Fall& fall, double heaviness, Colour colour) {
    const Camera& camera = scene.camera();
    const double speed = scene.followed != nullptr ? std::max(0.0, scene.followed->speed) : 0;
    for (int index = 0; index < fall.count * heaviness; ++index) {
        Random random = Random::keyed(index, fall.count);
        // They stream past at a third of the true rate, which is as much as the eye can follow.
        const double z = boxNear + wrap(random.unit() * boxLength - camera.distance / 3, boxLength);
        const double height =
            wrap(random.unit() * boxHeight - scene.seconds() * fall.speed, boxHeight);
        const double drift = fall.sway * std::sin(scene.seconds() * 1.3 + index);
        const double x =
            wrap(random.unit() * 2 * boxHalfWidth + drift - camera.offset, 2 * boxHalfWidth) -
            boxHalfWidth;
        const Station station = scene.frame.road.at(z);
        if (station.tunnel) {
            continue;
        }
        const Vec3 now{x, station.y + height, z};
        const Vec3 before{x, now.y + fall.speed * fall.exposure * 2, z + speed * fall.exposure};
        addStreak(scene.pad.open(DrawKind::Weather, z, station.window), camera.project(before),
                  camera.project(now), fall.size * camera.focal / z,
                  colour.faded(fall.opacity)
                      .lit(mix(scene.air.light, white, 0.5))
                      .faded(progress(z, boxNear + boxLength, boxLength / 2)));
    }
}

void drawTow(const Scene& scene, const Car& car) {
    constexpr int streaks = 18;
    constexpr double reach = 16; // metres ahead of the car at which each begins
    const Pose pose = poseOf(scene, car);
    for (int index = 0; index < streaks; ++index) {
        const double cycles = scene.seconds() * 2.6 + static_cast<double>(index) / streaks;
        const double spent = wrap(cycles, 1);
        const double angle =
            Random::keyed(index, floorToInteger(cycles)).between(0.1, std::numbers::pi - 0.1);
        const double z = std::max(scene.followedDepth(), Mount::trail) - 3.5 + reach * (1 - spent);
        const Station near = scene.frame.road.at(z);
        const auto pointAt = [&](const Station& station) {
            return scene.project(station, pose.offset + 1.7 * std::cos(angle),
                                 pose.height + 0.2 + 1.35 * std::sin(angle));
        };
        addStreak(scene.pad.open(DrawKind::Particle, z, near.window, "tow"),
                  pointAt(scene.frame.road.at(z + 3.5)), pointAt(near),
                  0.03 * scene.camera().focal / z,
                  white.faded(0.7 * car.tow * std::sin(spent * std::numbers::pi)));
    }
}

} // namespace

void drawAir(const Scene& scene) {
    drawFall(scene, rainfall, scene.world.weather.rain, rgb(0xe4f0ff));
    drawFall(scene, snowfall, scene.world.weather.snow, scene.palette.snow);
    if (scene.followed != nullptr && scene.followed->tow > 0 && !scene.followed->wrecked()) {
        drawTow(scene, *scene.followed);
    }
}

} // namespace scanline
