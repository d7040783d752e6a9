// What each kind of ground does to a car.
#pragma once

#include "scanline/track/feature.hpp"

namespace scanline {

/// What is under the tyres.
struct Going {
    double grip = 1; ///< share of that on dry tarmac
    double drag = 0; ///< share of speed lost per second
};

/// For a car that fares so on grass. Nothing drives in a pit, so that counts as tarmac.
constexpr Going goingOn(Surface surface, Going grass) {
    constexpr double iceGrip = 0.3;
    // As multiples of grass, in the order of Surface.
    constexpr std::array<Going, 5> loose{{{1, 1}, {0.95, 1.3}, {0.9, 1.5}, {0.75, 1}, {1.25, 0.6}}};
    if (surface >= Surface::Tarmac) {
        return {surface == Surface::Ice ? iceGrip : 1, 0};
    }
    const Going& going = loose.at(static_cast<std::size_t>(surface));
    return {grass.grip * going.grip, grass.drag * going.drag};
}

} // namespace scanline
