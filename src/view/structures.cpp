// Ramps, buildings and the posts of bridges. Each is cut into short pieces that follow the road.
#include "view/scene.hpp"

namespace scanline {
namespace {

constexpr double detailRange = 170;
constexpr double storey = 3.4; // metres
constexpr double bay = 4;      // metres of wall for each window
constexpr int boards = 6;      // of a ramp
/// Metres ahead of the camera at which a wall is cut. One that the camera all but touches must
/// still reach the edge of a wide picture.
constexpr double wallCut = 0.1;

int baysIn(double metres) {
    return std::max(1, static_cast<int>(std::lround(metres / bay)));
}

struct Stonework {
    Colour wall;
    Colour trim;
    Colour window;
    double windowWidth = 0;  ///< as a share of a bay
    double windowHeight = 0; ///< and of a storey
};

Stonework stoneworkOf(const Feature& building) {
    constexpr std::array plaster{rgb(0xf58a7a), rgb(0xffd36a), rgb(0x7fd0c8),
                                 rgb(0xb8a4ee), rgb(0xf7a8cc), rgb(0x8cc0f4)};
    switch (building.masonry) {
    case Masonry::House:
        return {plaster.at(Random::keyed(building.height, building.halfLength, building.offset)
                               .below(plaster.size())),
                rgb(0xfff8ea), rgb(0x2c5890), 0.46, 0.52};
    case Masonry::Stone:
        return {rgb(0xcdbfae), rgb(0xa3958c), rgb(0x3a2c44), 0.14, 0.5};
    case Masonry::Ice:
        return {rgb(0x3c94d8), white, rgb(0x9cdcfc), 0.8, 0.74};
    case Masonry::Timber:
        break;
    }
    return {rgb(0x8c5a30), rgb(0x70441f), rgb(0xd49a54), 0.84, 0.72};
}

/// An upright wall between two places on the ground.
struct WallFace {
    const Scene& scene;
    ShapeList& shapes;
    Vec3 from;
    Vec3 to;
    Tint tint;

    /// `first` and `last` are shares of its length.
    void add(double first, double last, double bottom, double top, Colour colour) const {
        const auto corner = [&](double share, double height) {
            return scene.camera().project({mix(from.x, to.x, share),
                                           mix(from.y, to.y, share) + height,
                                           mix(from.z, to.z, share)});
        };
        addPolygon(
            shapes,
            {corner(first, bottom), corner(first, top), corner(last, top), corner(last, bottom)},
            tinted(colour, tint));
    }

