// Explosions, the oil that they leave, and getting a car back on the road.
#pragma once

#include "scanline/sim/world.hpp"

namespace scanline {

/// Blows a car up for at least `length` ticks, and spills its oil.
void explode(World& world, Car& car, Tick length);

/// A car goes under in water or lava, and is put back further on.
void sink(World& world, Car& car, Surface pit);

/// Moves a wreck on by one tick, and restarts it once its time is up and some road is clear.
void updateWreck(World& world, Car& car);

/// Puts a car back on the road if it has been pushing in vain against the scenery.
void rescueIfStranded(World& world, Car& car);

/// Makes a car slide if it has driven into oil or water.
void checkSpills(World& world, Car& car);

} // namespace scanline
