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

/// A shape to paint, down to the row from which something later covers it.
struct Job {
    std::uint32_t shape;
    int top;
    int bottom;
    bool sampled; ///< it is a sprite or type
};

inline bool isSampled(const Shape& shape) {
    return std::holds_alternative<Blit>(shape.form) ||
           std::holds_alternative<FieldBlit>(shape.form);
}

/// A sprite within one cell, or else the whole of a shape within the band.
struct Stroke {
    std::uint32_t shape = 0;
    int top = 0;
    int bottom = 0;
    int left = 0;       ///< of the cell
    bool solid = false; ///< every pixel of it is opaque
};

class StrokePlanner {
public:
    /// Both the jobs and the strokes are from front to back.
    std::span<const Stroke> plan(const ShapeList& list, std::span<const Job> jobs, const Box& band);

private:
    /// A bit for each row of the band, from the top.
    using Rows = std::uint32_t;

    void planSprite(std::uint32_t shape, const Sampling& sampling, const Box& origin,
                    const Box& box, bool opaque);

    std::vector<Stroke> strokes_ = withRoomFor<Stroke>(16384);
    std::vector<Rows> covered_ = withRoomFor<Rows>(1024); ///< by cell
    int top_ = 0;
};

} // namespace scanline
