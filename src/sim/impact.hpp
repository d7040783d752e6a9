// What contact with scenery and contact between cars have in common.
#pragma once

#include "scanline/sim/world.hpp"

#include <numbers>

namespace scanline {

/// Metres left between things that have been parted, so that rounding cannot join them again.
constexpr double clearance = 1e-3;

constexpr double deadAhead = 0;
constexpr double abeam = std::numbers::pi / 2;
constexpr double astern = std::numbers::pi;

/// Tells the rules of a contact and, unless it continues the last one, takes the speed that a
/// touch costs.
void reportContact(World& world, Car& car, Struck what, double closingSpeed, double angle,
                   CarId other = 0);

/// Turns a car's travel so that it crosses the road at `speedAcross`.
void deflect(Car& car, double speedAcross);

/// Moves a car out of walls and obstacles. Returns whether it had to.
bool resolveScenery(World& world, Car& car);

/// Whether a car where it stands is inside a wall or an obstacle.
bool overlapsScenery(const World& world, const Car& car);

} // namespace scanline
