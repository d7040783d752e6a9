// The ground, the roofs and the air that a car can get to, by driving either way and by jumping.
#pragma once

#include "scanline/track/road.hpp"

#include <optional>
#include <queue>

namespace scanline {

/// It errs on the side of reaching: any ramp can be taken at any speed, and no gap is too narrow.
class Reach {
public:
    /// `fastest` is the car's speed at its best, in metres per second.
    Reach(const Road& road, double fastest);

    /// The greatest height at which a car can be over a place, if it can get there at all.
    [[nodiscard]] std::optional<double> highestAt(double distance, double offset) const;

private:
    /// A slice long and a metre wide.
    struct Cell {
        SliceIndex slice;
        std::int64_t across;
    };

    [[nodiscard]] std::size_t indexOf(Cell cell) const;
    [[nodiscard]] Floor floorOf(Cell cell) const;
    /// Takes note of a car that comes to a cell at that height, and can come down on it.
    void enter(Cell cell, double height);
    void jumpFrom(const Feature& ramp);
    void driveOnFrom(Cell cell);
    /// Off the end of a roof a car flies on.
    void fallFrom(Cell cell, double height);

    const Road& road_;
    double fastest_;
    std::int64_t widest_ = 0; ///< cells to either side of the centre
    std::vector<bool> stoodOn_;
    std::vector<std::uint8_t> highest_; ///< 0 where no car comes, and else 1 more than its steps
    std::queue<Cell> frontier_;
};

} // namespace scanline
