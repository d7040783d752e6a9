#include "scanline/rules/grand_prix/tuning.hpp"

#include <algorithm>

namespace scanline {

double rewardShare(const GrandPrixTuning& tuning, int lap) {
    double share = 1;
    for (int later = tuning.fullLaps; later < lap; ++later) {
        share *= tuning.fading;
    }
    return share;
}

TrafficLevel trafficLevel(const GrandPrixTuning& tuning, int laps) {
    const int last = static_cast<int>(tuning.ramp.size()) - 1;
    TrafficLevel level = tuning.ramp[static_cast<std::size_t>(std::min(laps, last))];
    for (int lap = last; lap < laps; ++lap) {
        level.spacing = std::max(tuning.leastSpacing, level.spacing * tuning.crowding);
    }
    return level;
}

} // namespace scanline
