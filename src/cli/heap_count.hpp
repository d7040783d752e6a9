// Counts the program's heap allocations, for the benchmark.
#pragma once

#include <cstddef>

namespace scanline {

/// On all threads, since the program began.
std::size_t allocationsSoFar();

} // namespace scanline
