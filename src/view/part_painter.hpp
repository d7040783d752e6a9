// Projects and shades the parts of one car, and finds the order in which they hide each other.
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

/// Indices of the parts, the first `parts.size()` of which go from back to front.
using PartOrder = std::array<std::uint8_t, CarModel::mostParts>;

/// `eye` is in the car's own axes.
PartOrder orderParts(std::span<const Part> parts, Vec3 eye);

} // namespace scanline
