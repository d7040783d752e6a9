// The tests in tests/stress have a short form, and a long one that scripts/stress asks for.
#pragma once

#include <cstdlib>

namespace scanline::test {

inline int shortOrLong(int usual, int stressed) {
    return std::getenv("SCANLINE_STRESS") != nullptr
               ? stressed
               : usual; // NOLINT(concurrency-mt-unsafe): nothing sets any
}

} // namespace scanline::test
