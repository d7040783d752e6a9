// Paints shapes onto a canvas, in bands of rows that stay in the cache.
#pragma once

#include "scanline/raster/crew.hpp"
#include "scanline/raster/shape_list.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace scanline {

/// The picture is the same at any number of threads.
class Painter {
public:
    explicit Painter(Crew& crew = Crew::alone());
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    ~Painter();

    /// Paints the runs in order, over black. The shapes' clips must lie within the canvas.
    void paint(std::span<const ShapeRun> runs, Canvas& canvas);

private:
    struct Desk;

    /// A band of the canvas, and the runs that reach into it.
    struct Load {
        Box box;
        std::vector<const ShapeRun*> runs;
    };

    void shareOut(std::span<const ShapeRun> runs, Size size);

    Crew& crew_;
    std::vector<Desk> desks_;
    std::vector<Load> bands_;
};

/// The instruction set that painting uses on this processor.
std::string_view vectorPath();

} // namespace scanline
