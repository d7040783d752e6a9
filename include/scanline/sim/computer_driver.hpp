// Drives traffic: keeps a lane at the advised speed, passes what is slower, leaves a way through.
#pragma once

#include "scanline/sim/world.hpp"

namespace scanline {

constexpr double lookAheadCarLengths = 20;

/// Sets the controls of a car, and may choose it a new lane.
void thinkForComputerCar(World& world, Car& car, ComputerDriver& driver);

/// Controls that bring a car gently to rest in its lane, for when its race is over.
Controls pullUp(const World& world, const Car& car);

} // namespace scanline
