// Ramps, flight and landing.
#pragma once

#include "scanline/sim/world.hpp"

namespace scanline {

/// Metres by which one car must be higher than another to pass over it.
constexpr double carHeight = 1.3;
/// Metres from a car's wheels to a tunnel's roof that it has hit.
constexpr double wheelsToRoof = 2.3;

/// Whether a car that flies into a tunnel here meets the hill over its mouth.
inline bool hitsLintel(const Road& road, double distance, double offset, double height) {
    constexpr double squeeze = 1; // metres by which the roof still presses it down
    return height > road.roofAt(distance, offset) - wheelsToRoof + squeeze;
}

/// Throws a car upwards at so many metres per second.
inline void toss(Car& car, double rise) {
    car.airborne = true;
    car.rise = rise;
}

/// Sets the height of a car that has just moved.
void followFloor(World& world, Car& car);

} // namespace scanline
