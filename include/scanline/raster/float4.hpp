// Four numbers that are worked on at once, for the sums that a frame does by the thousand.
#pragma once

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

} // namespace scanline
