// A lake, the sea or lava beside the road, a row at a time.
#include "ground_row.hpp"

#include "scanline/core/random.hpp"

#include <cmath>

namespace scanline {
namespace {

/// Crests roll in from the open water, steepen, and break into foam at the shore.
void paintWaves(const Scene& scene, const GroundRow& row, double way, double shore) {
    constexpr int crests = 5;
    constexpr double reach = 120; // metres out at which each begins
    const Palette& palette = scene.palette;
    const double clarity = scene.looks.theme.waves * progress(row.line.depth, 60, 10);
    for (int crest = 0; crest < crests && clarity > 0; ++crest) {
        const double cycles = scene.seconds() / 11 + static_cast<double>(crest) / crests;
        const double along = std::abs(scene.road.gap(0, row.distance())); // with no seam
        const auto seed = static_cast<std::uint64_t>(floorToInteger(cycles) * crests + crest);
        const double rolled = wrap(cycles, 1);
        const double out = shore + reach * square(1 - rolled) +
                           (2 + 12 * (1 - rolled)) * valueNoise(seed, along / 28);
        const double strength = clarity * progress(rolled, 0, 0.25) * progress(rolled, 1, 0.9);
        const double foam = (1.5 + (out - shore) / 5) * (0.25 + valueNoise(seed + 1, along / 9));
        row.band(way * out, way * (out + 3 + (out - shore) / 3),
                 palette.water.scaled(0.68).faded(0.7 * strength), 2);
        row.band(way * std::max(shore, out - foam), way * (out + 0.3), palette.foam.faded(strength),
                 0.3);
    }
}

} // namespace

void paintWater(const Scene& scene, const GroundRow& row, double ripple, Side side, double shore) {
    const Palette& palette = scene.palette;
    const double way = directionOf(side);
    const double lapping = 0.35 * std::sin(scene.seconds() * 1.7 + row.distance() * 0.2);
    const double swell = 1 + 0.05 * row.stripe(ripple, 0.4, scene.seconds() * 1.5);
    row.band(way * (shore - 1.6), way * (shore + 1), palette.sand);
    row.band(way * shore, way * (shore + 14), palette.shallows.scaled(swell));
    row.band(way * (shore + 7), way * GroundRow::endless, palette.water.scaled(swell), 10);
    row.band(way * (shore - 0.1 + lapping), way * (shore + 0.4 + lapping),
             palette.foam.faded(0.75));
    paintWaves(scene, row, way, shore);

    const double glinting = row.stripe(ripple, 0.3) * progress(row.line.depth, 9, 2);
    Random random =
        Random::keyed(floorToInteger(wrap(row.distance(), scene.road.length()) / ripple), side);
    for (int glint = 0; glint < 4 && glinting > 0; ++glint) {
        const double from = shore + 3 + 110 * square(random.unit());
        const double twinkle = 0.5 + 0.5 * std::sin(scene.seconds() * 2.2 + from);
        row.band(way * from, way * (from + random.between(1.5, 6)),
                 palette.foam.faded(0.55 * glinting * twinkle), 1);
    }
}

} // namespace scanline
