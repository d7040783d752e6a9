// The tests in tests/stress have a short form, and a long one that scripts/stress asks for.
#pragma once

#include <cstdlib>

namespace scanline::test {

inline int shortOrLong(int usual, int stressed) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets any
    return std::getenv("SCANLINE_STRESS") != nullptr ? stressed : usual;
}

} // namespace scanline::test
