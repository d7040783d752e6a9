#include "heap_count.hpp"

#include <atomic>
#include <cstdlib>
#include <new>
#include <utility>

namespace scanline {
namespace {

std::atomic<std::size_t>& allocations() {
    static std::atomic<std::size_t> count = 0;
    return count;
}

} // namespace

std::size_t allocationsSoFar() {
    return allocations();
}

} // namespace scanline

// The standard library's forms for arrays come here too. AddressSanitizer must keep its own.
#ifndef SCANLINE_SANITIZED
void* operator new(std::size_t size) {
    scanline::allocations().fetch_add(1, std::memory_order_relaxed);
    void* memory = std::malloc(size);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void* operator new(std::size_t size, std::align_val_t alignment) {
    scanline::allocations().fetch_add(1, std::memory_order_relaxed);
    const std::size_t unit = std::to_underlying(alignment); // the size must be a multiple of it
    void* memory = std::aligned_alloc(unit, (size + unit - 1) / unit * unit);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    std::free(memory);
}
#endif
