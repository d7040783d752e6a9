// Places on the canvas. Pixel (0, 0) covers the square from (0, 0) to (1, 1).
#pragma once

#include <algorithm>

namespace scanline {

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

struct Point {
    double x = 0;
    double y = 0;
};

struct Rect {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
};

/// Whole pixels. `right` and `bottom` are the first ones outside it.
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    [[nodiscard]] constexpr int width() const { return right - left; }
    [[nodiscard]] constexpr int height() const { return bottom - top; }
    [[nodiscard]] constexpr bool empty() const { return left >= right || top >= bottom; }

    [[nodiscard]] constexpr bool contains(int x, int y) const {
        return x >= left && x < right && y >= top && y < bottom;
    }

    bool operator==(const Box&) const = default;
};

constexpr Box boxOf(Size size) {
    return {0, 0, size.width, size.height};
}

constexpr Box intersection(const Box& first, const Box& second) {
    return {std::max(first.left, second.left), std::max(first.top, second.top),
            std::min(first.right, second.right), std::min(first.bottom, second.bottom)};
}

constexpr Box enclosing(const Box& first, const Box& second) {
    return {std::min(first.left, second.left), std::min(first.top, second.top),
            std::max(first.right, second.right), std::max(first.bottom, second.bottom)};
}

/// The pixels of `clip` that a rectangle touches, however far outside it reaches.
constexpr Box touched(const Rect& rect, const Box& clip) {
    if (clip.empty()) {
        return {};
    }
    const auto within = [](double value, int low, int high) {
        return static_cast<int>(std::clamp<double>(value, low, high));
    };
    constexpr double upwards = 0.9999;
    return {within(rect.left, clip.left, clip.right), within(rect.top, clip.top, clip.bottom),
            within(rect.right + upwards, clip.left, clip.right),
            within(rect.bottom + upwards, clip.top, clip.bottom)};
}

} // namespace scanline
