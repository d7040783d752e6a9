// The arm on which a camera trails its car. It shortens rather than pass through anything.
#pragma once

#include "scanline/sim/car.hpp"
#include "scanline/track/road.hpp"
#include "scanline/view/camera.hpp"

namespace scanline {

/// Whether a camera would be in the ground, a wall, a roof, a ramp or a building, or near enough
/// to shake into one.
bool isInsideSolid(const Road& road, const Mount& mount);

/// The camera `share` of the way from just over a car's tail to where it would like to be.
Mount alongBoom(const Pose& car, const Mount& wanted, double share);

/// The greatest share, up to `most`, for which the camera and all between it and the car are clear.
double clearShareOfBoom(const Road& road, const Pose& car, const Mount& wanted, double most);

} // namespace scanline
