// The inner loops of painting, in the widest vectors that the processor has.
#pragma once

#include "mip_level.hpp"
#include "strokes.hpp"

#include <numbers>
#include <utility>

namespace scanline {

/// The most texels that a sprite advances per pixel. At this step two mip levels are equally far
/// from a texel a pixel, and half a vector of pixels still draws on only one vector of texels.
constexpr double longestStep = std::numbers::sqrt2;
constexpr std::int32_t texelUnit = 1 << 16;

/// Filtering weighs texels in 64ths. Gains and clearness are in 512ths, so that a product is in the
/// 32768ths that the processor has an instruction for.
constexpr int wholeWeight = 64;
constexpr int wholeShare = 512;
/// The gain of alpha in a sprite that is not faded. It makes 255 into a whole share, and is
/// negative because what is wanted is how clear a texel is.
constexpr int opaqueGain = -wholeShare * wholeShare / 255;

// The texel of a pixel, which is counted from the top left of its shape's box.
inline int texelColumnOf(const Sampling& sampling, int x) {
    return (sampling.u + x * sampling.step) >> 16;
}
inline int texelRowOf(const Sampling& sampling, int y) {
    return (sampling.v + y * sampling.step) >> 16;
}

/// A few whole rows of the picture. Kernels read and rewrite them to the end of the last cell.
struct Band {
    Pixel* pixels = nullptr;
    std::ptrdiff_t stride = 0;
    std::span<const Pixel> next{}; ///< the rows to be painted next, to fetch meanwhile
    int top = 0;

    [[nodiscard]] Pixel* row(int y) const { return pixels + (y - top) * stride; }
};

/// The strokes are from front to back.
void paintBand(std::span<const Stroke> strokes, const Band& band);

} // namespace scanline
