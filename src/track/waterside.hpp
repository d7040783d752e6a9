// Lays shores along the segments that have water, and the barriers that keep cars out of it.
#pragma once

#include "scanline/track/profile.hpp"

#include <span>

namespace scanline {

void layWaterside(std::span<Slice> slices, std::span<const Segment> segments, double sliceLength);

} // namespace scanline
