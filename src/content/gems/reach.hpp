// The ground and the roofs that a car can get to, by driving either way and by jumping.
#pragma once

#include "scanline/track/road.hpp"

#include <queue>

namespace scanline {

/// Metres that a car can steer across for each metre of flight.
constexpr double airDrift = 0.15;

/// It errs on the side of reaching: any ramp can be taken at any speed, and no gap is too narrow.
class Reach {
public:
    /// `fastest` is the car's speed at its best, in metres per second.
    Reach(const Road& road, double fastest);

    [[nodiscard]] bool includes(double distance, double offset) const;

private:
    /// A slice long and a metre wide.
    struct Cell {
        SliceIndex slice;
        std::int64_t across;
    };

    [[nodiscard]] std::size_t indexOf(Cell cell) const;
    [[nodiscard]] double heightOf(Cell cell) const;
    /// Marks a cell as reached, if a car at that height can stand on it.
    void enter(Cell cell, double height);
    void jumpFrom(const Feature& ramp);
    void driveOnFrom(Cell cell);

    const Road& road_;
    double fastest_;
    std::int64_t widest_ = 0; ///< cells to either side of the centre
    std::vector<bool> reached_;
    std::queue<Cell> frontier_;
};

} // namespace scanline
