// The simulation's clock and its one range of sight.
#pragma once

#include "scanline/core/maths.hpp"

#include <cstdint>

namespace scanline {

using Tick = std::int64_t;

constexpr Tick ticksPerSecond = 120;
constexpr double tickSeconds = 1.0 / ticksPerSecond;

constexpr Tick toTicks(double seconds) {
    return floorToInteger(seconds * ticksPerSecond + 0.5);
}

constexpr double toSeconds(Tick ticks) {
    return static_cast<double>(ticks) / ticksPerSecond;
}

/// Metres. Haze is complete here, and traffic comes and goes beyond it.
constexpr double sight = 620;

} // namespace scanline
