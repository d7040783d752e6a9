// Has glibc give back the memory of art that is no longer shown.
#pragma once

namespace scanline {

/// To be called while there is still only one thread.
void tuneHeap();

/// To be called once a circuit's art is freed, which leaves holes all over the heap.
void trimHeap();

} // namespace scanline
