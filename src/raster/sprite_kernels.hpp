// Paints the strokes of sprites and of type. Highway includes this once for each instruction set.
#if defined(SCANLINE_SPRITE_KERNELS) == defined(HWY_TARGET_TOGGLE)
#ifdef SCANLINE_SPRITE_KERNELS
#undef SCANLINE_SPRITE_KERNELS
#else
#define SCANLINE_SPRITE_KERNELS
#endif

#include "brush.hpp"
#include "sampler.hpp"

HWY_BEFORE_NAMESPACE();
namespace scanline::HWY_NAMESPACE {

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
            hn::StoreU(packed(sum), pixelTag, target);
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
