// The way through bends: outside, apex, outside.
#pragma once

#include "scanline/track/profile.hpp"

namespace scanline {

/// The offset to be at, for a car that keeps its middle `margin` metres from the edges.
double racingLine(const Profile& profile, double distance, double margin);

} // namespace scanline
