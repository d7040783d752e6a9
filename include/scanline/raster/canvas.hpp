// A picture in memory, top row first, with no padding.
#pragma once

#include "scanline/raster/colour.hpp"
#include "scanline/raster/geometry.hpp"

#include <cstddef>
#include <new>
#include <span>
#include <vector>

namespace scanline {

/// Its memory begins on a line of the cache.
template <typename T>
struct LineAllocator {
    using value_type = T; // NOLINT(readability-identifier-naming): the standard names it
    static constexpr std::align_val_t line{64};

    T* allocate(std::size_t count) {
        return static_cast<T*>(::operator new(count * sizeof(T), line));
    }
    void deallocate(T* memory, std::size_t /*count*/) { ::operator delete(memory, line); }
    bool operator==(const LineAllocator&) const = default;
};

class Canvas {
public:
    explicit Canvas(Size size = {})
        : size_(size),
          pixels_(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height)) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] std::span<Pixel> pixels() { return pixels_; }
    [[nodiscard]] std::span<const Pixel> pixels() const { return pixels_; }

    [[nodiscard]] Pixel& at(int x, int y) { return pixels_[indexOf(x, y)]; }
    [[nodiscard]] const Pixel& at(int x, int y) const { return pixels_[indexOf(x, y)]; }

    bool operator==(const Canvas&) const = default;

private:
    [[nodiscard]] std::size_t indexOf(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(size_.width) +
               static_cast<std::size_t>(x);
    }

    Size size_;
    std::vector<Pixel, LineAllocator<Pixel>> pixels_;
};

} // namespace scanline
