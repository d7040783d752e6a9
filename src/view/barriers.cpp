// The fence that bounds the verge, and the rails and walls that it becomes.
#include "scene.hpp"

#include "scanline/core/random.hpp"

#include <cmath>

namespace scanline {
namespace {

constexpr double fenceRange = 320;
constexpr double wallRange = 520;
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
    return SliceIndex{1} << std::ranges::count_if(std::array{40, 90, 220},
                                                  [z](int from) { return z >= from; });
}

/// A stretch of barrier between two stations, on one side.
struct Piece {
    const Scene& scene;
    const Station& near;
    const Station& far;
    Side side;
    double nearOffset;
    double farOffset;
    bool posted; ///< a post stands at its near end

    /// A band along it. The ends' heights may differ, and the top may lie further out.
    void addBand(ShapeList& shapes, double bottom, std::pair<double, double> tops, double topOut,
                 Colour colour) const {
        const double out = directionOf(side) * topOut;
        addPolygon(shapes,
                   {scene.project(near, nearOffset, bottom),
                    scene.project(near, nearOffset + out, tops.first),
                    scene.project(far, farOffset + out, tops.second),
                    scene.project(far, farOffset, bottom)},
                   colour);
    }
};

void drawRails(const Piece& piece, bool rail) {
    const Scene& scene = piece.scene;
    const Station& near = piece.near;
    const double range = rail ? wallRange : fenceRange;
    const double scale = scene.camera().focal / near.z;
    const Tint tint = scene.tintAt(near);
    const Colour colour = (rail ? scene.palette.rail : scene.palette.fence)
                              .faded(progress(near.z, range, range * 0.6));
    // Polygons are never thinner than a pixel, so what should be is made fainter instead.
    const auto shade = [&](double brightness, double thickness) {
        return tinted(colour.scaled(brightness), tint).faded(saturate(thickness * scale));
    };

    ShapeList& shapes = scene.pad.open(DrawKind::Barrier, near.z, near.window);
    if (piece.posted && near.z < postRange) {
        constexpr double halfPost = 0.08;
        const Point foot =
            scene.project(near, piece.nearOffset + directionOf(piece.side) * halfPost, 0);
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
    // The higher the camera, the nearer is the ground that they hide.
    const double further = 1 + std::min(0.1, railPlanks.front().bottom / scene.camera().height);
    scene.pad.open(DrawKind::Barrier, std::min(near.z * further, piece.far.z), near.window);
    for (const Plank& plank : rail ? std::span<const Plank>(railPlanks) : fencePlanks) {
        piece.addBand(shapes, plank.bottom, {plank.top, plank.top}, 0,
                      shade(plank.brightness, rail ? 0.4 : plank.top - plank.bottom));
    }
}

void drawWall(const Piece& piece, Wall wall) {
    const Scene& scene = piece.scene;
    const Tint tint = scene.tintAt(piece.near);
    const auto shade = [&](Colour colour, double brightness) {
        return tinted(colour.scaled(brightness * (piece.side == Side::Left ? 0.86 : 1)), tint)
            .faded(progress(piece.near.z, wallRange, wallRange * 0.8));
    };
    const auto placeOf = [&](const Station& station) {
        return wrap(scene.camera().distance + station.z, scene.road.length());
    };
    const double middle =
        wrap(placeOf(piece.near) + (piece.far.z - piece.near.z) / 2, scene.road.length());
    ShapeList& shapes = scene.pad.open(DrawKind::Barrier, piece.near.z, piece.near.window, "wall");
    if (wall == Wall::Concrete) {
        const Colour stripe =
            scene.palette.kerb.at(static_cast<std::size_t>(scene.road.indexAt(middle) / 8 % 2));
        // No band lies under another, or it would show at each joint.
        const bool detailed = piece.near.z < postRange;
        piece.addBand(shapes, detailed ? 0.2 : 0, {0.62, 0.62}, 0,
                      shade(scene.palette.concrete, 0.92));
        piece.addBand(shapes, 0.62, {1.1, 1.1}, 0, shade(stripe, 0.95));
        if (detailed) {
            piece.addBand(shapes, 0, {0.2, 0.2}, 0, shade(scene.palette.concrete, 0.66));
            piece.addBand(shapes, 1.1, {1.1, 1.1}, 0.4, shade(scene.palette.concrete, 1.12));
        }
        return;
    }
    const auto heightAt = [&](const Station& station) {
        const auto isRock = [&](SliceIndex step) {
            return scene.road.slice(station.slice + step).wall[piece.side] == Wall::Rock;
        };
        return isRock(-2) && isRock(1)
                   ? 1.2 + 0.9 * valueNoise(static_cast<std::uint64_t>(piece.side),
                                            placeOf(station) / 5)
                   : 0.8;
    };
    const double facet = Random::keyed(scene.road.indexAt(middle), piece.side).spread(0.16) *
                         progress(piece.near.z, 90, 30);
    piece.addBand(shapes, 0, {0.8, 0.8}, 0, shade(scene.palette.rock, 0.78 + facet));
    piece.addBand(shapes, 0.8, {heightAt(piece.near), heightAt(piece.far)}, 0.7,
                  shade(scene.palette.rock, 1.02 - facet));
}

void drawPiece(const Scene& scene, const Station& near, const Station& far, Side side,
               bool posted) {
    const auto offsetAt = [&](const Station& station) {
        return directionOf(side) * scene.road.barrierAt(scene.camera().distance + station.z, side);
    };
    const Piece piece{scene, near, far, side, offsetAt(near), offsetAt(far), posted};
    const double left = scene.project(near, piece.nearOffset, 0).x;
    const double right = scene.project(far, piece.farOffset, 0).x;
    const Wall wall = scene.road.slice(near.slice).wall[side];
    if (std::max(left, right) < near.window.left - 20 ||
        std::min(left, right) > near.window.right + 20 ||
        (wall == Wall::None && near.z > fenceRange)) {
        return;
    }
    if (wall == Wall::None || wall == Wall::Rail) {
        drawRails(piece, wall == Wall::Rail);
    } else {
        drawWall(piece, wall);
    }
}

void drawBothSides(const Scene& scene, const Station& near, const Station& far, bool posted) {
    for (const Side side : bothSides) {
        drawPiece(scene, near, far, side, posted);
    }
}

} // namespace

void drawBarriers(const Scene& scene) {
    // A piece that reached past the tail of the player's car would be painted over its flank.
    const double tail = scene.followedDepth() - scene.world.spec.length / 2 - 0.25;
    const std::span<const Station> stations = scene.frame.road.stations();
    for (std::size_t index = 0; stations[index].z < wallRange;) {
        const Station near =
            stations[index].advanced(std::max(0.0, 2 * nearPlane - stations[index].z));
        const SliceIndex length = slicesPerPiece(near.z);
        do {
            ++index;
        } while (stations[index].slice % length != 0 && stations[index].tunnel == near.tunnel);
        const Station& far = stations[index];
        if (near.tunnel || far.z <= near.z) {
            continue;
        }
        const bool posted = near.slice % 2 == 0;
        if (near.z < tail && far.z > tail) {
            const Station cut = near.advanced(tail - near.z);
            drawBothSides(scene, near, cut, posted);
            drawBothSides(scene, cut, far, false);
        } else {
            drawBothSides(scene, near, far, posted);
        }
    }
}

} // namespace scanline
