// A lap seen from above. A lap need not close, so the difference is spread.
#pragma once

#include "scanline/track/profile.hpp"

namespace scanline {

struct PlanPoint {
    double distance = 0;
    double east = 0; ///< metres from the middle of the plan
    double north = 0;
    bool tunnel = false;
};

class Plan {
public:
    /// It is turned so that it is widest from west to east.
    explicit Plan(const Profile& profile);

    /// Evenly spaced, a few hundred in all. The last is the first again.
    [[nodiscard]] std::span<const PlanPoint> points() const { return points_; }
    [[nodiscard]] PlanPoint at(double distance) const;
    [[nodiscard]] double width() const { return width_; }
    [[nodiscard]] double depth() const { return depth_; }

private:
    void layFlat();

    std::vector<PlanPoint> points_;
    double width_ = 0;
    double depth_ = 0;
};

} // namespace scanline
