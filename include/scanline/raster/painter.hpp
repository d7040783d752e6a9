// Paints shapes onto a canvas, in bands of rows that stay in the cache.
#pragma once

#include "scanline/raster/shape_list.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace scanline {

/// Shapes that follow each other in a ShapeList.
struct ShapeRun {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
};

/// The picture is the same at any number of threads.
class Painter {
public:
    explicit Painter(int threads = 1);
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    ~Painter();

    /// Paints the runs in order, over black. The shapes' clips must lie within the canvas.
    void paint(const ShapeList& list, std::span<const ShapeRun> runs, Canvas& canvas);

private:
    class Crew;
    std::unique_ptr<Crew> crew_;
};

/// The instruction set that painting uses on this processor.
std::string_view vectorPath();

} // namespace scanline
