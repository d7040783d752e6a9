// Finds what shapes do to pixels, by painting each one alone.
#pragma once

#include "scanline/raster/painter.hpp"

#include <vector>

namespace scanline {

/// Whether any shape of the runs changes a pixel.
bool touchesPixel(std::span<const ShapeRun> runs, int x, int y);

/// For each pixel, row by row, how many of the runs' shapes change it.
std::vector<std::uint16_t> countLayers(std::span<const ShapeRun> runs, Size size);

} // namespace scanline
