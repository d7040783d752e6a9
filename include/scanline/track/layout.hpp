// The measures across a road, in metres.
#pragma once

#include "scanline/core/maths.hpp"

#include <cstddef>

namespace scanline {
namespace layout {

constexpr int fewestLanes = 2;
constexpr int usualLanes = 3;
constexpr int mostLanes = 6;
constexpr double laneWidth = 4.4;
constexpr double usualHalfWidth = usualLanes * laneWidth / 2;

// Outwards from the edge of the tarmac.
constexpr double kerb = 1;
constexpr double tunnelWall = 1.8;
constexpr double wall = 2.2;
constexpr double guardRail = 4.2;
constexpr double fence = 20.4;

constexpr double tunnelHeight = 7.2;

constexpr std::size_t gridSlots = 8;

struct GridSlot {
    double distance;
    double offset;
};

/// Where a car's middle stands before the start. Slot 0 is pole position.
constexpr GridSlot gridSlot(std::size_t slot) {
    return {-8 - 6 * static_cast<double>(slot), slot % 2 == 0 ? -2.9 : 2.9};
}

} // namespace layout

/// A width of tarmac, shared out equally. Lane 0 is on the left.
struct Lanes {
    int count = layout::usualLanes;
    double halfWidth = layout::usualHalfWidth;

    [[nodiscard]] constexpr double width() const { return 2 * halfWidth / count; }
    [[nodiscard]] constexpr double offsetOf(int lane) const {
        return (lane + 0.5) * width() - halfWidth;
    }
    [[nodiscard]] constexpr int nearestTo(double offset) const {
        return std::clamp(static_cast<int>((offset + halfWidth) / width()), 0, count - 1);
    }
};

} // namespace scanline
