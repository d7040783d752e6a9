// An enemy that flies ahead of a player and drops bombs in their way.
#pragma once

#include "scanline/rules/gems/tuning.hpp"
#include "scanline/sim/world.hpp"
#include <optional>

namespace scanline {

struct Bomb {
    Pose pose{};
    Pose before{};
    Pose target{};    ///< where it will land
    double along = 0; ///< metres per second
    double rise = 0;
};

/// It comes in waves, and keeps out of tunnels.
struct Bomber {
    Pose pose{};
    Pose before{};
    double presence = 0; ///< from 0, gone, to 1
    Tick nextDrop = 0;
    std::optional<Bomb> bomb{};

    // The latest burst, for show.
    Pose burst{};
    std::optional<Tick> burstAt{};

    void update(World& world, const Car& quarry, const GemTuning& tuning);
    void hash(Hasher& hasher) const;

private:
    void drop(World& world, const Car& quarry);
    void explode(World& world, const Pose& place, double reach);
};

} // namespace scanline
