// Where a car goes that leaves a ramp and flies straight on, under any ceiling.
#pragma once

#include "scanline/sim/flight.hpp"

namespace scanline {

class FlightPath {
public:
    FlightPath(const Road& road, const Jump& jump, double offset)
        : road_(road), speed_(jump.speed), offset_(offset),
          distance_(jump.ramp.distance + jump.ramp.halfLength), height_(jump.ramp.height),
          rise_(jump.rise()) {}

    /// Goes on by a metre. Returns false if that is into a tunnel's portal.
    bool advance() {
        const bool inTheOpen = !road_.at(distance_).tunnel;
        distance_ += 1;
        rise_ -= gravity / speed_;
        height_ += rise_ / speed_;
        if (inTheOpen && hitsLintel(road_, distance_, offset_, height_)) {
            return false;
        }
        if (const double highest = road_.roofAt(distance_, offset_) - wheelsToRoof;
            height_ > highest) {
            height_ = highest;
            rise_ = std::min(rise_, 0.0);
        }
        return true;
    }

    [[nodiscard]] double distance() const { return distance_; }
    [[nodiscard]] double height() const { return height_; }

private:
    const Road& road_;
    double speed_;
    double offset_;
    double distance_;
    double height_;
    double rise_;
};

} // namespace scanline
