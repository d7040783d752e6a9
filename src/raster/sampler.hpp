// Filters a sprite for one stroke. Highway includes this once for each instruction set.
//
// A stroke is one vector wide. So each row of texels is filtered across once, with weights that
// never change, and each row of pixels is then a blend of two of those.
#if defined(SCANLINE_SAMPLER) == defined(HWY_TARGET_TOGGLE)
#ifdef SCANLINE_SAMPLER
#undef SCANLINE_SAMPLER
#else
#define SCANLINE_SAMPLER
#endif

#include "lanes.hpp"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace scanline::HWY_NAMESPACE {

/// How far to its right a stroke fetches texels.
constexpr std::ptrdiff_t tilesAhead = 3;

struct Channels {
    Pixels even;
    Pixels odd;
};

// A pairer takes vectors of texels laid end to end. For each of its indices, it sets each byte of
// that texel beside the same byte of the next one. The indices start from `least`, and advance by
// up to a texel a lane over two vectors, or by `longestStep` over three.

#if HWY_TARGET == HWY_AVX3_DL
// One instruction picks any bytes from two vectors. Debian's Highway has no name for it.
HWY_INLINE Channels orderOfPairs(Ints indices) {
    const Pixels firstBytes = hn::BitCast(pixelTag, hn::ShiftLeft<2>(indices));
    const Pixels even = hn::Add(inBoth<Half::Lower>(hn::Or(firstBytes, raised(firstBytes))),
                                hn::Set(pixelTag, 0x06020400));
    return {even, hn::Add(even, hn::Set(pixelTag, 0x01010101))};
}

HWY_INLINE auto pairerOf(Ints indices, int /*least*/) {
    return [order = orderOfPairs(indices)](Pixels first, Pixels second) HWY_ATTR {
        return Channels{{_mm512_permutex2var_epi8(first.raw, order.even.raw, second.raw)},
                        {_mm512_permutex2var_epi8(first.raw, order.odd.raw, second.raw)}};
    };
}

HWY_INLINE auto widePairerOf(Ints indices, int least) {
    const Channels order = orderOfPairs(indices);
    return [order, pair = pairerOf(indices, least), far = _mm512_movepi8_mask(order.even.raw)](
               Pixels start, Pixels middle, Pixels end) HWY_ATTR {
        const auto [even, odd] = pair(start, middle);
        return Channels{{_mm512_mask_permutexvar_epi8(even.raw, far, order.even.raw, end.raw)},
                        {_mm512_mask_permutexvar_epi8(odd.raw, far, order.odd.raw, end.raw)}};
    };
}
#else
/// Returns a function that picks from two vectors. The indices must lie less than a vector on from
/// `least`, so that no two texels that are wanted have the same lane.
HWY_INLINE auto pickerOf(Ints indices, int least) {
    return [order = hn::IndicesFromVec(pixelTag, hn::And(indices, hn::Set(intTag, lanes - 1))),
            passed = hn::FirstN(pixelTag, static_cast<std::size_t>(least))](
               Pixels first, Pixels second) HWY_ATTR {
        return hn::TableLookupLanes(hn::IfThenElse(passed, second, first), order);
    };
}

/// The same from three vectors, by indices that lie less than two vectors on.
HWY_INLINE auto widePickerOf(Ints indices, int least) {
    return [pick = pickerOf(indices, least),
            near = hn::RebindMask(pixelTag, hn::Lt(indices, hn::Set(intTag, least + lanes)))](
               Pixels start, Pixels middle, Pixels end) HWY_ATTR {
        return hn::IfThenElse(near, pick(start, middle), pick(middle, end));
    };
}

template <typename Picker>
HWY_INLINE auto pairerBy(Picker pickLeft, Picker pickRight) {
    return [pickLeft, pickRight](auto... vectors) HWY_ATTR {
        const Pixels left = pickLeft(vectors...);
        const Pixels right = pickRight(vectors...);
        return Channels{hn::Or(evenOf(left), raised(right)),
                        hn::Or(oddOf(left), upperBytesOf(right))};
    };
}

HWY_INLINE auto pairerOf(Ints indices, int least) {
    return pairerBy(pickerOf(indices, least),
                    pickerOf(hn::Add(indices, hn::Set(intTag, 1)), least + 1));
}

HWY_INLINE auto widePairerOf(Ints indices, int least) {
    return pairerBy(widePickerOf(indices, least),
                    widePickerOf(hn::Add(indices, hn::Set(intTag, 1)), least));
}
#endif

/// For each row of a stroke, the row of texels above it and how far it lies towards the next.
struct Descent {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the loop sets it all
    HWY_INLINE Descent(std::int32_t first, std::int32_t step) {
        for (std::size_t y = 0; y < bandRows; y += lanes) {
            const Pixels places = hn::BitCast(
                pixelTag, hn::Add(hn::Mul(countingFrom(static_cast<int>(y)), hn::Set(intTag, step)),
                                  hn::Set(intTag, first)));
            hn::StoreU(hn::Mul(hn::ShiftRight<16>(places), hn::Set(pixelTag, sizeof(Channels))),
                       pixelTag, &offsets[y]);
            hn::StoreU(inBoth<Half::Upper>(hn::ShiftRight<1>(hn::ShiftLeft<16>(places))), pixelTag,
                       &fractions[y]);
        }
    }

