#include "roadside.hpp"

#include "scanline/core/random.hpp"

#include <functional>

namespace scanline {
namespace {

constexpr double nearestShore = layout::guardRail + 3;
constexpr double bayLength = 90; // metres over which the shore sweeps in from afar
constexpr double bayReach = 160; // metres from which it does
constexpr double flare = 0.2;    // metres across per metre along, where a wall meets the fence

// Traffic takes to the lanes of a narrow stretch this many metres before it, and keeps them after.
constexpr double mergeLead = 200;
constexpr double mergeTail = 60;

/// For each slice, the metres to the nearest one that `isMarked`, either way round the lap.
template <typename Test>
std::vector<double> distancesTo(std::span<const Slice> slices, double sliceLength, Test isMarked) {
    const std::size_t count = slices.size();
    std::vector<double> distances(count, noShore);
    if (std::ranges::none_of(slices, isMarked)) {
        return distances;
    }
    for (const bool forwards : {true, false}) {
        double since = noShore;
        for (std::size_t step = 0; step < 2 * count; ++step) {
            const std::size_t index = forwards ? step % count : count - 1 - step % count;
            since = isMarked(slices[index]) ? 0 : since + sliceLength;
            distances[index] = std::min(distances[index], since);
        }
    }
    return distances;
}

/// Brings a barrier in to `margin` from the tarmac, wherever it would be the nearest.
void raiseWall(std::span<Slice> slices, Side side, Wall wall, double margin,
               std::span<const double> distances) {
    for (std::size_t index = 0; index < slices.size(); ++index) {
        Slice& slice = slices[index];
        const double barrier = slice.halfWidth + margin + distances[index] * flare;
        if (barrier < slice.barrier[side]) {
            slice.barrier[side] = barrier;
            slice.wall[side] = wall;
        }
    }
}

void laySide(std::span<Slice> slices, std::span<const Segment> segments, double sliceLength,
             Side side) {
    const auto isWet = [&](const Slice& slice) {
        return segments[slice.segment].water[side];
    };
    const auto toLand = distancesTo(slices, sliceLength, std::not_fn(isWet));
    for (std::size_t index = 0; index < slices.size(); ++index) {
        Slice& slice = slices[index];
        slice.barrier[side] = slice.halfWidth + layout::fence;
        const double bay = bayReach * square(1 - saturate(toLand[index] / bayLength));
        const double coves = 5 * valueNoise(1, static_cast<double>(index) / 17);
        slice.shore[side] = isWet(slice) ? slice.halfWidth + nearestShore + bay + coves : noShore;
    }
    // A shore's rail closes in before a tunnel, or it would lead a car into the portal.
    // It stays just outside any wall that its author has put there.
    constexpr double closing = (layout::guardRail - layout::wall - 0.02) / flare;
    const auto toTunnel = distancesTo(slices, sliceLength, std::mem_fn(&Slice::tunnel));
    auto toWater = distancesTo(slices, sliceLength, isWet);
    for (std::size_t index = 0; index < slices.size(); ++index) {
        toWater[index] -= std::clamp(closing + 2 * sliceLength - toTunnel[index], 0.0, closing);
    }
    raiseWall(slices, side, Wall::Rail, layout::guardRail, toWater);
    for (const Wall wall : {Wall::Rail, Wall::Concrete, Wall::Rock}) {
        raiseWall(slices, side, wall, layout::wall,
                  distancesTo(slices, sliceLength, [&](const Slice& slice) {
                      return segments[slice.segment].walls[side] == wall;
                  }));
    }
}

void layTrafficLanes(std::span<Slice> slices, std::span<const Segment> segments,
                     double sliceLength) {
    for (Slice& slice : slices) {
        slice.lanes = segments[slice.segment].lanes;
    }
    const std::vector<double> borders = segmentBorders(segments);
    const SliceIndex count = std::ssize(slices);
    for (std::size_t segment = 0; segment < segments.size(); ++segment) {
        const Lanes& own = segments[segment].lanes;
        const SliceIndex last = floorToInteger((borders[segment + 1] + mergeTail) / sliceLength);
        for (SliceIndex index = floorToInteger((borders[segment] - mergeLead) / sliceLength);
             index <= last; ++index) {
            Lanes& lanes = slices[static_cast<std::size_t>(wrapIndex(index, count))].lanes;
            lanes = {std::min(lanes.count, own.count), std::min(lanes.halfWidth, own.halfWidth)};
        }
    }
}

} // namespace

void layRoadside(std::span<Slice> slices, std::span<const Segment> segments, double sliceLength) {
    layTrafficLanes(slices, segments, sliceLength);
    for (const Side side : bothSides) {
        laySide(slices, segments, sliceLength, side);
    }
}

} // namespace scanline
