#include "scanline/sim/ghost.hpp"

namespace scanline {

std::optional<Pose> Ghost::poseAt(double tick) const {
    const double place = std::max(0.0, tick) / static_cast<double>(interval);
    if (tick > static_cast<double>(lapTicks()) || poses.size() < 2) {
        return std::nullopt;
    }
    const std::size_t index = std::min(static_cast<std::size_t>(place), poses.size() - 2);
    return mix(poses[index], poses[index + 1], std::min(2.0, place - static_cast<double>(index)));
}

} // namespace scanline
