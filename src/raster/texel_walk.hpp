// Finds the texels on each side of a vector of pixels, down the rows of a sprite. Highway includes
// this once for each instruction set.
#if defined(SCANLINE_TEXEL_WALK) == defined(HWY_TARGET_TOGGLE)
#ifdef SCANLINE_TEXEL_WALK
#undef SCANLINE_TEXEL_WALK
#else
#define SCANLINE_TEXEL_WALK
#endif

#include "lanes.hpp"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace scanline::HWY_NAMESPACE {

/// How far to its right a stroke fetches texels.
constexpr std::ptrdiff_t tilesAhead = 2;

/// A vector of texels that follow each other, from any column. They lie in two whole vectors, one
/// at an even place in the row and one at an odd, and no two of them have the same lane.
class Window {
public:
    /// With a `shift` of 1 it starts a texel after `first`, and still lies in the same two vectors.
    HWY_INLINE explicit Window(int first, int shift = 0)
        : even_((first + lanes) & -(2 * lanes)), odd_((first & -(2 * lanes)) + lanes),
          fromOdd_(hn::RebindMask(
              pixelTag,
              hn::TestBit(hn::Sub(hn::Set(intTag, first + shift + lanes - 1), hn::Iota(intTag, 0)),
                          hn::Set(intTag, lanes)))) {}

    /// `map` is a row of the level's. Each texel stays in the lane that its column gives it.
    HWY_INLINE Pixels in(const MipLevel::Tile* tiles, const std::uint32_t* map) const {
        const auto load = [&](int column) HWY_ATTR {
            return hn::Load(pixelTag,
                            bytesOn(tiles, map[column >> MipLevel::tileShift])->texels.data() +
                                (column & (MipLevel::tileWidth - 1)));
        };
        return hn::IfThenElse(fromOdd_, load(odd_), load(even_));
    }

private:
    int even_;
    int odd_;
    hn::Mask<decltype(pixelTag)> fromOdd_;
};

/// For each pixel of a vector, the texel on its left and the one on its right.
struct Neighbours {
    Pixels left;
    Pixels right;
};

/// Where each lane is, in 65536ths of a texel.
HWY_INLINE Ints placesFrom(std::int32_t first, std::int32_t step) {
    return hn::Add(hn::Mul(hn::Iota(intTag, 0), hn::Set(intTag, step)), hn::Set(intTag, first));
}

/// Some rows of texels, as one vector of pixels sees them.
struct TexelWalk {
    const Sampling& sampling;
    std::int32_t u; ///< of the first pixel
    int firstRow;
    std::size_t rows;
    /// The first vector of a stroke fetches for it all, unless the stroke takes more than a tile.
    bool leads;

    /// Calls `visit(row, neighbours)`, counting the rows from 0.
    template <typename Visit>
    HWY_INLINE void each(Visit visit) const {
        const MipLevel::Tile* tiles = sampling.level->tiles.data();
        const Ints lefts = hn::ShiftRight<16>(placesFrom(u, sampling.step));
        const Ints rights = hn::Add(lefts, hn::Set(intTag, 1));
        const auto orderOf = [](Ints columns) HWY_ATTR {
            return hn::IndicesFromVec(pixelTag, hn::And(columns, hn::Set(intTag, lanes - 1)));
        };
        const Window window(u >> 16);
        if (sampling.step <= texelUnit) {
            const Window next(u >> 16, 1);
            const auto leftOrder = orderOf(lefts);
            const auto rightOrder = orderOf(rights);
            eachRow(leads, [&](std::size_t row, const std::uint32_t* map) HWY_ATTR {
                visit(row, {hn::TableLookupLanes(window.in(tiles, map), leftOrder),
                            hn::TableLookupLanes(next.in(tiles, map), rightOrder)});
            });
            return;
        }
        // The left neighbours no longer fit in a window, but both neighbours of half the pixels do.
        const Window further((u + lanes / 2 * sampling.step) >> 16);
        const auto lowerOrder = orderOf(hn::ConcatLowerLower(intTag, rights, lefts));
        const auto upperOrder = orderOf(hn::ConcatUpperUpper(intTag, rights, lefts));
        eachRow(true, [&](std::size_t row, const std::uint32_t* map) HWY_ATTR {
            const Pixels lower = hn::TableLookupLanes(window.in(tiles, map), lowerOrder);
            const Pixels upper = hn::TableLookupLanes(further.in(tiles, map), upperOrder);
            visit(row, {hn::ConcatLowerLower(pixelTag, upper, lower),
                        hn::ConcatUpperUpper(pixelTag, upper, lower)});
        });
    }

private:
    template <typename Visit>
    HWY_INLINE void eachRow(bool fetches, Visit visit) const {
        const MipLevel::Tile* tiles = sampling.level->tiles.data();
        const std::ptrdiff_t down = sampling.level->tilesAcross;
        const std::ptrdiff_t ahead = (u >> 16 >> MipLevel::tileShift) + tilesAhead;
        const std::uint32_t* map = sampling.level->row(firstRow);
        for (std::size_t row = 0; row < rows; ++row, map += down) {
            if (fetches) {
                hwy::Prefetch(bytesOn(tiles, map[ahead]));
            }
            visit(row, map);
        }
    }
};

/// Each stroke fetches texels for those to its right. This does it for one with none to its left.
HWY_INLINE void fetchTexels(const Sampling& sampling, const Box& origin, const Stroke& stroke) {
    const MipLevel& level = *sampling.level;
    const int column = texelColumnOf(sampling, stroke.left - origin.left) >> MipLevel::tileShift;
    const int end = texelRowOf(sampling, stroke.bottom - 1 - origin.top) + 2;
    for (int row = texelRowOf(sampling, stroke.top - origin.top); row < end; ++row) {
        for (const std::uint32_t tile : std::span(level.row(row) + column, tilesAhead)) {
            hwy::Prefetch(&level.tileAt(tile));
        }
    }
}

} // namespace scanline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
