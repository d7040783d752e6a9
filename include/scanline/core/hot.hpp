// Marks the few functions outside the painting kernels that a frame spends long in.
#pragma once

// Each is built twice, with all that it calls, and the loader picks the one that suits the
// processor. Sums are never fused, so both give the same numbers. Clang cannot flatten such a
// function.
#if defined(__x86_64__) && !defined(__clang__)
#define SCANLINE_HOT [[gnu::flatten, gnu::target_clones("arch=x86-64-v3", "default")]]
#else
#define SCANLINE_HOT
#endif
