// How a player's camera follows their car: it lags, zooms, shakes and keeps out of walls.
#pragma once

#include "scanline/sim/world.hpp"
#include "scanline/view/camera.hpp"
#include "scanline/view/view_options.hpp"

namespace scanline {

class CameraRig {
public:
    CameraRig() = default;
    explicit CameraRig(const Car& car);

    /// Call it after each step of the World.
    void follow(const World& world, const Car& car);
    /// It dies away by itself.
    void shake(double metres);

    /// Where the camera was `lag` ticks ago, from 0 to 1.
    [[nodiscard]] Mount mount(double lag, const ViewOptions& options) const;

private:
    Mount wanted_;    ///< were nothing in the way
    double boom_ = 1; ///< the share of the way out to that
    Mount now_;
    Mount before_;
    double shake_ = 0; ///< metres
    Point jolt_{};
    Point joltBefore_{};
};

} // namespace scanline
