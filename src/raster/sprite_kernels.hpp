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

/// A pixel is `gain * texel + veil + clearness * (under - veil)`. This finds the first two terms,
/// and by the same sum turns alpha into clearness.
class Tinter {
public:
    HWY_INLINE explicit Tinter(const Blit& blit)
        : gain_(asWords(hn::Set(hn::Repartition<std::uint64_t, decltype(pixelTag)>(),
                                std::bit_cast<std::uint64_t>(blit.gain)))),
          lift_(paired(hn::Set(pixelTag, blit.veil), hn::Set(pixelTag, Pixel{wholeShare} << 16U))
                    .first) {}

    HWY_INLINE Channels operator()(const Neighbours& texels, Words weights) const {
        const auto [first, last] = paired(texels.left, texels.right);
        return {tint(weighBytes(first, hn::InterleaveLower(wordTag, weights, weights))),
                tint(weighBytes(last, hn::InterleaveUpper(wordTag, weights, weights)))};
    }

private:
    [[nodiscard]] HWY_INLINE Words tint(Words channels) const {
        return hn::Add(partOf(channels, gain_), lift_);
    }

    Words gain_;
    Words lift_;
};

inline HWY_NOINLINE void paintCell(const Blit& blit, const Box& origin, const Stroke& stroke,
                                   const Band& band) {
    const Sampler<Tinter> sampler(blit, origin, stroke);
    // Clearness stands where alpha was, and the canvas is always opaque.
    const auto store = [](Pixel* target, const Channels& channels) HWY_ATTR {
        hn::StoreU(hn::Or(packed(channels), hn::Set(pixelTag, opaque)), pixelTag, target);
    };
    if (stroke.kind == Stroke::Kind::SolidCell) {
        sampler.paint(band, store);
        return;
    }
    const Pixels veil = hn::Set(pixelTag, blit.veil);
    const auto through = [](Words colour, Words underAndVeil) HWY_ATTR {
        constexpr std::int16_t plusAndMinus = wholeWeight - wholeWeight * 256; // a byte each
        const Words difference = weighBytes(underAndVeil, hn::Set(wordTag, plusAndMinus));
        return hn::Add(colour, partOf(difference, spread<3, 4>(colour)));
    };
    sampler.paint(band, [&](Pixel* target, const Channels& over) HWY_ATTR {
        const auto [first, last] = paired(hn::LoadU(pixelTag, target), veil);
        store(target, {through(over.first, first), through(over.last, last)});
    });
}

/// A field's distances are in its alpha. They come out as whole lanes.
struct DistanceFilter {
    explicit DistanceFilter(const FieldBlit& /*field*/) {}

    HWY_INLINE Words operator()(const Neighbours& texels, Words weights) const {
        const Pixels alphas = hn::Or(hn::ShiftRight<24>(texels.left),
                                     hn::ShiftLeft<8>(hn::ShiftRight<24>(texels.right)));
        return weighBytes(asWords(alphas), weights);
    }
};

inline HWY_NOINLINE void paintCell(const FieldBlit& field, const Box& origin, const Stroke& stroke,
                                   const Band& band) {
    const Sampler<DistanceFilter> sampler(field, origin, stroke);
    const Brush brush(field.colour);
    const Floats perUnit = hn::Set(floatTag, field.perUnit / wholeWeight);
    const Floats base = hn::Set(floatTag, field.base);
    sampler.paint(band, [&](Pixel* target, Words distances) HWY_ATTR {
        const Floats distance = hn::ConvertTo(floatTag, hn::BitCast(intTag, distances));
        brush.cover(target, saturated(hn::Add(hn::Mul(distance, perUnit), base)));
    });
}

} // namespace scanline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
