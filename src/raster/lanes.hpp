// Arithmetic on a vector of pixels. Highway includes this once for each instruction set.
#if defined(SCANLINE_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef SCANLINE_LANES
#undef SCANLINE_LANES
#else
#define SCANLINE_LANES
#endif

#include "kernels.hpp"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace scanline::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<Pixel, cellWidth> pixelTag;
constexpr hn::RebindToSigned<decltype(pixelTag)> intTag;
constexpr hn::RebindToFloat<decltype(pixelTag)> floatTag;
using Pixels = hn::Vec<decltype(pixelTag)>;
using Ints = hn::Vec<decltype(intTag)>;
using Floats = hn::Vec<decltype(floatTag)>;
constexpr int lanes = static_cast<int>(hn::MaxLanes(pixelTag));

constexpr Pixel evenBytes = 0x00ff00ffU;
constexpr Pixel opaque = 0xff000000U;
constexpr Pixel wholeWeight = 256;

// Channels are worked on two at a time, each in one half of a lane: red with blue, and green with
// alpha. A weight, from 0 to 256, stands in both halves, and so does a fraction, in 32768ths.

#if HWY_TARGET == HWY_SCALAR
template <typename Operation>
HWY_INLINE Pixels byHalves(Pixels first, Pixels second, Pixels third, Operation operation) {
    const auto half = [&](unsigned shift) {
        const auto of = [shift](Pixels halves) {
            return static_cast<int>(hn::GetLane(halves) >> shift & 0xffffU);
        };
        return (static_cast<Pixel>(operation(of(first), of(second), of(third))) & 0xffffU) << shift;
    };
    return hn::Set(pixelTag, half(0) | half(16));
}

HWY_INLINE Pixels timesHalves(Pixels halves, Pixels weights) {
    return byHalves(halves, weights, weights,
                    [](int value, int weight, int) { return value * weight; });
}

HWY_INLINE Pixels between(Pixels from, Pixels to, Pixels fractions) {
    return byHalves(from, to, fractions, [](int start, int end, int fraction) {
        return start + (((end - start) * fraction + 0x4000) >> 15);
    });
}

HWY_INLINE Pixels oddOf(Pixels pixels) {
    return hn::And(hn::ShiftRight<8>(pixels), hn::Set(pixelTag, evenBytes));
}
#else
constexpr hn::Repartition<std::uint16_t, decltype(pixelTag)> halfTag;
constexpr hn::Repartition<std::int16_t, decltype(pixelTag)> signedHalfTag;

HWY_INLINE Pixels timesHalves(Pixels halves, Pixels weights) {
    return hn::BitCast(pixelTag,
                       hn::Mul(hn::BitCast(halfTag, halves), hn::BitCast(halfTag, weights)));
}

HWY_INLINE Pixels between(Pixels from, Pixels to, Pixels fractions) {
    const auto start = hn::BitCast(signedHalfTag, from);
    return hn::BitCast(
        pixelTag, hn::Add(start, hn::MulFixedPoint15(hn::Sub(hn::BitCast(signedHalfTag, to), start),
                                                     hn::BitCast(signedHalfTag, fractions))));
}

HWY_INLINE Pixels oddOf(Pixels pixels) {
    return hn::BitCast(pixelTag, hn::ShiftRight<8>(hn::BitCast(halfTag, pixels)));
}
#endif

HWY_INLINE Pixels evenOf(Pixels pixels) {
    return hn::And(pixels, hn::Set(pixelTag, evenBytes));
}

HWY_INLINE Pixels inBothHalves(Pixels weight) {
    return hn::Or(weight, hn::ShiftLeft<16>(weight));
}

HWY_INLINE Pixels restOf(Pixels weights) {
    return hn::Sub(inBothHalves(hn::Set(pixelTag, wholeWeight)), weights);
}

/// Pixels from weighted sums of their even and their odd channels.
HWY_INLINE Pixels fromSums(Pixels even, Pixels odd) {
    return hn::Or(oddOf(even), hn::AndNot(hn::Set(pixelTag, evenBytes), odd));
}

/// Stretches bytes, 0 to 255, into weights.
HWY_INLINE Pixels asWeights(Pixels halves) {
    return hn::Add(halves, hn::And(hn::ShiftRight<7>(halves), hn::Set(pixelTag, 0x00010001U)));
}

HWY_INLINE Floats saturated(Floats value) {
    return hn::Min(hn::Max(value, hn::Zero(floatTag)), hn::Set(floatTag, 1));
}

HWY_INLINE Ints countingFrom(int first) {
    return hn::Add(hn::Iota(intTag, 0), hn::Set(intTag, first));
}

/// Which lanes of the vector at `x` are from `left` up to `right`.
HWY_INLINE auto lanesBetween(int x, int left, int right) {
    return hn::And(hn::Gt(countingFrom(x), hn::Set(intTag, left - 1)),
                   hn::Lt(countingFrom(x), hn::Set(intTag, right)));
}

/// One flat colour, and the means to lay it on.
class Brush {
public:
    explicit Brush(Pixel colour)
        : solid_(colour | opaque), weight_(alphaOf(colour) + (alphaOf(colour) >> 7U)) {}

    /// `coverage` is from 0 to 1.
    HWY_INLINE void cover(Pixel* target, Floats coverage) const {
        lay(target,
            hn::BitCast(
                pixelTag,
                hn::ConvertTo(intTag,
                              hn::Mul(coverage, hn::Set(floatTag, static_cast<float>(weight_))))));
    }

    /// Paints from `left` to `right`. Between the inner bounds `coverageAt` is known to be whole.
    template <typename Coverage>
    HWY_INLINE void paintRow(Pixel* row, int left, int right, int innerLeft, int innerRight,
                             Coverage coverageAt) const {
        const auto paintEdge = [&](int x) HWY_ATTR {
            cover(row + x,
                  hn::IfThenElseZero(hn::RebindMask(floatTag, lanesBetween(x, left, right)),
                                     coverageAt(hn::ConvertTo(floatTag, countingFrom(x)))));
        };
        if (right - left <= lanes) {
            // One vector will do, if it may be out of step with the others.
            paintEdge(std::min(left, std::max(0, right - 1) & -lanes));
            return;
        }
        int x = left & -lanes;
        for (; x < std::min(std::max(innerLeft, left), right); x += lanes) {
            paintEdge(x);
        }
        const int lastWhole = std::min(innerRight, right) - lanes;
        if (weight_ == wholeWeight) {
            for (; x <= lastWhole; x += lanes) {
                hn::StoreU(hn::Set(pixelTag, solid_), pixelTag, row + x);
            }
        }
        for (; x <= lastWhole; x += lanes) {
            lay(row + x, hn::Set(pixelTag, weight_));
        }
        for (; x < right; x += lanes) {
            paintEdge(x);
        }
    }

private:
    HWY_INLINE void lay(Pixel* target, Pixels weight) const {
        const Pixels under = hn::LoadU(pixelTag, target);
        const Pixels over = hn::Set(pixelTag, solid_);
        const Pixels weights = inBothHalves(weight);
        const Pixels rest = restOf(weights);
        hn::StoreU(
            fromSums(hn::Add(timesHalves(evenOf(under), rest), timesHalves(evenOf(over), weights)),
                     hn::Add(timesHalves(oddOf(under), rest), timesHalves(oddOf(over), weights))),
            pixelTag, target);
    }

    Pixel solid_;
    Pixel weight_;
};

} // namespace scanline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
