// What the engine is seen and heard to do.
#pragma once

#include "scanline/sim/world.hpp"

namespace scanline {

struct EngineState {
    int gear = 1;
    double revs = 0; ///< 1 at the red line
};

EngineState engineOf(const World& world, const Car& car);

/// For one who shifts by hand and is asking for power that the gear cannot give; else empty.
std::string_view gearAdvice(const World& world, const Car& car);

/// Ticks for which an exhaust flash lasts. One can begin on each multiple of it.
constexpr Tick backfireLength = 9;

bool isBackfiring(const World& world, const Car& car);

} // namespace scanline
