// Paints the strokes of sprites and of type. Highway includes this once for each instruction set.
//
// A stroke is one vector wide. So each row of texels is filtered across once, with weights that
// never change, and each row of pixels is then a blend of two of those.
#if defined(SCANLINE_SPRITE_KERNELS) == defined(HWY_TARGET_TOGGLE)
#ifdef SCANLINE_SPRITE_KERNELS
#undef SCANLINE_SPRITE_KERNELS
#else
#define SCANLINE_SPRITE_KERNELS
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

/// Returns a function that picks from two vectors laid end to end. The indices must lie less than
/// a vector on from `least`, so that no two texels that are wanted have the same lane.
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
               Pixels first, Pixels second, Pixels third) HWY_ATTR {
        return hn::IfThenElse(near, pick(first, second), pick(second, third));
    };
}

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

/// Filters a sprite bilinearly down the vector at `x`. `shade` changes each row of texels once it
/// is filtered across, which leaves it in 64ths, and `put(target, channels)` lays each row of
/// pixels on.
template <typename Shade, typename Put>
HWY_INLINE void sampleDown(const Sampling& sampling, const Box& origin, const Stroke& stroke, int x,
                           const Band& band, Shade shade, Put put) {
    constexpr auto mostTexelRows = static_cast<std::size_t>(bandRows * longestStep) + 2;
    const MipLevel& level = *sampling.level;
    const std::int32_t step = sampling.step;
    const std::int32_t u = sampling.u + (x - origin.left) * step;
    const std::int32_t v = sampling.v + (stroke.top - origin.top) * step;
    const int firstRow = v >> 16;
    const int rows = ((v + (stroke.bottom - 1 - stroke.top) * step) >> 16) + 2 - firstRow;

    const Descent descent(v & 0xffff, step);
    const int start = (u >> 16) & -lanes; // of the first whole vector of texels
    const int skipped = (u >> 16) - start;
    const Ints places = hn::Add(hn::Mul(hn::Iota(intTag, 0), hn::Set(intTag, step)),
                                hn::Set(intTag, u - start * texelUnit));
    const Ints indices = hn::ShiftRight<16>(places);
    const Ints following = hn::Add(indices, hn::Set(intTag, 1));
    const Pixels share =
        hn::BitCast(pixelTag, hn::ShiftRight<10>(hn::Add(hn::And(places, hn::Set(intTag, 0xffff)),
                                                         hn::Set(intTag, 512))));
    const Pixels across =
        inBoth<Half::Lower>(hn::Or(hn::ShiftLeft<8>(share), hn::Sub(hn::Set(pixelTag, 64), share)));

    std::array<Channels, mostTexelRows> filtered; // NOLINT(cppcoreguidelines-pro-type-member-init):
                                                  // clearing it would take longer than the painting
    const MipLevel::Tile* tiles = level.tiles.data();
    const auto texelsAt = [&](const std::uint32_t* map, int vector) HWY_ATTR {
        const int texel = (start & (MipLevel::tileWidth - 1)) + vector * lanes;
        return hn::Load(pixelTag,
                        &tiles[map[texel / MipLevel::tileWidth]]
                             .texels[static_cast<std::size_t>(texel % MipLevel::tileWidth)]);
    };
    const auto filterAcross = [&](auto pick) HWY_ATTR {
        const std::ptrdiff_t down = level.tilesAcross;
        const std::uint32_t* map = level.row(firstRow) + (start >> MipLevel::tileShift);
        for (Channels& row : std::span(filtered).first(static_cast<std::size_t>(rows))) {
            hwy::Prefetch(&tiles[map[tilesAhead]]);
            const auto [left, right] = pick(map);
            row = shade(Channels{weighBytes(hn::Or(evenOf(left), raised(right)), across),
                                 weighBytes(hn::Or(oddOf(left), upperBytesOf(right)), across)});
            map += down;
        }
    };
    if (step <= texelUnit) {
        const auto pickLeft = pickerOf(indices, skipped);
        const auto pickRight = pickerOf(following, skipped + 1);
        filterAcross([&](const std::uint32_t* map) HWY_ATTR {
            const Pixels first = texelsAt(map, 0);
            const Pixels second = texelsAt(map, 1);
            return std::pair(pickLeft(first, second), pickRight(first, second));
        });
    } else {
        const auto pickLeft = widePickerOf(indices, skipped);
        const auto pickRight = widePickerOf(following, skipped);
        filterAcross([&](const std::uint32_t* map) HWY_ATTR {
            // Such strokes advance by more than a tile each.
            hwy::Prefetch(&tiles[map[tilesAhead + 1]]);
            const Pixels first = texelsAt(map, 0);
            const Pixels second = texelsAt(map, 1);
            const Pixels third = texelsAt(map, 2);
            return std::pair(pickLeft(first, second, third), pickRight(first, second, third));
        });
    }

    Pixel* target = band.row(stroke.top) + x;
    const std::ptrdiff_t stride = band.stride;
    const auto height = static_cast<std::size_t>(stroke.bottom - stroke.top);
    for (std::size_t y = 0; y < height; ++y, target += stride) {
        const auto* above = reinterpret_cast<const Channels*>(
            reinterpret_cast<const char*>(filtered.data()) + descent.offsets[y]);
        const Pixels down = hn::Set(pixelTag, descent.fractions[y]);
        put(target, Channels{between(above[0].even, above[1].even, down),
                             between(above[0].odd, above[1].odd, down)});
    }
}

