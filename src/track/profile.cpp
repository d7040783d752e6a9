#include "scanline/track/profile.hpp"

#include "roadside.hpp"
#include "scanline/track/advised_speed.hpp"
#include "scanline/track/terrain.hpp"

#include <cmath>

namespace scanline {
namespace {

constexpr double nominalSliceLength = 2;

// How many slices to either side of a joint are smoothed. Hills take longer, to round the crests.
constexpr SliceIndex bendEasing = 18;
constexpr SliceIndex hillEasing = 28;
constexpr SliceIndex groundEasing = 5;

/// A stretch of the lap with one value.
struct Run {
    double end;
    double value;
};

/// Joins neighbouring segments whose values differ only by rounding.
template <typename Value>
std::vector<Run> runsOf(std::span<const Segment> segments, std::span<const double> borders,
                        Value valueOf) {
    constexpr double grain = 0x1p-32;
    std::vector<Run> runs;
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const double value = std::round(valueOf(segments[index]) / grain) * grain;
        if (!runs.empty() && runs.back().value == value) {
            runs.pop_back();
        }
        runs.push_back({borders[index + 1], value});
    }
    return runs;
}

std::vector<double> meanPerSlice(std::span<const Run> runs, std::size_t count, double sliceLength) {
    std::vector<double> means(count);
    auto run = runs.begin();
    for (std::size_t index = 0; index < count; ++index) {
        double from = static_cast<double>(index) * sliceLength;
        const double to = from + sliceLength;
        for (; run->end < to && run + 1 != runs.end(); ++run) {
            means[index] += run->value * (run->end - from) / sliceLength;
            from = run->end;
        }
        means[index] += run->value * (to - from) / sliceLength;
    }
    return means;
}

/// A triangular blur that runs round the lap's seam.
std::vector<double> ease(const std::vector<double>& values, SliceIndex reach) {
    const SliceIndex count = std::ssize(values);
    std::vector<double> padded;
    for (SliceIndex index = -reach; index < count + reach; ++index) {
        padded.push_back(values[static_cast<std::size_t>(wrapIndex(index, count))]);
    }
    std::vector<double> eased(values.size());
    for (SliceIndex tap = 1; tap < 2 * reach; ++tap) {
        const double weight =
            static_cast<double>(reach - std::abs(tap - reach)) / static_cast<double>(square(reach));
        for (std::size_t index = 0; index < eased.size(); ++index) {
            eased[index] += weight * padded[index + static_cast<std::size_t>(tap)];
        }
    }
    return eased;
}

double curvatureOf(const Segment& segment) {
    return segment.turn * radiansPerDegree / segment.length;
}

double gradeOf(const Segment& segment) {
    return segment.rise / segment.length;
}

double wideningOf(const Segment& segment) {
    return segment.lanes.halfWidth - layout::usualHalfWidth;
}

double extraLanesOf(const Segment& segment) {
    return segment.lanes.count - layout::usualLanes;
}

} // namespace

std::vector<double> segmentBorders(std::span<const Segment> segments) {
    std::vector<double> borders{0};
    double total = 0;
    for (const Segment& segment : segments) {
        total += segment.length;
        borders.push_back(std::round(total * 1000) / 1000);
    }
    return borders;
}

Profile::Profile(std::span<const Segment> segments) {
    const std::vector<double> borders = segmentBorders(segments);
    length_ = borders.back();
    const auto count = static_cast<std::size_t>(std::ceil(length_ / nominalSliceLength));
    sliceLength_ = length_ / static_cast<double>(count);
    lapsPerMetre_ = 1 / length_;
    slicesPerMetre_ = 1 / sliceLength_;

    const auto eased = [&](auto valueOf, SliceIndex reach) {
        return ease(meanPerSlice(runsOf(segments, borders, valueOf), count, sliceLength_), reach);
    };
    const auto curvatures = eased(curvatureOf, bendEasing);
    const auto grades = eased(gradeOf, hillEasing);
    const auto widenings = eased(wideningOf, hillEasing);
    const auto extraLanes = eased(extraLanesOf, bendEasing);

    slices_.resize(count);
    std::uint32_t segment = 0;
    for (std::size_t index = 0; index < count; ++index) {
        while (borders[segment + 1] <= (static_cast<double>(index) + 0.5) * sliceLength_) {
            ++segment;
        }
        slices_[index] = {
            .curvature = curvatures[index],
            .grade = (grades[(index + count - 1) % count] + grades[index]) / 2,
            .heading = lapTurn_,
            .halfWidth = layout::usualHalfWidth + widenings[index],
            .paintedLanes = layout::usualLanes + extraLanes[index],
            .segment = segment,
            .roof = static_cast<float>(segments[segment].ceiling.value_or(layout::tunnelHeight)),
            .tunnel = segments[segment].roofed(),
            .hall = segments[segment].ceiling.has_value(),
            .verge = segments[segment].verge};
        lapTurn_ += curvatures[index] * sliceLength_;
    }
    layRoadside(slices_, segments, sliceLength_);
    adviseSpeeds(slices_, sliceLength_);
    parLap_ = timeFlyingLap(slices_, sliceLength_);
}

