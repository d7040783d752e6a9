// Makes circuits: from gradient noise, or from steps on a grid.
#pragma once

#include "scanline/track/circuit.hpp"
#include "scanline/track/dressing.hpp"

#include <stdexcept>
#include <string_view>

namespace scanline {

/// A lap of 3 to 4 km that closes in plan and in height, with no sharp bend behind a crest. Its
/// numbers are whole, for editing. Its rows of scenery are of what `dressing` strews near a road.
std::vector<Segment> generateLap(std::uint64_t seed, const Dressing& dressing);

/// Its text gives the position of the step at fault.
class RouteError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A walled lap from the letters r, d, l and u, each a step to the next tile.
std::vector<Segment> followRoute(std::string_view letters);

} // namespace scanline
