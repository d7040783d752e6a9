// A picture made ready for scaling: premultiplied, mip-mapped, and with its empty margins noted.
#pragma once

#include "scanline/raster/canvas.hpp"

#include <cstdint>
#include <vector>

namespace scanline {

/// What lies just outside a sprite, for filtering. Pictures that tile extend their edges.
enum class Border : std::uint8_t { Clear, Extended };

/// One size of a sprite, with a border one texel wide all round.
struct MipLevel {
    /// A run of texels in a row.
    struct Ink {
        int first = 0;
        int end = 0;
    };

    int stride = 0;
    int rows = 0;
    std::vector<Pixel> texels; ///< with slack at the end, so that any vector load stays inside
    std::vector<Ink> ink;      ///< by row: all that are not clear
    std::vector<Ink> solid;    ///< by row: the longest run that is opaque

    [[nodiscard]] const Pixel* row(int y) const {
        return &texels[static_cast<std::size_t>(y) * static_cast<std::size_t>(stride)];
    }
};

class Sprite {
public:
    /// `picture` is not premultiplied.
    explicit Sprite(const Canvas& picture, Border border = Border::Clear);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Border border() const { return border_; }
    [[nodiscard]] double heightPerWidth() const {
        return static_cast<double>(size_.height) / size_.width;
    }

    /// Each is half the size of the one before.
    [[nodiscard]] std::span<const MipLevel> levels() const { return levels_; }

private:
    Size size_;
    Border border_;
    std::vector<MipLevel> levels_;
};

} // namespace scanline
