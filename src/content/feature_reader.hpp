// Reads a segment's patches of ground, bridges, ramps, buildings and gems.
#pragma once

#include "content/json_reader.hpp"
#include "scanline/track/circuit.hpp"

namespace scanline {

/// `at`: metres into a segment, and its middle if left out.
double readAt(Fields& fields, const Segment& segment);

/// The segment must have its length and its lanes.
void readFeatures(Fields& fields, Segment& segment);

RallyLevel readRallyLevel(Fields& fields);

} // namespace scanline
