// One size of a sprite, with a border one texel wide all round.
#pragma once

#include "scanline/raster/sprite.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace scanline {

template <typename T>
const T* bytesOn(const T* start, std::size_t bytes) {
    return reinterpret_cast<const T*>(reinterpret_cast<const char*>(start) + bytes);
}

/// Rows are cut into tiles, each a line of the cache. Tiles that are alike are kept once. They
/// lie in the order in which a band is painted: down a few rows, and then across.
struct MipLevel {
    static constexpr int tileShift = 4;
    static constexpr int tileWidth = 1 << tileShift; ///< texels
    static constexpr int stripeWidth = 8;
    /// Entries before the first row and after the last, so that a kernel may overshoot either end.
    static constexpr int slack = 8;

    struct alignas(64) Tile {
        std::array<Pixel, tileWidth> texels;

        bool operator==(const Tile&) const = default;
    };

    /// What an upright stripe holds: the first and the end row of all that is not clear, and of
    /// the longest run that is opaque from side to side. The outer two are negated, so that what
    /// several stripes have in common is the greatest of each.
    using Stripe = std::array<std::int16_t, 4>;

    int width = 0;
    int rows = 0;
    std::ptrdiff_t tilesAcross = (width + tileWidth - 1) / tileWidth;
    std::vector<Tile> tiles{};
    /// Where each tile is, row by row: in bytes, which spares the kernels a multiplication.
    /// Filtering may read one more row, and gives it no weight.
    std::vector<std::uint32_t> map{};
    std::vector<Stripe> stripes{}; ///< from the left

    [[nodiscard]] const std::uint32_t* row(int y) const {
        return map.data() + slack + y * tilesAcross;
    }

    [[nodiscard]] const Tile& tileAt(std::uint32_t place) const {
        return *bytesOn(tiles.data(), place);
    }
};

} // namespace scanline
