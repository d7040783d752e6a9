// Six gears. Left to itself the box is always in the right one.
#pragma once

#include "scanline/sim/car.hpp"
#include "scanline/sim/car_spec.hpp"

namespace scanline {

constexpr int topGear = 6;

/// The gear that the automatic box takes at a car's speed.
int automaticGear(const Car& car, const CarSpec& spec);

/// In the car's gear: 1 at the red line.
double revsOf(const Car& car, const CarSpec& spec);

/// The share of full acceleration that the car's gear gives.
double pullOf(const Car& car, const CarSpec& spec);

} // namespace scanline
