// What a car is painted before and behind, and when it gives way to the view.
#pragma once

#include "scene.hpp"

namespace scanline {

Floor floorUnderTail(const Scene& scene, const Car& car);

/// A car goes by its nearest point, or nearer lines would cut off its rear wheels.
double sortingDepth(const Scene& scene, const Car& car);

/// Its opacity. One that is put back on the road fades in, and one that flies between the camera
/// and the followed car fades out, as it would hide the road.
double presenceOf(const Scene& scene, const Car& car);

} // namespace scanline
