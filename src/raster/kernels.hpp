// The inner loops of painting, in the widest vectors that the processor has.
#pragma once

#include "scanline/raster/shape_list.hpp"

#include "cover.hpp"
#include <cstddef>
#include <cstdint>
#include <span>

namespace scanline {

/// Pixels. Kernels read and rewrite this far past the end of a row.
constexpr std::size_t widestVector = 16;

/// The most texels that a sprite advances per pixel, so that one vector of pixels always draws on
/// two vectors of texels.
constexpr double longestStep = 1.5;

constexpr std::int32_t texelUnit = 1 << 16;

/// A few whole rows of the picture, each followed by slack.
struct Band {
    Pixel* pixels = nullptr;
    std::ptrdiff_t stride = 0;
    int top = 0;
    int bottom = 0;
    const Cover* cover = nullptr; ///< null if nothing is known to be hidden

    [[nodiscard]] Pixel* row(int y) const { return pixels + (y - top) * stride; }
};

void paintBand(const ShapeList& list, std::span<const Job> jobs, const Band& band);

} // namespace scanline
