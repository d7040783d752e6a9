// Projects and shades the parts of one car.
#pragma once

#include "scene.hpp"
#include "vec3.hpp"

namespace scanline {

/// Where a part is, seen from the camera.
struct Placement {
    Vec3 centre;
    Rotation rotation;
};

struct PartPainter {
    const Camera& camera;
    ShapeList& shapes;
    const Livery& livery;
    Tint tint;
    bool braking = false;

    void paint(const Part& part, const Placement& placement) const;
};

} // namespace scanline
