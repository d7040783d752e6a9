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

/// How far to its right a stroke fetches texels, in lines of the cache.
constexpr std::ptrdiff_t linesAhead = 3;
constexpr std::ptrdiff_t lineTexels = 16;

struct Channels {
    Pixels even;
    Pixels odd;
};

/// Returns a function that picks lanes by their indices from two vectors laid end to end.
HWY_INLINE auto pickerOf(Ints indices) {
    const Ints within = hn::And(indices, hn::Set(intTag, lanes - 1));
    return [order = hn::IndicesFromVec(pixelTag, within),
            inFirst = hn::RebindMask(pixelTag, hn::Eq(indices, within))](Pixels first,
                                                                         Pixels second) HWY_ATTR {
        return hn::IfThenElse(inFirst, hn::TableLookupLanes(first, order),
                              hn::TableLookupLanes(second, order));
    };
}

/// Filters a sprite bilinearly down the vector at `x`. `shade` changes each row of texels once it
/// is filtered across, and `put(target, channels)` lays each row of pixels on.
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

    const Ints places =
        hn::Add(hn::Mul(hn::Iota(intTag, 0), hn::Set(intTag, step)), hn::Set(intTag, u & 0xffff));
    const Ints indices = hn::ShiftRight<16>(places);
    const Pixels across = inBothHalves(
        hn::BitCast(pixelTag, hn::And(hn::ShiftRight<1>(places), hn::Set(intTag, 0x7fff))));

    std::array<Channels, mostTexelRows> filtered; // NOLINT(cppcoreguidelines-pro-type-member-init):
                                                  // clearing it would take longer than the painting
    const auto filterAcross = [&](auto pick) HWY_ATTR {
        const Pixel* column = level.texels.data();
        const std::uint32_t* start = &level.rowStarts[static_cast<std::size_t>(firstRow)];
        for (Channels& row : std::span(filtered).first(static_cast<std::size_t>(rows))) {
            const Pixel* texels = column + *start++ + (u >> 16);
            hwy::Prefetch(texels + linesAhead * lineTexels);
            const auto [left, right] = pick(texels);
            row = shade(Channels{between(evenOf(left), evenOf(right), across),
                                 between(oddOf(left), oddOf(right), across)});
        }
    };
    if (step <= texelUnit) {
        const auto order = hn::IndicesFromVec(pixelTag, indices);
        filterAcross([&](const Pixel* texels) HWY_ATTR {
            return std::pair(hn::TableLookupLanes(hn::LoadU(pixelTag, texels), order),
                             hn::TableLookupLanes(hn::LoadU(pixelTag, texels + 1), order));
        });
    } else {
        const auto pickLeft = pickerOf(indices);
        const auto pickRight = pickerOf(hn::Add(indices, hn::Set(intTag, 1)));
        filterAcross([&](const Pixel* texels) HWY_ATTR {
            // Such strokes advance by more than a line each.
            hwy::Prefetch(texels + (linesAhead + 1) * lineTexels);
            const Pixels first = hn::LoadU(pixelTag, texels);
            const Pixels second = hn::LoadU(pixelTag, texels + lanes);
            return std::pair(pickLeft(first, second), pickRight(first, second));
        });
    }

    Pixel* target = band.row(stroke.top) + x;
    const std::ptrdiff_t stride = band.stride;
    auto place = static_cast<Pixel>(v & 0xffff);
    for (int left = stroke.bottom - stroke.top; left > 0; --left) {
        const Channels& above = filtered[place >> 16U];
        const Channels& below = filtered[(place >> 16U) + 1];
        const Pixels down = hn::Set(pixelTag, (place >> 1U & 0x7fffU) * 0x10001U);
        put(target,
            Channels{between(above.even, below.even, down), between(above.odd, below.odd, down)});
        target += stride;
        place += static_cast<Pixel>(step);
    }
}

/// Each stroke fetches texels for those to its right. This does it for one with none to its left.
HWY_INLINE void fetchTexels(const Sampling& sampling, const Box& origin, const Stroke& stroke) {
    const MipLevel& level = *sampling.level;
    const auto rowAt = [&](int y) {
        return static_cast<std::size_t>((sampling.v + (y - origin.top) * sampling.step) >> 16);
    };
    const Pixel* column =
        level.texels.data() + ((sampling.u + (stroke.left - origin.left) * sampling.step) >> 16);
    for (std::size_t row = rowAt(stroke.top); row < rowAt(stroke.bottom - 1) + 2; ++row) {
        for (std::ptrdiff_t line = 0; line < linesAhead; ++line) {
            hwy::Prefetch(column + level.rowStarts[row] + line * lineTexels);
        }
    }
}

HWY_INLINE Pixels alphasOf(const Channels& channels) {
    return inBothHalves(hn::ShiftRight<16>(channels.odd));
}

HWY_INLINE Pixels packed(const Channels& channels) {
    return hn::Or(channels.even, hn::ShiftLeft<8>(channels.odd));
}

HWY_INLINE void paintStroke(const Blit& blit, const Box& origin, const Stroke& stroke, int x,
                            const Band& band) {
    // Beside the sprite's box the gain is nothing.
    const auto inside = hn::RebindMask(pixelTag, lanesBetween(x, origin.left, origin.right));
    const Pixels gain = hn::IfThenElseZero(inside, hn::Set(pixelTag, blit.gain));
    const Pixels veil = hn::IfThenElseZero(inside, hn::Set(pixelTag, blit.veil));
    const Channels gains{asWeights(evenOf(gain)), asWeights(oddOf(gain))};
    const Channels veils{evenOf(veil), oddOf(veil)};
    const auto tint = [&](const Channels& texels, Channels haze) HWY_ATTR {
        return Channels{oddOf(hn::Add(timesHalves(texels.even, gains.even), haze.even)),
                        oddOf(hn::Add(timesHalves(texels.odd, gains.odd), haze.odd))};
    };
    const auto hazeOver = [&](Pixels alphas) HWY_ATTR {
        return Channels{timesHalves(alphas, veils.even), timesHalves(alphas, veils.odd)};
    };
    if (stroke.solid) {
        const Channels haze = hazeOver(hn::Set(pixelTag, evenBytes));
        sampleDown(
            blit.sampling, origin, stroke, x, band,
            [&](const Channels& texels) HWY_ATTR { return tint(texels, haze); },
            [](Pixel* target, const Channels& channels)
                HWY_ATTR { hn::StoreU(packed(channels), pixelTag, target); });
        return;
    }
    sampleDown(
        blit.sampling, origin, stroke, x, band,
        [&](const Channels& texels) HWY_ATTR { return tint(texels, hazeOver(alphasOf(texels))); },
        [](Pixel* target, const Channels& channels) HWY_ATTR {
            const Pixels rest = restOf(alphasOf(channels));
            const Pixels under = hn::LoadU(pixelTag, target);
            const Pixels shown =
                fromSums(timesHalves(evenOf(under), rest), timesHalves(oddOf(under), rest));
            hn::StoreU(hn::Or(hn::Add(packed(channels), shown), hn::Set(pixelTag, opaque)),
                       pixelTag, target);
        });
}

HWY_INLINE void paintStroke(const FieldBlit& field, const Box& origin, const Stroke& stroke, int x,
                            const Band& band) {
    const Brush brush(field.colour);
    const auto inside = hn::RebindMask(floatTag, lanesBetween(x, origin.left, origin.right));
    const Floats perUnit = hn::IfThenElseZero(inside, hn::Set(floatTag, field.perUnit));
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
