#include "ground_row.hpp"

#include <tuple>

namespace scanline {
namespace {

constexpr double vergeEdge = layout::kerbEdge + 1.1;

/// The lengths of the ground's patterns, in metres.
struct Periods {
    double kerb, dash, tarmac, grass, field, ripple;
};

Colour fieldColour(const Scene& scene, const GroundRow& row, double period, int strip) {
    const std::vector<Colour>& fields = scene.palette.fields;
    const auto colourAt = [&](double distance) {
        const auto field =
            floorToInteger(wrap(distance + strip * 31, scene.road.length()) / period);
        return fields[Random::keyed(field, strip).below(fields.size())];
    };
    return mix(colourAt(row.distance() - row.line.depth / 2),
               colourAt(row.distance() + row.line.depth / 2), 0.5);
}

void paintWater(const Scene& scene, const GroundRow& row, const Periods& periods, Side side,
                double shore) {
    const Palette& palette = scene.palette;
    const double way = directionOf(side);
    const double lapping = 0.35 * std::sin(scene.seconds() * 1.7 + row.distance() * 0.2);
    const double swell = 1 + 0.05 * row.stripe(periods.ripple, 0.4, scene.seconds() * 1.5);
    row.band(way * (shore - 1.6), way * (shore + 1), palette.sand);
    row.band(way * shore, way * (shore + 14), palette.shallows.scaled(swell));
    row.band(way * (shore + 7), way * GroundRow::endless, palette.water.scaled(swell), 10);
    row.band(way * (shore - 0.1 + lapping), way * (shore + 0.4 + lapping), white.faded(0.75));

    const double glinting = row.stripe(periods.ripple, 0.3) * progress(row.line.depth, 9, 2);
    Random random = Random::keyed(
        floorToInteger(wrap(row.distance(), scene.road.length()) / periods.ripple), side);
    for (int glint = 0; glint < 4 && glinting > 0; ++glint) {
        const double from = shore + 3 + 110 * square(random.unit());
        const double twinkle = 0.5 + 0.5 * std::sin(scene.seconds() * 2.2 + from);
        row.band(way * from, way * (from + random.between(1.5, 6)),
                 white.faded(0.55 * glinting * twinkle), 1);
    }
}

void paintLand(const Scene& scene, const GroundRow& row, const Periods& periods) {
    const Box& clip = row.shapes.clip();
    const Colour grass = row.striped(scene.palette.grass, periods.grass);
    row.shapes.addBox({clip.left, row.line.row, clip.right, row.line.row + 1},
                      tinted(grass, row.tint));
    for (const Side side : bothSides) {
        const double way = directionOf(side);
        const double shore = scene.road.shoreAt(row.distance(), side);
        const auto strip = static_cast<int>(side);
        constexpr double nearField = layout::fence + 1;
        constexpr double farField = 95;
        if (shore > nearField) {
            row.band(way * nearField, way * farField,
                     fieldColour(scene, row, periods.field, strip));
            row.band(way * (farField - 1), way * GroundRow::endless,
                     fieldColour(scene, row, periods.field, strip + 2));
        }
        if (shore < noShore / 100) {
            paintWater(scene, row, periods, side, shore);
        }
    }
}

/// From outside, the land that a tunnel runs under shows round its mouth.
void paintLandOverTunnel(const Scene& scene, const GroundRow& row, const Periods& periods,
                         const Station& station) {
    const GroundRow outside{row.camera, row.line, row.shapes, scene.hazeAt(row.line.z)};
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

void paintRoad(const Scene& scene, const GroundRow& row, const Periods& periods) {
    const Palette& palette = scene.palette;
    const bool tunnel = row.line.tunnel;
    const Colour verge =
        tunnel ? palette.concrete.scaled(0.7) : row.striped(palette.verge, periods.grass);
    for (const double way : {-1.0, 1.0}) {
        row.band(way * (layout::halfWidth - 0.5), way * (tunnel ? layout::tunnelWall : vergeEdge),
                 verge);
    }
    constexpr double underKerb = layout::halfWidth + 0.5;
    const Colour tarmac = row.striped(palette.tarmac, periods.tarmac);
    row.band(-underKerb, underKerb, tarmac);

    // Rubber laid down by many laps, which leans to the inside of each bend.
    const double rubber = 3.2 * row.line.ddx / (std::abs(row.line.ddx) + 0.004);
    row.band(rubber - 1.7, rubber + 1.7, tarmac.scaled(0.88), 2.2);

    const Colour kerb = row.striped(palette.kerb, periods.kerb);
    const Colour dash = palette.paint.faded(row.stripe(periods.dash, 0.38));
    for (const double way : {-1.0, 1.0}) {
        row.band(way * layout::halfWidth, way * layout::kerbEdge, kerb);
        row.band(way * (layout::halfWidth - 0.42), way * (layout::halfWidth - 0.24), palette.paint);
        row.band(way * (layout::laneWidth / 2 - 0.09), way * (layout::laneWidth / 2 + 0.09), dash);
    }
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

} // namespace

void drawGround(const Scene& scene) {
    const Periods periods{scene.fitted(8),  scene.fitted(14), scene.fitted(16),
                          scene.fitted(24), scene.fitted(85), scene.fitted(5)};
    Frame& frame = scene.frame;
    const auto nearEdge = [](const Flat& flat) {
        return flat.z - flat.halfLength;
    };
    std::ranges::sort(frame.flats, {}, [&](const Flat& flat) {
        return std::tuple(nearEdge(flat), -flat.halfWidth, flat.offset);
    });
    auto nextFlat = frame.flats.begin();
    frame.flatsOnLine.clear();

    for (const Line& line : frame.road.lines()) {
        const Station& before = frame.road.stations()[line.station];
        const Station station = before.advanced(line.z - before.z);
        const GroundRow row{scene.camera(), line,
                            frame.list.open(DrawKind::Road, line.z, station.window),
                            scene.tintAt(station)};
        if (line.tunnel) {
            paintLandOverTunnel(scene, row, periods, station);
        } else {
            paintLand(scene, row, periods);
        }
        paintRoad(scene, row, periods);

        for (; nextFlat != frame.flats.end() && nearEdge(*nextFlat) < line.z + line.depth / 2;
             ++nextFlat) {
            frame.flatsOnLine.push_back(&*nextFlat);
        }
        std::erase_if(frame.flatsOnLine, [&line](const Flat* flat) {
            return flat->z + flat->halfLength < line.z - line.depth / 2;
        });
        for (const bool oil : {false, true}) {
            for (const Flat* flat : frame.flatsOnLine) {
                if (flat->oil == oil) {
                    paintFlat(row, *flat);
                }
            }
            frame.list.open(DrawKind::Oil, line.z, station.window);
        }
    }
}

} // namespace scanline
