#include "scanline/content/heap.hpp"

#include <malloc.h>

namespace scanline {

void tuneHeap() {
    // Left to itself, malloc raises this once a large block is freed, and then keeps such blocks.
    // Any lower, and loading maps and unmaps its scratch rows.
    mallopt(M_MMAP_THRESHOLD, 1 << 20); // NOLINT(concurrency-mt-unsafe): there is one thread yet
}

void trimHeap() {
    malloc_trim(0);
}

} // namespace scanline
