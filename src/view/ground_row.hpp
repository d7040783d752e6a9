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
    // The pixels by which an edge moves across the row: at the centre of the road, and for each
    // metre right.
    double slant = (line.dx * scale - (line.x - camera.centre) / line.z) * line.depth;
    double fan = scale * line.depth / line.z;
    double softest = std::max(1.0, camera.unit / 24);

    [[nodiscard]] double distance() const { return camera.distance + line.z; }

    /// An edge that slants across the row is spread over all the pixels that it crosses there.
    [[nodiscard]] SpanEnd edge(double offset, double blur = 0) const {
        return {line.x + offset * scale,
                std::min(std::max(std::abs(slant - offset * fan), 1.0), softest) + blur * scale};
    }

    /// Whether anything further out on one side than so many metres could be in the picture.
    [[nodiscard]] bool showsBeyond(double way, double metres) const {
        const double x = line.x + way * metres * scale;
        return way < 0 ? x + softest > shapes.clip().left : x - softest < shapes.clip().right;
    }

    /// `blur` is in metres.
    void band(double from, double to, Colour colour, double blur = 0) const {
        shapes.addSpan(line.row, edge(std::min(from, to), blur), edge(std::max(from, to), blur),
                       tinted(colour, tint));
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
