// Paints bands of ground across one line of the line buffer, by their offsets in metres.
#pragma once

#include "scanline/track/layout.hpp"
#include "scene.hpp"

#include <cmath>

namespace scanline {

struct GroundRow {
    /// Further out than any picture reaches.
    static constexpr double endless = 1e6;

    const Camera& camera;
    const Line& line;
    ShapeList& shapes;
    Tint tint;
    double scale = camera.focal / line.z; ///< pixels a metre
    float softest = static_cast<float>(std::max(1.0, camera.unit / 24));
    // A band's ends, and the pixels by which each moves across the row: at the centre of the road,
    // and for each metre right.
    Float4 centre =
        twice(line.x, (line.dx * scale - (line.x - camera.centre) / line.z) * line.depth);
    Float4 perMetre = twice(scale, -scale* line.depth / line.z);
    Wash wash{tint};

    static Float4 twice(double first, double second) {
        const auto one = static_cast<float>(first);
        const auto other = static_cast<float>(second);
        return Float4{one, one, other, other};
    }

    [[nodiscard]] double distance() const { return camera.distance + line.z; }

    /// Whether anything further out on one side than so many metres could be in the picture.
    [[nodiscard]] bool showsBeyond(double way, double metres) const {
        const double x = line.x + way * metres * scale;
        return way < 0 ? x + softest > shapes.clip().left : x - softest < shapes.clip().right;
    }

    /// An edge that slants across the row is spread over all the pixels that it crosses there, and
    /// over `blur` metres more.
    void band(double from, double to, Colour colour, double blur = 0) const {
        const auto left = static_cast<float>(std::min(from, to));
        const auto right = static_cast<float>(std::max(from, to));
        const Float4 ends = centre + perMetre * Float4{left, right, left, right};
        const Float4 spread = clampEach(greatestOf(ends, -ends), Float4{} + 1, Float4{} + softest) +
                              static_cast<float>(blur * scale);
        shapes.addSpan(line.row, Float4{ends[0], ends[1], spread[2], spread[3]},
                       toPixel(wash.on(colour)));
    }

    /// The share of the row that lies in the first `duty` of each period. Taking the average keeps
    /// distant stripes from crawling.
    [[nodiscard]] double stripe(double period, double duty = 0.5, double shift = 0) const {
        const auto stripesUpTo = [&](double at) {
            const double phase = (at + shift) / period;
            const auto whole = static_cast<double>(floorToInteger(phase));
            return whole * duty + std::min(phase - whole, duty);
        };
        const double reach = line.depth / 2;
        const double mean = (stripesUpTo(distance() + reach) - stripesUpTo(distance() - reach)) *
                            period / line.depth;
        return mix(mean, duty, progress(line.depth, period / 3, period));
    }

    [[nodiscard]] Colour striped(const Stripes& colours, double period) const {
        return mix(colours[0], colours[1], stripe(period));
    }
};

/// `ripple` is the metres from one ripple to the next.
void paintWater(const Scene& scene, const GroundRow& row, double ripple, Side side, double shore);

/// All of the terrain that lies flat.
void paintPatches(const Scene& scene, const GroundRow& row);

} // namespace scanline
