// PNG files to and from a Canvas.
#pragma once

#include "scanline/raster/canvas.hpp"

#include <filesystem>

namespace scanline {

/// Pixels along either side of any picture that the game reads or draws.
constexpr int largestSide = 8192;

Canvas readPng(const std::filesystem::path& path);
void writePng(const std::filesystem::path& path, const Canvas& canvas);

} // namespace scanline
