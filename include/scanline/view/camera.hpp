// Where the picture is taken from, and how the world maps onto it.
#pragma once

#include "scanline/raster/geometry.hpp"
#include "scanline/track/profile.hpp"

namespace scanline {

/// A point in metres from the camera: right, up and ahead.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;
};

/// How a camera is held, whatever the size of its picture.
struct Mount {
    static constexpr double trail = 7.4; ///< metres behind the car that it follows
    static constexpr double restingHeight = 2.6;

    double distance = 0;
    double offset = 0;
    double height = restingHeight; ///< above the road
    double zoom = 1;
    double tilt = 0; ///< the slope by which it looks down
};

/// It looks along the road. Pitching moves its horizon, so that upright things stay upright.
struct Camera {
    Camera() = default;
    Camera(const Profile& road, const Mount& mount, const Box& view);

    [[nodiscard]] Point project(Vec3 point) const {
        const double scale = focal / point.z;
        return {centre + point.x * scale, horizon - point.y * scale};
    }

    Box viewport{};
    double distance = 0;
    double lapDistance = 0; ///< the same, within one lap
    double offset = 0;
    double height = 0;

    // In pixels.
    double unit = 0; ///< the viewport's shorter side, which sizes the whole picture
    double focal = 0;
    double centre = 0;
    double horizon = 0;
};

} // namespace scanline
