// Ramps, flight and landing.
#pragma once

#include "scanline/sim/world.hpp"

namespace scanline {

/// Metres by which one car must be higher than another to pass over it.
constexpr double carHeight = 1.3;
/// Metres from a car's wheels to a tunnel's roof that it has hit.
constexpr double wheelsToRoof = 2.3;

/// Throws a car upwards at so many metres per second.
inline void toss(Car& car, double rise) {
    car.airborne = true;
    car.rise = rise;
}

/// Sets the height of a car that has just moved.
void followFloor(World& world, Car& car);

} // namespace scanline
