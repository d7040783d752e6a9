// A picture in memory, top row first, with no padding.
#pragma once

#include "scanline/raster/colour.hpp"
#include "scanline/raster/geometry.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace scanline {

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
    std::vector<Pixel> pixels_;
};

} // namespace scanline
