// Four numbers that are worked on at once, for the sums that a frame does by the thousand.
#pragma once

#include <bit>
#include <cstdint>

namespace scanline {

using Float4 [[gnu::vector_size(16)]] = float;
using Int4 [[gnu::vector_size(16)]] = int;
using Short4 [[gnu::vector_size(8)]] = std::int16_t;

template <typename Vector>
Vector greatestOf(Vector first, Vector second) {
    return first > second ? first : second;
}

/// What is not a number comes out as `low`.
inline Float4 clampEach(Float4 values, Float4 low, Float4 high) {
#ifdef __SSE__
    // Against constants, GCC makes eight instructions of the plain form.
    return __builtin_ia32_minps(__builtin_ia32_maxps(values, low), high);
#else
    return -greatestOf(-greatestOf(values, low), -high);
#endif
}

/// From 0 to 255, rounded down. The first is the lowest byte.
inline std::uint32_t toBytes(Float4 values) {
    const Int4 whole = __builtin_convertvector(values, Int4);
#ifdef __SSE2__
    // GCC takes the plain form apart a lane at a time.
    const auto words = __builtin_ia32_packssdw128(whole, whole);
    return static_cast<std::uint32_t>(
        std::bit_cast<Int4>(__builtin_ia32_packuswb128(words, words))[0]);
#else
    using Byte4 [[gnu::vector_size(4)]] = std::uint8_t;
    return std::bit_cast<std::uint32_t>(__builtin_convertvector(whole, Byte4));
#endif
}

} // namespace scanline
