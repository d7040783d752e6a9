// A picture made ready for scaling: premultiplied, mip-mapped, and with its empty margins noted.
#pragma once

#include "scanline/raster/canvas.hpp"

#include <cstdint>
#include <functional>
#include <vector>

namespace scanline {

/// What lies just outside a sprite, for filtering. Pictures that tile extend their edges.
enum class Border : std::uint8_t { Clear, Extended };

/// One size of a sprite, with a border one texel wide all round.
struct MipLevel {
    /// Texels before the first and after the last, so that any vector load stays inside.
    static constexpr std::size_t slack = 64;
    static constexpr int stripeWidth = 8; ///< texels

    /// What an upright stripe holds, in rows.
    struct Stripe {
        // All that is not clear.
        std::int16_t inkTop = 0;
        std::int16_t inkEnd = 0;
        // The longest run that is opaque from side to side.
        std::int16_t solidTop = 0;
        std::int16_t solidEnd = 0;
    };

    int stride = 0;
    int rows = 0;
    /// Rows that are alike are kept once, and each row's clear start is the clear end of the last.
    std::vector<Pixel> texels{};
    std::vector<std::uint32_t>
        rowStarts{};               ///< with one more, which filtering may read and gives no weight
    std::vector<Stripe> stripes{}; ///< from the left

    [[nodiscard]] const Pixel* row(int y) const {
        return &texels[rowStarts[static_cast<std::size_t>(y)]];
    }
};

class Sprite {
public:
    /// `picture` is not premultiplied.
    explicit Sprite(const Canvas& picture, Border border = Border::Clear);
    /// The same from rows that are asked for one by one, from the top.
    using ReadRow = std::function<void(int y, std::span<Pixel> row)>;
    Sprite(Size size, Border border, const ReadRow& readRow);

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
