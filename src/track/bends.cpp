#include "scanline/track/bends.hpp"

#include "scanline/track/advised_speed.hpp"

#include <limits>

namespace scanline {

std::vector<Bend> findSharpBends(const Profile& profile) {
    std::vector<Bend> bends;
    for (SliceIndex index = 0; index < std::ssize(profile.slices()); ++index) {
        const double severity = profile.slice(index).severity();
        const double before = profile.slice(index - 1).severity();
        if (isSharp(severity) && (!isSharp(before) || sideOf(before) != sideOf(severity))) {
            bends.push_back({profile.distanceOf(index), sideOf(severity)});
        }
    }
    return bends;
}

bool isBehindCrest(const Profile& profile, const Bend& bend) {
    constexpr double lead = 1.2 * fullSpeed; // metres
    constexpr double intoBend = 30;
    constexpr double eyeHeight = 2.6;
    constexpr double markerHeight = 1; // of a chevron board's face
    double y = -eyeHeight;
    double z = 0;
    double skyline = -std::numeric_limits<double>::infinity();
    for (SliceIndex index = profile.indexAt(bend.start - lead);
         index < profile.indexAt(bend.start + intoBend); ++index) {
        y += profile.slice(index).grade * profile.sliceLength();
        z += profile.sliceLength();
        skyline = std::max(skyline, y / z);
    }
    return y + markerHeight < skyline * z;
}

} // namespace scanline
