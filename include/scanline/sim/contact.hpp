// Keeps cars out of each other, of obstacles and of walls, and reports what hit what.
#pragma once

#include "scanline/sim/world.hpp"

namespace scanline {

/// If no car overlapped anything before it moved, none does afterwards.
void resolveContacts(World& world);

} // namespace scanline
