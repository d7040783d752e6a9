// PNG files to and from a Canvas.
#pragma once

#include "scanline/raster/canvas.hpp"

#include "scanline/content/shelf.hpp"
#include "scanline/raster/sprite.hpp"
#include <filesystem>

namespace scanline {

/// Pixels along either side of any picture that the game reads or draws.
constexpr int largestSide = 8192;

Canvas decodePng(const Source& file, int largest = largestSide);
Canvas readPng(const std::filesystem::path& path);
/// For a shipped picture, which is not interlaced. It never holds the whole of it unpacked.
Sprite readSprite(const std::filesystem::path& path, Border border = Border::Clear);
void writePng(const std::filesystem::path& path, const Canvas& canvas);

} // namespace scanline
