// Drives traffic: keeps a lane at the advised speed, passes what is slower, leaves a way through.
#pragma once

#include "scanline/sim/world.hpp"

namespace scanline {

constexpr double lookAheadCarLengths = 20;

/// Sets the controls of a car, and may choose it a new lane.
void thinkForComputerCar(World& world, Car& car, ComputerDriver& driver);

/// Controls for a player whose race is over. The car cruises, round whatever has stopped, for as
/// long as another player races, and then comes gently to rest.
Controls pullUp(const World& world, const Car& car);

} // namespace scanline