    std::array<Pixel, bandRows> offsets; ///< in bytes, which spares the loop a multiplication
    std::array<Pixel, bandRows> fractions;
};

/// Fills `filtered` from the rows of texels that begin at `firstRow`, taken from `u` onwards.
template <typename Shade>
HWY_INLINE void filterAcross(const Sampling& sampling, std::int32_t u, int firstRow,
                             std::span<Channels> filtered, Shade shade) {
    const MipLevel& level = *sampling.level;
    const std::int32_t step = sampling.step;
    const int start = (u >> 16) & -lanes; // of the first whole vector of texels
    const int skipped = (u >> 16) - start;
    const Ints places = hn::Add(hn::Mul(hn::Iota(intTag, 0), hn::Set(intTag, step)),
                                hn::Set(intTag, u - start * texelUnit));
    const Ints indices = hn::ShiftRight<16>(places);
    const Pixels share =
        hn::BitCast(pixelTag, hn::ShiftRight<10>(hn::Add(hn::And(places, hn::Set(intTag, 0xffff)),
                                                         hn::Set(intTag, 512))));
    const Pixels across =
        inBoth<Half::Lower>(hn::Or(hn::ShiftLeft<8>(share), hn::Sub(hn::Set(pixelTag, 64), share)));

    const MipLevel::Tile* tiles = level.tiles.data();
    // Returns a function that loads one of the vectors that follow `start`, from any row.
    const auto loaderOf = [&](int vector) HWY_ATTR {
        const int texel = (start & (MipLevel::tileWidth - 1)) + vector * lanes;
        return [column = texel >> MipLevel::tileShift,
                texels = tiles->texels.data() +
                         (texel & (MipLevel::tileWidth - 1))](const std::uint32_t* map) HWY_ATTR {
            return hn::Load(pixelTag, bytesOn(texels, map[column]));
        };
    };
    const auto first = loaderOf(0);
    const auto second = loaderOf(1);
    const auto filterBy = [&](auto pairsAt) HWY_ATTR {
        const std::ptrdiff_t down = level.tilesAcross;
        const std::uint32_t* map = level.row(firstRow) + (start >> MipLevel::tileShift);
        for (Channels& row : filtered) {
            hwy::Prefetch(bytesOn(tiles, map[tilesAhead]));
            const auto [even, odd] = pairsAt(map);
            row = shade(Channels{weighBytes(even, across), weighBytes(odd, across)});
            map += down;
        }
    };
    if (step <= texelUnit) {
        const auto pair = pairerOf(indices, skipped);
        filterBy([&](const std::uint32_t* map) HWY_ATTR { return pair(first(map), second(map)); });
    } else {
        const auto third = loaderOf(2);
        const auto pair = widePairerOf(indices, skipped);
        filterBy([&](const std::uint32_t* map) HWY_ATTR {
            // Such strokes advance by more than a tile each.
            hwy::Prefetch(bytesOn(tiles, map[tilesAhead + 1]));
            return pair(first(map), second(map), third(map));
        });
    }
}

/// Filters a sprite bilinearly down the vector at `x`. `shade` changes each row of texels once it
/// is filtered across, which leaves it in 64ths, and `put(target, channels)` lays each row of
/// pixels on.
template <typename Shade, typename Put>
HWY_INLINE void sampleDown(const Sampling& sampling, const Box& origin, const Stroke& stroke, int x,
                           const Band& band, Shade shade, Put put) {
    constexpr auto mostTexelRows = static_cast<std::size_t>(bandRows * longestStep) + 2;
    const std::int32_t v = sampling.v + (stroke.top - origin.top) * sampling.step;
    const int rows = texelRowOf(sampling, stroke.bottom - 1 - origin.top) + 2 - (v >> 16);
    const Descent descent(v & 0xffff, sampling.step);
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): clearing would outlast the painting
    std::array<Channels, mostTexelRows> filtered;
    filterAcross(sampling, sampling.u + (x - origin.left) * sampling.step, v >> 16,
                 std::span(filtered).first(static_cast<std::size_t>(rows)), shade);

    Pixel* target = band.row(stroke.top) + x;
    const std::ptrdiff_t stride = band.stride;
    const auto height = static_cast<std::size_t>(stroke.bottom - stroke.top);
    for (std::size_t y = 0; y < height; ++y, target += stride) {
        const Channels* above = bytesOn(filtered.data(), descent.offsets[y]);
        const Pixels down = hn::Set(pixelTag, descent.fractions[y]);
        put(target, Channels{between(above[0].even, above[1].even, down),
                             between(above[0].odd, above[1].odd, down)});
    }
}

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
