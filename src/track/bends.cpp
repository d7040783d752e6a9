#include "scanline/track/bends.hpp"

#include "scanline/track/advised_speed.hpp"

#include <limits>

namespace scanline {

std::vector<Bend> findSharpBends(const Profile& profile) {
    constexpr double patchGap = 150; // metres within which more ice in a bend is no new bend
    std::vector<Bend> bends;
    double lastSharp = -unlimited;
    for (SliceIndex index = 0; index < std::ssize(profile.slices()); ++index) {
        const Slice& slice = profile.slice(index);
        if (!isSharp(slice.severity())) {
            continue;
        }
        const double here = profile.distanceOf(index);
        const double before = profile.slice(index - 1).severity();
        const Side way = sideOf(slice.curvature);
        const bool goesOn = isSharp(before) && sideOf(before) == way;
        const bool nextPatch = slice.going.grip < 1 && here - lastSharp < patchGap &&
                               sideOf(profile.at(lastSharp).curvature) == way;
        if (!goesOn && !nextPatch) {
            bends.push_back({here, way});
        }
        lastSharp = here;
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
