// Brings computer cars on and takes them off, always out of every player's sight.
#pragma once

#include "scanline/rules/grand_prix/tuning.hpp"
#include "scanline/sim/world.hpp"

namespace scanline {

class Traffic {
public:
    /// Fills the grid ahead of the players.
    static void lineUp(World& world, const TrafficLevel& level);

    void update(World& world, const TrafficLevel& level, double goldenPace);

    void hash(Hasher& hasher) const { hasher.add(spacingShare_); }

private:
    /// Varies the gap before the next car, so that they come in knots and lulls.
    double spacingShare_ = 1;
};

} // namespace scanline
