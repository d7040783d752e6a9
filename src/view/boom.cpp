#include "scanline/view/boom.hpp"

namespace scanline {
namespace {

// Where the boom is fixed. It is within the car's own hit box, and so always clear.
constexpr double rootBehind = 1.5;
constexpr double rootHeight = 1.7;
constexpr double rockHeight = 2.1;
constexpr double wallHeight = 1.3;

} // namespace

bool isInsideSolid(const Road& road, const Mount& mount) {
    constexpr double margin = 0.45; // metres: more than the camera ever shakes
    const double out = std::abs(mount.offset) + margin;
    const double under = mount.height - margin;
    bool inside = under < 0;
    for (const double distance : {mount.distance - margin, mount.distance + margin}) {
        const Slice& slice = road.at(distance);
        const Side side = sideOf(mount.offset);
        inside =
            inside ||
            (slice.tunnel
                 ? out > slice.tunnelWall() || mount.height + margin > road.roofAt(distance, out)
                 : out > slice.barrier[side] &&
                       under < (slice.wall[side] == Wall::Rock ? rockHeight : wallHeight));
    }
    road.terrain().visitAt(mount.distance, [&](const Feature& feature, double past) {
        const double share = feature.kind == FeatureKind::Ramp
                                 ? progress(past, -feature.halfLength, feature.halfLength)
                                 : 1;
        inside = inside || (feature.covers(past, mount.offset, margin, margin) &&
                            under < feature.height * share);
    });
    return inside;
}

Mount alongBoom(const Pose& car, const Mount& wanted, double share) {
    // Close up it looks down, and takes in more, to keep the car in the picture.
    const double closeness = square(1 - share);
    return {mix(car.distance - rootBehind, wanted.distance, share),
            mix(car.offset, wanted.offset, share),
            mix(car.height + rootHeight, wanted.height, share), wanted.zoom * (1 - 0.3 * closeness),
            wanted.tilt + 0.25 * closeness};
}

double clearShareOfBoom(const Road& road, const Pose& car, const Mount& wanted, double most) {
    constexpr int steps = 24;
    constexpr int refinements = 5;
    // On a plain road only the camera's own place can be blocked.
    const bool plain =
        road.terrain().empty() && road.at(car.distance).tunnel == road.at(wanted.distance).tunnel;
    const auto isBlocked = [&](double share) {
        return isInsideSolid(road, alongBoom(car, wanted, share));
    };
    if (plain && !isBlocked(most)) {
        return most;
    }
    for (int step = 1; step <= steps; ++step) {
        if (double blocked = most * step / steps; isBlocked(blocked)) {
            double clear = most * (step - 1) / steps;
            for (int refinement = 0; refinement < refinements; ++refinement) {
                const double middle = (clear + blocked) / 2;
                (isBlocked(middle) ? blocked : clear) = middle;
            }
            return clear;
        }
    }
    return most;
}

} // namespace scanline
