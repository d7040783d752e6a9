// What bounds the road: its lanes for traffic, its walls and rails, and its shores.
#pragma once

#include "scanline/track/profile.hpp"

namespace scanline {

/// Each slice must have its segment and its half width already.
void layRoadside(std::span<Slice> slices, std::span<const Segment> segments, double sliceLength);

} // namespace scanline
