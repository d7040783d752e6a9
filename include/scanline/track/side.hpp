// The two sides of the road.
#pragma once

#include <array>
#include <cstdint>

namespace scanline {

enum class Side : std::uint8_t { Left, Right };

inline constexpr std::array<Side, 2> bothSides{Side::Left, Side::Right};

/// The sign of offsets on that side of the road.
constexpr double directionOf(Side side) {
    return side == Side::Left ? -1 : 1;
}

constexpr Side sideOf(double offset) {
    return offset < 0 ? Side::Left : Side::Right;
}

template <typename T>
struct BySide {
    T left{};
    T right{};

    constexpr T& operator[](Side side) { return side == Side::Left ? left : right; }
    constexpr const T& operator[](Side side) const { return side == Side::Left ? left : right; }
    [[nodiscard]] constexpr BySide swapped() const { return {right, left}; }
};

} // namespace scanline
