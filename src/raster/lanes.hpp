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

enum class Half : std::uint8_t { Lower, Upper };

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

HWY_INLINE Pixels topOfProducts(Pixels halves, Pixels factors) {
    return byHalves(halves, factors, factors, [](int value, int factor, int) {
        return static_cast<unsigned>(value) * static_cast<unsigned>(factor) >> 16U;
    });
}

HWY_INLINE Pixels cappedSum(Pixels first, Pixels second) {
    return byHalves(first, second, second,
                    [](int one, int other, int) { return std::min(one + other, 0xff); });
}

HWY_INLINE Pixels partOf(Pixels halves, Pixels fractions) {
    return between(hn::Zero(pixelTag), halves, fractions);
}

HWY_INLINE Pixels raised(Pixels pixels) {
    return hn::AndNot(hn::Set(pixelTag, evenBytes), hn::ShiftLeft<8>(pixels));
}

template <Half Which>
HWY_INLINE Pixels inBoth(Pixels halves) {
    return hn::Set(pixelTag,
                   (hn::GetLane(halves) >> (Which == Half::Upper ? 16U : 0U) & 0xffffU) * 0x10001U);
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

/// The upper 16 bits of each product.
HWY_INLINE Pixels topOfProducts(Pixels halves, Pixels factors) {
    return hn::BitCast(pixelTag,
                       hn::MulHigh(hn::BitCast(halfTag, halves), hn::BitCast(halfTag, factors)));
}

/// Rounding can take a sum of channels just past 255.
HWY_INLINE Pixels cappedSum(Pixels first, Pixels second) {
    const hn::Repartition<std::uint8_t, decltype(pixelTag)> byteTag;
    return hn::BitCast(pixelTag,
                       hn::SaturatedAdd(hn::BitCast(byteTag, first), hn::BitCast(byteTag, second)));
}

/// It rounds to the nearest.
HWY_INLINE Pixels partOf(Pixels halves, Pixels fractions) {
    return hn::BitCast(pixelTag, hn::MulFixedPoint15(hn::BitCast(signedHalfTag, halves),
                                                     hn::BitCast(signedHalfTag, fractions)));
}

/// The even bytes, moved up to where the odd ones were.
HWY_INLINE Pixels raised(Pixels pixels) {
    return hn::BitCast(pixelTag, hn::ShiftLeft<8>(hn::BitCast(halfTag, pixels)));
}

/// One half of each lane, copied over the other.
template <Half Which>
HWY_INLINE Pixels inBoth(Pixels halves) {
    constexpr Pixel first = Which == Half::Upper ? 0x03020302 : 0x01000100;
    constexpr Pixel next = 0x04040404;
    alignas(16) static constexpr std::array bytes{first, first + next, first + 2 * next,
                                                  first + 3 * next};
    return hn::TableLookupBytes(halves, hn::LoadDup128(pixelTag, bytes.data()));
}

HWY_INLINE Pixels oddOf(Pixels pixels) {
    return hn::BitCast(pixelTag, hn::ShiftRight<8>(hn::BitCast(halfTag, pixels)));
}
#endif

HWY_INLINE Pixels evenOf(Pixels pixels) {
    return hn::And(pixels, hn::Set(pixelTag, evenBytes));
}

/// The odd bytes, left where they are.
HWY_INLINE Pixels upperBytesOf(Pixels pixels) {
    return hn::AndNot(hn::Set(pixelTag, evenBytes), pixels);
}

/// Sums the two bytes of each half, by two weights that add up to 64. Debian's Highway has no name
/// for the instruction.
HWY_INLINE Pixels weighBytes(Pixels pairs, Pixels weights) {
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX3_DL
    return {_mm512_maddubs_epi16(pairs.raw, weights.raw)};
#elif HWY_TARGET == HWY_AVX2
    return {_mm256_maddubs_epi16(pairs.raw, weights.raw)};
#else
    return hn::Add(timesHalves(evenOf(pairs), evenOf(weights)),
                   timesHalves(oddOf(pairs), oddOf(weights)));
#endif
}

HWY_INLINE Pixels restOf(Pixels weights) {
    return hn::Sub(hn::Set(pixelTag, wholeWeight * 0x10001U), weights);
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

} // namespace scanline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
