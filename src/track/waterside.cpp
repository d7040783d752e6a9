#include "waterside.hpp"

#include "scanline/core/random.hpp"
#include "scanline/track/layout.hpp"

#include <functional>
#include <vector>

namespace scanline {
namespace {

constexpr double nearestShore = layout::guardRail + 3;
constexpr double bayLength = 90;  // metres over which the shore sweeps in from afar
constexpr double bayReach = 160;  // metres from which it does
constexpr double railFlare = 0.2; // metres across per metre along, where a rail meets the fence

/// For each slice, the metres to the nearest one that `isMarked`, either way round the lap.
template <typename Test>
std::vector<double> distancesTo(std::span<const Slice> slices, double sliceLength, Test isMarked) {
    const std::size_t count = slices.size();
    std::vector<double> distances(count, noShore);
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

} // namespace

void layWaterside(std::span<Slice> slices, std::span<const Segment> segments, double sliceLength) {
    for (const Side side : bothSides) {
        const auto isWet = [&](const Slice& slice) {
            return segments[slice.segment].water[side];
        };
        const auto toWater = distancesTo(slices, sliceLength, isWet);
        const auto toLand = distancesTo(slices, sliceLength, std::not_fn(isWet));
        for (std::size_t index = 0; index < slices.size(); ++index) {
            Slice& slice = slices[index];
            slice.barrier[side] =
                std::min(layout::fence, layout::guardRail + toWater[index] * railFlare);
            const double bay = bayReach * square(1 - saturate(toLand[index] / bayLength));
            const double coves = 5 * valueNoise(1, static_cast<double>(index) / 17);
            slice.shore[side] = isWet(slice) ? nearestShore + bay + coves : noShore;
        }
    }
}

} // namespace scanline
