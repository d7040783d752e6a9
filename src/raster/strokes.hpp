// Plans the painting of one band. Sprites are cut into upright strips, a cell wide, and whatever
// a later sprite covers wholly is left out.
#pragma once

#include "scanline/core/room.hpp"
#include "scanline/raster/shape_list.hpp"
#include <span>
#include <vector>

namespace scanline {

constexpr int cellWidth = 16; ///< pixels: the widest vector
constexpr int bandRows = 32;

/// A sprite within one cell, or else spans and polygons that follow each other in a list.
struct Stroke {
    const ShapeList* list = nullptr;
    std::uint32_t first = 0;
    std::uint32_t end = 0;
    int top = 0;
    int bottom = 0;
    int left = 0; ///< of the cell
    enum class Kind : std::uint8_t { Plain, Cell, SolidCell } kind = Kind::Plain;

    [[nodiscard]] std::span<const Shape> shapes() const {
        return list->shapes().subspan(first, end - first);
    }
};

class StrokePlanner {
public:
    /// The runs are from back to front, and the strokes from front to back.
    std::span<const Stroke> plan(std::span<const ShapeRun* const> runs, const Box& band);

    /// Whether the plan is known to leave nothing of what a row held before.
    [[nodiscard]] bool covers(int y) const { return (open_ >> (y - top_) & 1U) == 0; }

private:
    /// A bit for each row of the band, from the top.
    using Rows = std::uint32_t;

    void planMixed(const ShapeRun& run, int top, int bottom);
    void planSprite(const ShapeList& list, std::uint32_t shape, const Sampling& sampling,
                    bool opaque);

    std::vector<Stroke> strokes_ = withRoomFor<Stroke>(16384);
    std::vector<Rows> covered_ = withRoomFor<Rows>(1024); ///< by cell
    Rows open_ = 0; ///< those that nothing yet covers from side to side, as ground does
    int top_ = 0;
};

} // namespace scanline
