// What a car is painted before and behind, and when it gives way to the view.
#pragma once

#include "scene.hpp"

namespace scanline {

Floor floorUnderTail(const Scene& scene, const Car& car);

/// A car goes by its nearest point, or nearer lines would cut off its rear wheels.
double sortingDepth(const Scene& scene, const Car& car);

/// Its opacity. One that is put back on the road fades in. Between the camera and the followed car,
/// one that flies fades out, and one that is tall can be seen through.
double presenceOf(const Scene& scene, const Car& car, const CarModel& model);

} // namespace scanline
