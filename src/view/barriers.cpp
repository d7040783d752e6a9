// The fence that bounds the grass, and the guard rail that it becomes beside water.
#include "scanline/track/layout.hpp"
#include "scene.hpp"

#include <array>

namespace scanline {
namespace {

constexpr double range = 320;
constexpr double postRange = 170;

struct Plank {
    double bottom;
    double top;
    double brightness;
};

constexpr std::array fencePlanks{Plank{0.5, 0.66, 0.85}, Plank{0.98, 1.14, 1}};
constexpr std::array railPlanks{Plank{0.38, 0.54, 0.82}, Plank{0.54, 0.66, 0.6},
                                Plank{0.66, 0.84, 1}};

/// Pieces grow with distance. They stay fixed to the road, and short beside their depth.
SliceIndex slicesPerPiece(double z) {
    return z < 40 ? 1 : (z < 90 ? 2 : 4);
}

double offsetAt(const Scene& scene, const Station& station, Side side) {
    return directionOf(side) * scene.road.barrierAt(scene.camera().distance + station.z, side);
}

void drawPiece(const Scene& scene, const Station& near, const Station& far, Side side) {
    const double nearOffset = offsetAt(scene, near, side);
    const double farOffset = offsetAt(scene, far, side);
    const double scale = scene.camera().focal / near.z;
    const double left = scene.project(near, nearOffset, 0).x;
    const double right = scene.project(far, farOffset, 0).x;
    if (std::max(left, right) < near.window.left - 20 ||
        std::min(left, right) > near.window.right + 20) {
        return;
    }
    const bool rail = std::abs(nearOffset) < layout::fence - 0.01;
    const Tint tint = scene.tintAt(near);
    const Colour colour = (rail ? scene.palette.rail : scene.palette.fence)
                              .faded(progress(near.z, range, range * 0.6));
    // Polygons are never thinner than a pixel, so what should be is made fainter instead.
    const auto shade = [&](double brightness, double thickness) {
        return tinted(colour.scaled(brightness), tint).faded(saturate(thickness * scale));
    };

    ShapeList& shapes = scene.frame.list.open(DrawKind::Barrier, near.z, near.window);
    if (near.slice % 2 == 0 && near.z < postRange) {
        constexpr double halfPost = 0.08;
        const Point foot = scene.project(near, nearOffset + directionOf(side) * halfPost, 0);
        const double top = foot.y - (rail ? 0.8 : 1.3) * scale;
        const double half = halfPost * scale;
        addPolygon(shapes,
                   {{foot.x - half, top},
                    {foot.x + half, top},
                    {foot.x + half, foot.y},
                    {foot.x - half, foot.y}},
                   shade(rail ? 0.5 : 0.8, 2 * halfPost)
                       .faded(progress(near.z, postRange, postRange / 2)));
    }
    // Planks are off the ground, so they can sort a little further off, behind a car beside them.
    scene.frame.list.open(DrawKind::Barrier, std::min(near.z * 1.1, far.z), near.window);
    for (const Plank& plank : rail ? std::span<const Plank>(railPlanks) : fencePlanks) {
        addPolygon(shapes,
                   {scene.project(near, nearOffset, plank.bottom),
                    scene.project(near, nearOffset, plank.top),
                    scene.project(far, farOffset, plank.top),
                    scene.project(far, farOffset, plank.bottom)},
                   shade(plank.brightness, rail ? 0.4 : plank.top - plank.bottom));
    }
}

} // namespace

void drawBarriers(const Scene& scene) {
    const std::span<const Station> stations = scene.frame.road.stations();
    for (std::size_t index = 1; stations[index].z < range;) {
        const Station& near = stations[index];
        const SliceIndex length = slicesPerPiece(near.z);
        do {
            ++index;
        } while (stations[index].slice % length != 0 && stations[index].tunnel == near.tunnel);
        if (!near.tunnel && near.z > nearPlane) {
            for (const Side side : bothSides) {
                drawPiece(scene, near, stations[index], side);
            }
        }
    }
}

} // namespace scanline
