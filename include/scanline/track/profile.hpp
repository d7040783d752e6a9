// The shape of one lap, sampled every two metres or so.
#pragma once

#include "scanline/core/maths.hpp"
#include "scanline/track/circuit.hpp"
#include "scanline/track/going.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace scanline {

class Terrain;

/// The shore of a side that has no water.
constexpr double noShore = 1e5;

/// A short piece of road. Curvature and the flags hold over all of it; the rest are the values at
/// its near end.
struct Slice {
    double curvature = 0; ///< radians per metre, positive to the right
    double grade = 0;     ///< metres of rise per metre
    double heading = 0;   ///< radians turned since the start line
    double advisedSpeed = 0;
    Going going{}; ///< to be reckoned with, for the ground that is laid on the tarmac
    double halfWidth = layout::usualHalfWidth; ///< of the tarmac
    double paintedLanes = layout::usualLanes;  ///< between whole numbers where the marks change
    Lanes lanes{};            ///< those that traffic keeps to, which narrow before the road does
    BySide<double> barrier{}; ///< metres from the centre to the fence or wall
    BySide<double> shore{};   ///< metres from the centre to the water
    std::uint32_t segment = 0;
    float roof = 0; ///< metres to the top of the vault, in a tunnel
    bool tunnel = false;
    bool hall = false; ///< the tunnel is indoors, under a ceiling that its author gave
    BySide<Wall> wall{};
    BySide<Surface> verge{};

    /// The curvature of a bend that is as hard to take on bare tarmac.
    [[nodiscard]] double severity() const { return curvature / going.grip; }

    // In metres from the centre.
    [[nodiscard]] double tunnelWall() const { return halfWidth + layout::tunnelWall; }
    /// To whichever stops a car there: a tunnel's wall or the barrier.
    [[nodiscard]] double limit(Side side) const { return tunnel ? tunnelWall() : barrier[side]; }
};

/// Counts slices from the start line without wrapping, as a car counts its distance.
using SliceIndex = std::int64_t;

class Profile {
public:
    explicit Profile(std::span<const Segment> segments);

    [[nodiscard]] double length() const { return length_; }
    [[nodiscard]] double sliceLength() const { return sliceLength_; }
    [[nodiscard]] std::span<const Slice> slices() const { return slices_; }

    /// Seconds for a flying lap at the advised speeds.
    [[nodiscard]] double parLap() const { return parLap_; }

    /// The signed distance from one position to another, within half a lap.
    [[nodiscard]] double gap(double from, double to) const {
        const double ahead = to - from;
        return ahead - length_ * static_cast<double>(floorToInteger(ahead * lapsPerMetre_ + 0.5));
    }

    [[nodiscard]] SliceIndex indexAt(double distance) const {
        return floorToInteger(distance * slicesPerMetre_);
    }

    [[nodiscard]] double distanceOf(SliceIndex index) const {
        return static_cast<double>(index) * sliceLength_;
    }

    [[nodiscard]] const Slice& slice(SliceIndex index) const {
        return slices_[static_cast<std::size_t>(wrapIndex(index, std::ssize(slices_)))];
    }

    [[nodiscard]] const Slice& at(double distance) const { return slice(indexAt(distance)); }

    [[nodiscard]] double gradeAt(double distance) const;
    [[nodiscard]] double halfWidthAt(double distance) const;
    /// The change of grade per metre: negative over a crest.
    [[nodiscard]] double dipAt(double distance) const;

    /// Radians turned since the start of the first lap.
    [[nodiscard]] double headingAt(double distance) const;

    [[nodiscard]] double barrierAt(double distance, Side side) const;
    [[nodiscard]] double shoreAt(double distance, Side side) const;
    /// Metres from the road to the vault over a place. It is unlimited in the open.
    [[nodiscard]] double roofAt(double distance, double offset) const;

protected:
    /// Lowers the advised speeds, and so lengthens the par lap, where the ground is poor.
    void allowFor(const Terrain& terrain);
    /// Makes distance d what was -d.
    void reverse();

private:
    template <typename Field>
    [[nodiscard]] double interpolate(double distance, Field field) const;

    std::vector<Slice> slices_;
    double length_ = 0;
    double sliceLength_ = 0;
    double lapsPerMetre_ = 0;
    double slicesPerMetre_ = 0;
    double lapTurn_ = 0;
    double parLap_ = 0;
};

/// Where each segment starts, and last where the lap ends. They are rounded to the millimetre, so
/// that the way in which a length is split leaves no trace.
std::vector<double> segmentBorders(std::span<const Segment> segments);

} // namespace scanline
