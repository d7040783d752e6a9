// The tow that a car gets from the one just ahead of it.
#pragma once

#include "scanline/sim/world.hpp"

namespace scanline {

/// The World's running order must be fresh.
void updateTows(World& world);

} // namespace scanline
