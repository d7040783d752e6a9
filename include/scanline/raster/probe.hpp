// Finds what shapes do to pixels, by painting each one alone.
#pragma once

#include "scanline/raster/painter.hpp"

#include <vector>

namespace scanline {

/// Whether any shape of the run changes a pixel.
bool touchesPixel(const ShapeList& list, ShapeRun run, int x, int y);

/// For each pixel, row by row, how many of the runs' shapes change it.
std::vector<std::uint16_t> countLayers(const ShapeList& list, std::span<const ShapeRun> runs,
                                       Size size);

} // namespace scanline
