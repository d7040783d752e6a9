// Shows a race from the cars' stored positions, where its controls can no longer reproduce it.
#pragma once

#include "scanline/sim/race.hpp"

namespace scanline {

/// It goes up with any change that makes the same controls give another race.
constexpr int simulationVersion = 8;

struct CarMark {
    CarId id = 0;
    Paint paint{};
    Pose pose{};
    bool wrecked = false;
};

/// A race as it stood on one tick.
struct Mark {
    Tick tick = 0;
    std::uint64_t stateHash = 0;
    std::array<std::int64_t, mostPlayers> scores{};
    std::array<double, mostPlayers> timers{};
    std::vector<CarMark> cars{}; ///< in order of id, from the players'
};

/// Overwrites a mark, which keeps its memory.
void takeMark(const Race& race, Mark& mark);

/// Rules that put each car where the marks say it was. The first mark is of tick 0.
std::unique_ptr<Rules> reenact(std::shared_ptr<const std::vector<Mark>> marks);

} // namespace scanline
