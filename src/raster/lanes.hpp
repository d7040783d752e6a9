// Arithmetic on a vector of pixels. Highway includes this once for each instruction set.
#if defined(SCANLINE_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef SCANLINE_LANES
#undef SCANLINE_LANES
#else
#define SCANLINE_LANES
#endif

#include "kernels.hpp"

#include <hwy/highway.h>

#include <array>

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

constexpr hn::Repartition<std::uint8_t, decltype(pixelTag)> byteTag;
constexpr hn::Repartition<std::int16_t, decltype(pixelTag)> wordTag;
using Bytes = hn::Vec<decltype(byteTag)>;
using Words = hn::Vec<decltype(wordTag)>;

constexpr Pixel opaque = 0xff000000U;

template <typename Vector>
HWY_INLINE Bytes asBytes(Vector vector) {
    return hn::BitCast(byteTag, vector);
}

template <typename Vector>
HWY_INLINE Words asWords(Vector vector) {
    return hn::BitCast(wordTag, vector);
}

/// `fractions` are in 32768ths. It rounds to the nearest.
HWY_INLINE Words partOf(Words values, Words fractions) {
    return hn::MulFixedPoint15(values, fractions);
}

HWY_INLINE Words between(Words from, Words to, Words fractions) {
    return hn::Add(from, partOf(hn::Sub(to, from), fractions));
}

/// The same as `between` by fractions that are negated. It lets `to` be read from memory by the
/// instruction that subtracts it.
HWY_INLINE Words awayFrom(Words from, Words to, Words fractions) {
    return hn::Add(from, partOf(hn::Sub(from, to), fractions));
}

/// Each run of `Run` words, filled with the one at `Which`.
template <int Which, int Run>
HWY_INLINE Words spread(Words words) {
    alignas(16) static constexpr auto order = [] {
        std::array<std::uint8_t, 16> bytes{};
        for (int index = 0; std::uint8_t& byte : bytes) {
            byte = static_cast<std::uint8_t>(2 * (index / 2 / Run * Run + Which) + index % 2);
            ++index;
        }
        return bytes;
    }();
    return asWords(hn::TableLookupBytes(asBytes(words), hn::LoadDup128(byteTag, order.data())));
}

// Bytes may be widened to words in two ways. One takes the even and the odd ones where they stand.

HWY_INLINE Words evenOf(Pixels pixels) {
    return hn::And(asWords(pixels), hn::Set(wordTag, 0xff));
}

HWY_INLINE Words oddOf(Pixels pixels) {
    return asWords(
        hn::ShiftRight<8>(hn::BitCast(hn::RebindToUnsigned<decltype(wordTag)>(), pixels)));
}

HWY_INLINE Pixels joined(Words even, Words odd) {
    return hn::BitCast(pixelTag, hn::Or(even, hn::ShiftLeft<8>(odd)));
}

/// The other keeps each pixel's four channels together. Of every four pixels, the first two go to
/// one vector and the last two to the other.
struct Channels {
    Words first;
    Words last;
};

HWY_INLINE Channels awayFrom(const Channels& from, const Channels& to, Words fractions) {
    return {awayFrom(from.first, to.first, fractions), awayFrom(from.last, to.last, fractions)};
}

/// Sets each byte of `lower` beside the same byte of `upper`.
HWY_INLINE Channels paired(Pixels lower, Pixels upper) {
    return {asWords(hn::InterleaveLower(byteTag, asBytes(lower), asBytes(upper))),
            asWords(hn::InterleaveUpper(byteTag, asBytes(lower), asBytes(upper)))};
}

// Debian's Highway has no names for these two instructions:
// - `weighBytes` sums the two bytes of each word, each times a signed byte of `weights`;
// - `packed` turns channels back into pixels, and holds them from 0 to 255.
#if HWY_TARGET == HWY_AVX3
HWY_INLINE Words weighBytes(Words pairs, Words weights) {
    return {_mm512_maddubs_epi16(pairs.raw, weights.raw)};
}
HWY_INLINE Pixels packed(const Channels& channels) {
    return {_mm512_packus_epi16(channels.first.raw, channels.last.raw)};
}
#elif HWY_TARGET == HWY_AVX2
HWY_INLINE Words weighBytes(Words pairs, Words weights) {
    return {_mm256_maddubs_epi16(pairs.raw, weights.raw)};
}
HWY_INLINE Pixels packed(const Channels& channels) {
    return {_mm256_packus_epi16(channels.first.raw, channels.last.raw)};
}
#else
HWY_INLINE Words weighBytes(Words pairs, Words weights) {
    const Pixels bytes = hn::BitCast(pixelTag, pairs);
    return hn::Add(hn::Mul(evenOf(bytes), hn::ShiftRight<8>(hn::ShiftLeft<8>(weights))),
                   hn::Mul(oddOf(bytes), hn::ShiftRight<8>(weights)));
}
HWY_INLINE Pixels packed(const Channels& channels) {
    static_assert(lanes == 4);
    const hn::Half<decltype(byteTag)> halfTag;
    return hn::BitCast(pixelTag, hn::Combine(byteTag, hn::DemoteTo(halfTag, channels.last),
                                             hn::DemoteTo(halfTag, channels.first)));
}
#endif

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
