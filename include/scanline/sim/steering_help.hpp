// Help for a player who asks for it. It only works the same controls that the player has.
#pragma once

#include "scanline/sim/world.hpp"

namespace scanline {

/// With the wheel let go it follows the bend, and it steers back from the edge of the road.
Controls helpSteering(const World& world, const Car& car, Controls asked);

} // namespace scanline
