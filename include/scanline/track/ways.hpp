// The ways through a lap's pits and buildings: for each slice, the offsets from which a car can
// still get past all that lies ahead.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace scanline {

class Road;
struct Feature;

class Ways {
public:
    /// On a road with no terrain, everywhere is open.
    Ways() = default;
    /// The road must have its terrain and its obstacles.
    explicit Ways(const Road& road);

    /// The open offset that is nearest to one. Over a gap there is none.
    [[nodiscard]] std::optional<double> nearestOpen(double distance, double offset) const;

    /// The line nearest to `wanted` that a car can take up now and hold for `ahead` metres.
    [[nodiscard]] double steerClear(double distance, double offset, double ahead,
                                    double wanted) const;

    /// The speed nearest to `wanted` for a car on a line. It must be slow enough where it has to
    /// swerve, and have a ramp's own speed where it jumps.
    [[nodiscard]] double pace(double distance, double offset, double wanted) const;

private:
    /// A bit for each strip across the road, from the left.
    using Strips = std::uint64_t;

    struct Row {
        Strips open = 0;
        Strips launching = 0; ///< the lip of a ramp that has a good landing
        double speed = 0;     ///< at which that is taken
    };

    void addRamp(const Road& road, const Feature& ramp, double lip, Row& row) const;

    [[nodiscard]] std::size_t indexOf(std::int64_t slice) const;

    std::vector<Row> rows_;
    double slicesPerMetre_ = 0;
};

} // namespace scanline
