#include "ground_row.hpp"

#include "scanline/core/hot.hpp"

#include <tuple>

namespace scanline {
namespace {

constexpr double shoulder = 1.1; // metres of bare ground beyond the kerb

/// The lengths of the ground's patterns, in metres.
struct Periods {
    double kerb, dash, tarmac, grass, field, ripple;
};

Colour fieldColour(const Scene& scene, const GroundRow& row, double period, int strip) {
    const std::vector<Colour>& fields = scene.palette.fields;
    const auto fieldAt = [&](double distance) {
        return floorToInteger(wrap(distance + strip * 31, scene.road.length()) / period);
    };
    const auto colourAt = [&](std::int64_t field) {
        return fields[Random::keyed(field, strip).below(fields.size())];
    };
    const std::int64_t near = fieldAt(row.distance() - row.line.depth / 2);
    const std::int64_t far = fieldAt(row.distance() + row.line.depth / 2);
    return near == far ? colourAt(near) : mix(colourAt(near), colourAt(far), 0.5);
}

void paintLand(const Scene& scene, const GroundRow& row, const Periods& periods) {
    const Box& clip = row.shapes.clip();
    const Colour grass = row.striped(scene.palette.land, periods.grass);
    row.shapes.addBox({clip.left, row.line.row, clip.right, row.line.row + 1}, row.wash.on(grass));
    const Slice& slice = scene.road.at(row.distance());
    for (const Side side : bothSides) {
        const double way = directionOf(side);
        const double shore =
            slice.shore[side] < noShore ? scene.road.shoreAt(row.distance(), side) : noShore;
        const auto strip = static_cast<int>(side);
        const double nearField = slice.halfWidth + layout::fence + 1;
        constexpr double farField = 95;
        if (shore > nearField && row.showsBeyond(way, nearField)) {
            row.band(way * nearField, way * farField,
                     fieldColour(scene, row, periods.field, strip));
        }
        if (shore > nearField && row.showsBeyond(way, farField - 1)) {
            row.band(way * (farField - 1), way * GroundRow::endless,
                     fieldColour(scene, row, periods.field, strip + 2));
        }
        if (slice.verge[side] != scene.looks.theme.ground) {
            row.band(way * slice.halfWidth, way * (nearField - 0.5),
                     colourOf(scene.palette, slice.verge[side])
                         .scaled(1 - 0.06 * row.stripe(periods.kerb)));
        }
        if (shore < noShore / 100 && row.showsBeyond(way, shore - 2)) {
            paintWater(scene, row, periods.ripple, side, shore);
        }
    }
}

/// From outside, the land that a tunnel runs under shows round its mouth.
void paintLandOverTunnel(const Scene& scene, const GroundRow& row, const Periods& periods,
                         const Station& station) {
    const GroundRow outside{row.camera, row.line, row.shapes, scene.outdoorsAt(row.line.z)};
    const Box& outer = station.outerWindow;
    const bool besideMouth = row.line.row >= station.mouth.top && !station.mouth.empty();
    const int split = besideMouth ? station.mouth.left : outer.right;
    const int rejoin = besideMouth ? station.mouth.right : outer.right;
    for (const Box& clip : {Box{outer.left, outer.top, split, outer.bottom},
                            Box{rejoin, outer.top, outer.right, outer.bottom}}) {
        if (!clip.empty()) {
            row.shapes.setClip(clip);
            paintLand(scene, outside, periods);
        }
    }
    row.shapes.setClip(station.window);
}

/// Where the number of lanes changes, one set of marks fades into the other.
void paintLaneMarks(const GroundRow& row, double halfWidth, double lanes, Colour dash) {
    const auto fewer = static_cast<int>(lanes + 1e-6);
    for (const int count : {fewer, fewer + 1}) {
        const Colour colour = dash.faded(saturate(1 - std::abs(lanes - count)));
        for (int mark = 1; mark < count && colour.alpha > 0.004F; ++mark) {
            const double offset = halfWidth * (2.0 * mark / count - 1);
            row.band(offset - 0.09, offset + 0.09, colour);
        }
    }
}

void paintRoad(const Scene& scene, const GroundRow& row, const Periods& periods,
               const Station& station) {
    const Palette& palette = scene.palette;
    const Slice& slice = scene.road.slice(station.slice);
    const double halfWidth = station.halfWidth;
    const double kerbEdge = halfWidth + layout::kerb;
    const Colour verge =
        station.tunnel ? palette.concrete.scaled(0.7) : row.striped(palette.verge, periods.grass);
    for (const Side side : bothSides) {
        if (station.tunnel || slice.verge[side] == scene.looks.theme.ground) {
            row.band(directionOf(side) * (halfWidth - 0.5),
                     directionOf(side) *
                         (station.tunnel ? station.tunnelWall() : kerbEdge + shoulder),
                     verge);
        }
    }
    // A wet road is darker underfoot, and mirrors the sky further off.
    const double wet = station.tunnel ? 0 : scene.world.weather.rain;
    const Colour tarmac = mix(row.striped(palette.tarmac, periods.tarmac).scaled(1 - 0.18 * wet),
                              palette.horizon, 0.3 * wet * progress(station.z, 6, 70));
    row.band(-halfWidth - 0.5, halfWidth + 0.5, tarmac);
    // Rubber laid down by many laps, which leans to the inside of each bend.
    const double rubber = (halfWidth - 3.4) * station.ddx / (std::abs(station.ddx) + 0.004);
    row.band(rubber - 1.7, rubber + 1.7, tarmac.scaled(0.88), 2.2);

    const Colour kerb = row.striped(palette.kerb, periods.kerb);
    for (const double way : {-1.0, 1.0}) {
        row.band(way * halfWidth, way * kerbEdge, kerb);
        row.band(way * (halfWidth - 0.42), way * (halfWidth - 0.24), palette.paint);
    }
    paintLaneMarks(row, halfWidth, slice.paintedLanes,
                   palette.paint.faded(row.stripe(periods.dash, 0.38)));
}

/// Chequered flagstones, with a carpet down the middle.
void paintHallFloor(const Scene& scene, const GroundRow& row, const Station& station) {
    constexpr int tiles = 10;
    const Palette& palette = scene.palette;
    const double wall = station.tunnelWall();
    const double odd = row.stripe(scene.fitted(9));
    // At speed, bold squares are a strobe.
    const double blend = scene.options.calm ? 0.42 : 0;
    const Colour light = palette.concrete.scaled(0.95);
    const Stripes flags{mix(light, palette.tunnelRoof, blend),
                        mix(palette.tunnelRoof, light, blend)};
    row.band(-wall, wall, mix(flags[0], flags[1], odd));
    for (int tile = 1; tile < tiles; tile += 2) {
        row.band(wall * (2.0 * tile / tiles - 1), wall * (2.0 * (tile + 1) / tiles - 1),
                 mix(flags[1], flags[0], odd));
    }
    row.band(-2.5, 2.5, palette.lamp.scaled(0.8));
    row.band(-2.25, 2.25, palette.tunnelTrim.scaled(0.8 - 0.05 * odd));
}

void paintHeadlights(const Scene& scene, const GroundRow& row, const Station& station) {
    constexpr double throwLength = 60;
    const Car* car = scene.followed;
    if (scene.air.lamps == 0 || car == nullptr || car->wrecked()) {
        return;
    }
    const double ahead = station.z - scene.followedDepth() - scene.world.spec.length / 2;
    if (ahead < 0 || ahead > throwLength) {
        return;
    }
    const Pose pose = poseOf(scene, *car);
    // The beam goes straight on while the road turns away under it.
    const double middle = pose.offset + ahead * (pose.facing - station.dx / 2);
    const double half = 0.9 + 0.16 * ahead;
    const double glare =
        0.3 * scene.air.lamps * progress(ahead, 0, 2.5) * square(1 - ahead / throwLength);
    const GroundRow lit{row.camera, row.line, row.shapes, {}};
    lit.band(middle - half, middle + half, rgb(0xfff2cc).faded(glare), half);
}

void paintFlat(const GroundRow& row, const Flat& flat) {
    const Line& line = row.line;
    const double from = std::max(line.z - line.depth / 2, flat.z - flat.halfLength);
    const double to = std::min(line.z + line.depth / 2, flat.z + flat.halfLength);
    if (to <= from) {
        return;
    }
    const auto halfWidthAt = [&flat](double z) {
        return flat.shape == FlatShape::Oblong
                   ? flat.halfWidth
                   : flat.halfWidth *
                         std::sqrt(saturate(1 - square((z - flat.z) / flat.halfLength)));
    };
    const double z = (from + to) / 2;
    const double middle = flat.offset + flat.slant * (z - flat.z);
    // Oil stays plain to see however thin the distance makes it.
    const double share = (to - from) / line.depth;
    row.band(middle - halfWidthAt(z), middle + halfWidthAt(z),
             flat.colour.faded(flat.oil ? std::sqrt(share) : share),
             std::abs(halfWidthAt(to) - halfWidthAt(from)));
}

double nearEdgeOf(const Flat& flat) {
    return flat.z - flat.halfLength;
}

/// `flatsOnLine` is room to work in.
SCANLINE_HOT void drawLines(const Scene& scene, std::span<const Line> lines,
                            std::vector<const Flat*>& flatsOnLine) {
    const Periods periods{scene.fitted(8),  scene.fitted(14), scene.fitted(16),
                          scene.fitted(24), scene.fitted(85), scene.fitted(5)};
    const Frame& frame = scene.frame;
    auto nextFlat = frame.flats.begin();
    flatsOnLine.clear();

    for (const Line& line : lines) {
        const Station& before = frame.road.stations()[line.station];
        const Station station = before.advanced(line.z - before.z);
        const GroundRow row{scene.camera(), line,
                            scene.pad.open(DrawKind::Road, line.z, station.window),
                            scene.tintAt(station)};
        if (line.tunnel) {
            paintLandOverTunnel(scene, row, periods, station);
        } else {
            paintLand(scene, row, periods);
        }
        station.hall ? paintHallFloor(scene, row, station)
                     : paintRoad(scene, row, periods, station);
        paintPatches(scene, row);
        paintHeadlights(scene, row, station);

        for (; nextFlat != frame.flats.end() && nearEdgeOf(*nextFlat) < line.z + line.depth / 2;
             ++nextFlat) {
            flatsOnLine.push_back(&*nextFlat);
        }
        std::erase_if(flatsOnLine, [&line](const Flat* flat) {
            return flat->z + flat->halfLength < line.z - line.depth / 2;
        });
        for (const bool oil : {false, true}) {
            for (const Flat* flat : flatsOnLine) {
                if (flat->oil == oil) {
                    paintFlat(row, *flat);
                }
            }
            scene.pad.open(DrawKind::Oil, line.z, station.window);
        }
    }
}

} // namespace

void layFlats(const Scene& scene) {
    scene.frame.flats.clear();
    layObjectShadows(scene);
    layMarkerShadows(scene);
    layRoadMarks(scene);
    std::ranges::sort(scene.frame.flats, {}, [](const Flat& flat) {
        return std::tuple(nearEdgeOf(flat), -flat.halfWidth, flat.offset);
    });
}

void drawNearGround(const Scene& scene) {
    const std::span lines = scene.frame.road.lines();
    drawLines(scene, lines.first(lines.size() / 2), scene.frame.flatsOnNearLine);
}

void drawFarGround(const Scene& scene) {
    const std::span lines = scene.frame.road.lines();
    drawLines(scene, lines.subspan(lines.size() / 2), scene.frame.flatsOnFarLine);
}

} // namespace scanline
