// The measures that every road shares, in metres.
#pragma once

#include <cstddef>

namespace scanline::layout {

constexpr int laneCount = 3;
constexpr double laneWidth = 4.4;
constexpr double halfWidth = laneCount * laneWidth / 2;
constexpr double kerbEdge = halfWidth + 1;
constexpr double tunnelWall = 8.4;
constexpr double guardRail = 10.8;
constexpr double fence = 27;

constexpr double laneOffset(int lane) {
    return (lane + 0.5) * laneWidth - halfWidth;
}

constexpr std::size_t gridSlots = 8;

struct GridSlot {
    double distance;
    double offset;
};

/// Where a car's middle stands before the start. Slot 0 is pole position.
constexpr GridSlot gridSlot(std::size_t slot) {
    return {-8 - 6 * static_cast<double>(slot), slot % 2 == 0 ? -2.9 : 2.9};
}

} // namespace scanline::layout