    /// The wall is so many bays long, and `cut` of a bay is missing from its start.
    void dress(const Feature& building, double light, int bays, double cut = 0) const {
        const Stonework look = stoneworkOf(building);
        const double height = building.height;
        const double clarity =
            progress(from.z, detailRange * (from.z == to.z ? 2.2 : 1), detailRange * 0.7);
        add(0, 1, 0, height, look.wall.scaled(light));
        add(0, 1, height - std::min(0.7, height / 7), height, look.trim.scaled(light));
        const int storeys = std::max(1, static_cast<int>(height / storey));
        const double pitch = (height - std::min(0.7, height / 7)) / storeys;
        for (int column = 0; column < bays && clarity > 0; ++column) {
            const auto across = [&](double share) {
                return saturate((column + share - cut) / (bays - cut));
            };
            for (int floor = 0; floor < storeys; ++floor) {
                const auto pane = [&](double width, double tall, double drop, Colour colour) {
                    add(across(0.5 - width / 2), across(0.5 + width / 2),
                        (floor + 0.5 - drop - tall / 2) * pitch,
                        (floor + 0.5 - drop + tall / 2) * pitch,
                        colour.scaled(light).faded(clarity));
                };
                if (building.masonry == Masonry::House && from.z < detailRange / 2) {
                    pane(look.windowWidth + 0.1, look.windowHeight + 0.12, 0.02,
                         look.trim.faded(progress(from.z, detailRange / 2, detailRange / 3)));
                }
                pane(look.windowWidth, look.windowHeight, 0, look.window);
            }
            if (building.masonry == Masonry::Stone) {
                add(across(0.25), across(0.75), height, height + 0.9,
                    look.trim.scaled(light).faded(clarity));
            }
        }
    }
};

bool isBehindTunnelWall(const Station& station, double offset) {
    return station.tunnel && std::abs(offset) >= station.tunnelWall();
}

Vec3 footAt(const Station& station, double offset) {
    return {station.x + offset, station.y, station.z};
}

/// Calls `draw(near, far, index, cut)` for each piece of a stretch that is in view. `cut` is the
/// share of the piece that lies behind the camera.
template <typename Draw>
void forEachPiece(const Scene& scene, double from, double to, int pieces, Draw draw) {
    const double length = (to - from) / pieces;
    for (int piece = std::max(0, static_cast<int>(-from / length));
         piece < pieces && from + piece * length < sight; ++piece) {
        const double start = from + piece * length;
        if (start + length > wallCut) {
            const double shown = std::max(start, wallCut);
            draw(scene.frame.road.at(shown), scene.frame.road.at(start + length), piece,
                 (shown - start) / length);
        }
    }
}

/// A wall goes behind a car beside it, but its foot must not go under the ground's nearer lines.
template <typename Add>
void addBesideCars(const Scene& scene, const Station& near, const Station& far,
                   std::string_view name, Add add) {
    constexpr double closeRange = 40;
    const Box& window = near.window;
    const int split = near.z > closeRange
                          ? window.top
                          : static_cast<int>(std::clamp<double>(scene.project(far, 0, 0).y - 1,
                                                                window.top, window.bottom));
    if (split > window.top) {
        add(scene.pad.open(DrawKind::Structure, far.z,
                           {window.left, window.top, window.right, split}, name));
    }
    add(scene.pad.open(DrawKind::Structure, near.z,
                       {window.left, split, window.right, window.bottom}, name));
}

/// Its pieces differ in shade, as the road's do, and a trim shows where it ends.
void drawRoof(const Scene& scene, const Feature& building, const Station& near, const Station& far,
              int piece) {
    constexpr double trim = 0.4; // metres
    const auto corner = [&](const Station& station, double aside) {
        return scene.project(station, building.offset + aside, building.height);
    };
    if (corner(far, 0).y >= corner(near, 0).y) {
        return;
    }
    const Stonework look = stoneworkOf(building);
    const Tint tint = scene.tintAt(near);
    ShapeList& shapes = scene.pad.open(DrawKind::Structure, near.z, near.window, "roof");
    const auto strip = [&](const Station& from, double left, double right, Colour colour) {
        addPolygon(shapes,
                   {corner(from, left), corner(far, left), corner(far, right), corner(from, right)},
                   tinted(colour, tint));
    };
    const double half = building.halfWidth;
    strip(near, -half, half, mix(look.wall, white, piece % 2 == 0 ? 0.25 : 0.14));
    strip(near, -half, trim - half, look.trim);
    strip(near, half - trim, half, look.trim);
    if (piece + 1 == baysIn(2 * building.halfLength)) {
        strip(scene.frame.road.at(std::max(near.z, far.z - 3 * trim)), -half, half, look.trim);
    }
}

void drawBuilding(const Scene& scene, const Feature& building, double z) {
    const double from = z - building.halfLength;
    forEachPiece(
        scene, from, z + building.halfLength, baysIn(2 * building.halfLength),
        [&](const Station& near, const Station& far, int piece, double cut) {
            const Tint tint = scene.tintAt(near);
            for (const Side side : bothSides) {
                const double offset = building.offset + directionOf(side) * building.halfWidth;
                if (!isBehindTunnelWall(near, offset) &&
                    (scene.project(far, offset, 0).x - scene.project(near, offset, 0).x) *
                            directionOf(side) >
                        0) {
                    addBesideCars(scene, near, far, "building", [&](ShapeList& shapes) {
                        WallFace{scene, shapes, footAt(near, offset), footAt(far, offset), tint}
                            .dress(building, side == Side::Left ? 0.92 : 0.7, 1, cut);
                    });
                }
            }
            drawRoof(scene, building, near, far, piece);
        });
    if (from > wallCut && from < sight) {
        const Station front = scene.frame.road.at(from);
        WallFace{scene, scene.pad.open(DrawKind::Structure, from, front.window, "building"),
                 footAt(front, building.offset - building.halfWidth),
                 footAt(front, building.offset + building.halfWidth), scene.tintAt(front)}
            .dress(building, 1, baysIn(2 * building.halfWidth));
    }
}

/// A low ramp is yellow and a steep one red, with white arrows up it.
void drawRamp(const Scene& scene, const Feature& ramp, double z) {
    const Colour paint = ramp.height > lowRampHeight ? rgb(0xf0382c) : rgb(0xffb81c);
    const double from = z - ramp.halfLength;
    const auto corner = [&](const Station& station, double across, double share = 1) {
        const double along = (station.z - from) / (2 * ramp.halfLength);
        return scene.project(station, ramp.offset + across * ramp.halfWidth,
                             share * ramp.height * (scene.backwards ? 1 - along : along));
    };
    forEachPiece(
        scene, from, z + ramp.halfLength, boards,
        [&](const Station& near, const Station& far, int board, double cut) {
            const Tint tint = scene.tintAt(near);
            ShapeList& shapes = scene.pad.open(DrawKind::Structure, near.z, near.window, "ramp");
            for (const double way : {-1.0, 1.0}) {
                addPolygon(shapes,
                           {corner(near, way, 0), corner(near, way), corner(far, way),
                            corner(far, way, 0)},
                           tinted(paint.scaled(0.5), tint));
            }
            if (scene.backwards && board == 0) {
                addPolygon(
                    shapes,
                    {corner(near, -1, 0), corner(near, -1), corner(near, 1), corner(near, 1, 0)},
                    tinted(paint.scaled(0.6), tint));
            }
            if (corner(far, 0).y >= corner(near, 0).y) {
                return;
            }
            addPolygon(shapes, {corner(near, -1), corner(far, -1), corner(far, 1), corner(near, 1)},
                       tinted(paint.scaled(board % 2 == 0 ? 1 : 0.9), tint));
            const double arrow = std::min(0.7, 2.2 / ramp.halfWidth);
            if (board % 2 == 0 && cut == 0) {
                addPolygon(shapes, {corner(near, -arrow), corner(far, 0), corner(near, arrow)},
                           tinted(white, tint));
            }
            for (const double way : {-1.0, 1.0}) {
                const double inner = way * (1 - 0.3 / ramp.halfWidth);
                addPolygon(
                    shapes,
                    {corner(near, way), corner(far, way), corner(far, inner), corner(near, inner)},
                    tinted(board % 2 == 0 ? white : rgb(0x2a2438), tint));
            }
        });
}

void drawPostPair(const Scene& scene, const Feature& bridge, const Station& station) {
    if (station.z >= 2 * detailRange) {
        return;
    }
    ShapeList& shapes = scene.pad.open(DrawKind::Structure, station.z, station.window, "post");
    Tint tint = scene.tintAt(station);
    tint.light = tint.light.faded(progress(station.z, 2 * detailRange, 1.6 * detailRange));
    for (const double way : {-1.0, 1.0}) {
        const double offset = bridge.offset + way * bridge.halfWidth;
        if (!isBehindTunnelWall(station, offset)) {
            const WallFace post{scene, shapes, footAt(station, offset - 0.13),
                                footAt(station, offset + 0.13), tint};
            post.add(0, 1, 0, 1.2, white);
            post.add(0, 1, 0.75, 1.05, rgb(0xe8302c));
        }
    }
}

/// They show a bridge from afar. They are too slight to stop a car.
void drawPosts(const Scene& scene, const Feature& bridge, double z) {
    constexpr double postSpacing = 8;
    const int spans = std::max(1, static_cast<int>(2 * bridge.halfLength / postSpacing));
    forEachPiece(scene, z - bridge.halfLength, z + bridge.halfLength, spans,
                 [&](const Station& near, const Station& far, int span, double cut) {
                     if (cut == 0) {
                         drawPostPair(scene, bridge, near);
                     }
                     if (span == spans - 1) {
                         drawPostPair(scene, bridge, far);
                     }
                 });
}

} // namespace

double pieceLengthOf(const Floor& floor) {
    if (floor.slope > 0) {
        return rampLength / boards;
    }
    return floor.height > 0 ? 1.5 * bay : 0;
}

void drawStructures(const Scene& scene) {
    const double here = scene.camera().distance;
    scene.road.terrain().visitBetween(here, here + sight,
                                      [&](const Feature& feature, double middle) {
                                          if (feature.kind == FeatureKind::Building) {
                                              drawBuilding(scene, feature, middle - here);
                                          } else if (feature.kind == FeatureKind::Ramp) {
                                              drawRamp(scene, feature, middle - here);
                                          } else if (feature.kind == FeatureKind::Bridge) {
                                              drawPosts(scene, feature, middle - here);
                                          }
                                      });
}

} // namespace scanline
