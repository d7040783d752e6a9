// A circuit as its author wrote it: a list of segments.
#pragma once

#include "scanline/track/object_type.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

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
};

/// One kind of object, repeated along a segment.
struct SceneryRow {
    ObjectId object = 0;
    BySide<bool> sides{true, true};
    double every = 20; ///< metres
    double offset = 6; ///< metres from the kerb to the nearest part that a car can hit
};

struct Segment {
    double length = 0; ///< metres
    double turn = 0;   ///< degrees, positive to the right
    double rise = 0;   ///< metres
    bool tunnel = false;
    BySide<bool> water{};
    std::vector<SceneryRow> scenery{};
};

struct Circuit {
    std::string name;
    std::string theme;
    std::vector<Segment> segments;
};

} // namespace scanline
