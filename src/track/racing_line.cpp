#include "scanline/track/racing_line.hpp"

#include <cmath>

namespace scanline {

double racingLine(const Profile& profile, double distance, double margin) {
    constexpr double reach = 90;        // metres before and after a bend at which it is widest
    constexpr double halfBend = 0.0025; // the curvature that takes half of the road
    const auto bendAt = [&profile](double place) {
        const double curvature = profile.at(place).curvature;
        return curvature / (std::abs(curvature) + halfBend);
    };
    const auto around = [&](double step) {
        return (bendAt(distance - step) + bendAt(distance + step)) / 2;
    };
    const double here = (bendAt(distance) + around(reach / 3)) / 2;
    const double beside = around(reach) + around(reach * 2 / 3);
    const double share = 1.25 * here - 0.9 * beside * (1 - std::abs(here));
    return std::clamp(share, -1.0, 1.0) * (profile.at(distance).lanes.halfWidth - margin);
}

} // namespace scanline
