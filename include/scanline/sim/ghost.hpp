// A lap kept as positions, so that no change to the handling alters it.
#pragma once

#include "scanline/sim/car.hpp"

#include <array>
#include <vector>

namespace scanline {

constexpr std::size_t sectorsPerLap = 3;

struct Ghost {
    /// Ticks from the start of the lap to the end of each sector.
    std::array<Tick, sectorsPerLap> splits{};
    Tick interval = 1;
    std::vector<Pose> poses{}; ///< one each interval; distances are from the start line

    [[nodiscard]] Tick lapTicks() const { return splits.back(); }
    /// Nothing before the lap has begun or after it has ended.
    [[nodiscard]] std::optional<Pose> poseAt(double tick) const;
};

} // namespace scanline