void Profile::allowFor(const Terrain& terrain) {
    constexpr Going usualGrass{0.7, 0.42};
    constexpr int samples = 8; // across the tarmac
    // As what is lost, so that bare tarmac keeps its figures exactly.
    std::vector<double> slips(slices_.size());
    std::vector<double> drags(slices_.size());
    for (std::size_t index = 0; index < slices_.size(); ++index) {
        const double distance = (static_cast<double>(index) + 0.5) * sliceLength_;
        double worstSlip = 0;
        for (int sample = 0; sample < samples; ++sample) {
            const double offset = slices_[index].halfWidth * ((2 * sample + 1.0) / samples - 1);
            const Going going =
                goingOn(terrain.surfaceAt(distance, offset).value_or(Surface::Tarmac), usualGrass);
            slips[index] += (1 - going.grip) / samples;
            drags[index] += going.drag / samples;
            worstSlip = std::max(worstSlip, 1 - going.grip);
        }
        // Ice over half of the road cannot be counted on being missed.
        slips[index] = std::min(2 * slips[index], worstSlip);
    }
    slips = ease(slips, groundEasing);
    for (std::size_t index = 0; index < slices_.size(); ++index) {
        slices_[index].going = {1 - slips[index], drags[index]};
    }
    adviseSpeeds(slices_, sliceLength_);
    parLap_ = timeFlyingLap(slices_, sliceLength_);
}

template <typename Field>
double Profile::interpolate(double distance, Field field) const {
    const SliceIndex index = indexAt(distance);
    return mix(field(slice(index)), field(slice(index + 1)),
               (distance - distanceOf(index)) * slicesPerMetre_);
}

double Profile::gradeAt(double distance) const {
    return interpolate(distance, [](const Slice& each) { return each.grade; });
}

double Profile::halfWidthAt(double distance) const {
    return interpolate(distance, [](const Slice& each) { return each.halfWidth; });
}

double Profile::dipAt(double distance) const {
    const SliceIndex index = indexAt(distance);
    return (slice(index + 1).grade - slice(index).grade) * slicesPerMetre_;
}

double Profile::barrierAt(double distance, Side side) const {
    return interpolate(distance, [side](const Slice& each) { return each.barrier[side]; });
}

double Profile::shoreAt(double distance, Side side) const {
    return interpolate(distance, [side](const Slice& each) { return each.shore[side]; });
}

double Profile::roofAt(double distance, double offset) const {
    const Slice& here = at(distance);
    if (!here.tunnel) {
        return unlimited;
    }
    // The vault is level over the middle, and comes down to half its height at the walls.
    const double out = std::abs(offset) / here.tunnelWall();
    return here.roof * (1 - 0.49 * square(progress(out, 0.2, 1)));
}

double Profile::headingAt(double distance) const {
    const SliceIndex index = indexAt(distance);
    const double laps =
        std::floor(static_cast<double>(index) / static_cast<double>(slices_.size()));
    const Slice& here = slice(index);
    return laps * lapTurn_ + here.heading + here.curvature * (distance - distanceOf(index));
}

void Profile::reverse() {
    const std::vector<Slice> forwards = slices_;
    const std::size_t count = slices_.size();
    double heading = 0;
    for (std::size_t index = 0; index < count; ++index) {
        // What holds over a slice is taken from its twin, and what holds at its end from the next.
        const Slice& twin = forwards[count - 1 - index];
        Slice& slice = slices_[index] = forwards[(count - index) % count];
        slice.grade = -slice.grade;
        slice.curvature = twin.curvature;
        slice.tunnel = twin.tunnel;
        slice.hall = twin.hall;
        slice.roof = twin.roof;
        slice.heading = heading;
        heading += twin.curvature * sliceLength_;
    }
}

} // namespace scanline