/// Each stroke fetches texels for those to its right. This does it for one with none to its left.
HWY_INLINE void fetchTexels(const Sampling& sampling, const Box& origin, const Stroke& stroke) {
    const MipLevel& level = *sampling.level;
    const auto rowAt = [&](int y) {
        return (sampling.v + (y - origin.top) * sampling.step) >> 16;
    };
    const int column =
        (sampling.u + (stroke.left - origin.left) * sampling.step) >> (16 + MipLevel::tileShift);
    for (int row = rowAt(stroke.top); row < rowAt(stroke.bottom - 1) + 2; ++row) {
        for (const std::uint32_t tile : std::span(level.row(row) + column, tilesAhead)) {
            hwy::Prefetch(&level.tiles[tile]);
        }
    }
}

HWY_INLINE Pixels packed(const Channels& channels) {
    return hn::Or(channels.even, raised(channels.odd));
}

HWY_INLINE void paintStroke(const Blit& blit, const Box& origin, const Stroke& stroke, int x,
                            const Band& band) {
    // Beside the sprite's box the gain is nothing.
    const auto inside = hn::RebindMask(pixelTag, lanesBetween(x, origin.left, origin.right));
    const Pixels gain = hn::IfThenElseZero(inside, hn::Set(pixelTag, blit.gain));
    const Pixels veil = hn::IfThenElseZero(inside, hn::Set(pixelTag, blit.veil));
    // As fractions, these also divide by 64.
    const auto twice = [](Pixels weights) HWY_ATTR {
        return hn::Add(weights, weights);
    };
    const Channels gains{twice(asWeights(evenOf(gain))), twice(asWeights(oddOf(gain)))};
    const Channels veils{hn::ShiftLeft<2>(evenOf(veil)), hn::ShiftLeft<2>(oddOf(veil))};
    const auto tint = [&](const Channels& texels, Channels haze) HWY_ATTR {
        return Channels{cappedSum(partOf(texels.even, gains.even), haze.even),
                        cappedSum(partOf(texels.odd, gains.odd), haze.odd)};
    };
    const auto hazeOver = [&](Pixels alphas) HWY_ATTR {
        return Channels{topOfProducts(alphas, veils.even), topOfProducts(alphas, veils.odd)};
    };
    if (stroke.kind == Stroke::Kind::SolidCell) {
        const Channels haze = hazeOver(hn::Set(pixelTag, 64 * evenBytes));
        sampleDown(
            blit.sampling, origin, stroke, x, band,
            [&](const Channels& texels) HWY_ATTR { return tint(texels, haze); },
            [](Pixel* target, const Channels& channels)
                HWY_ATTR { hn::StoreU(packed(channels), pixelTag, target); });
        return;
    }
    sampleDown(
        blit.sampling, origin, stroke, x, band,
        [&](const Channels& texels)
            HWY_ATTR { return tint(texels, hazeOver(inBoth<Half::Upper>(texels.odd))); },
        [](Pixel* target, const Channels& channels) HWY_ATTR {
            const Pixels rest = restOf(inBoth<Half::Upper>(channels.odd));
            const Pixels under = hn::LoadU(pixelTag, target);
            const Channels sum{cappedSum(channels.even, topOfProducts(raised(under), rest)),
                               cappedSum(channels.odd, topOfProducts(upperBytesOf(under), rest))};
            hn::StoreU(hn::Or(packed(sum), hn::Set(pixelTag, opaque)), pixelTag, target);
        });
}

HWY_INLINE void paintStroke(const FieldBlit& field, const Box& origin, const Stroke& stroke, int x,
                            const Band& band) {
    const Brush brush(field.colour);
    const auto inside = hn::RebindMask(floatTag, lanesBetween(x, origin.left, origin.right));
    const Floats perUnit = hn::IfThenElseZero(inside, hn::Set(floatTag, field.perUnit / 64));
    const Floats base = hn::Set(floatTag, field.base);
    sampleDown(
        field.sampling, origin, stroke, x, band,
        [](const Channels& texels) HWY_ATTR { return Channels{hn::Zero(pixelTag), texels.odd}; },
        [&](Pixel* target, const Channels& channels) HWY_ATTR {
            const Floats value =
                hn::ConvertTo(floatTag, hn::BitCast(intTag, hn::ShiftRight<16>(channels.odd)));
            brush.cover(target, saturated(hn::Add(hn::Mul(value, perUnit), base)));
        });
}

template <typename Form>
void paintCell(const Form& form, const Box& origin, const Stroke& stroke, const Band& band) {
    for (int x = std::max(stroke.left, origin.left & -lanes);
         x < std::min(stroke.left + cellWidth, origin.right); x += lanes) {
        paintStroke(form, origin, stroke, x, band);
    }
}

} // namespace scanline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
