#include "scanline/track/terrain.hpp"

#include <algorithm>

namespace scanline {

Terrain::Terrain(std::vector<Feature> features, double lapLength)
    : features_(std::move(features)), lapLength_(lapLength) {
    constexpr double cellLength = 16;
    if (empty()) {
        return;
    }
    const std::int64_t count = floorToInteger(lapLength / cellLength);
    cells_.resize(static_cast<std::size_t>(count));
    cellsPerMetre_ = static_cast<double>(count) / lapLength;
    for (const FeatureKind kind :
         {FeatureKind::Patch, FeatureKind::Bridge, FeatureKind::Ramp, FeatureKind::Building}) {
        for (std::uint32_t index = 0; index < features_.size(); ++index) {
            const Feature& feature = features_[index];
            const std::int64_t first = cellAt(feature.distance - feature.halfLength - reach);
            const std::int64_t last = cellAt(feature.distance + feature.halfLength + reach);
            for (std::int64_t cell = first; feature.kind == kind && cell <= last; ++cell) {
                const std::int64_t within = wrapIndex(cell, count);
                const std::int64_t lap = (cell - within) / count;
                cells_[static_cast<std::size_t>(within)].push_back(
                    {index, cell == first,
                     feature.distance - static_cast<double>(lap) * lapLength});
            }
        }
    }
}

std::optional<Surface> Terrain::surfaceAt(double distance, double offset) const {
    std::optional<Surface> surface;
    visitAt(distance, [&](const Feature& feature, double past) {
        surface = feature.covers(past, offset) ? feature.surface : surface;
    });
    return surface;
}

Floor Terrain::floorAt(double distance, double offset, double height, double halfLength,
                       double halfWidth) const {
    Floor highest;
    visitAt(distance, [&](const Feature& feature, double past) {
        Floor floor;
        if (feature.kind == FeatureKind::Ramp && feature.covers(past, offset, 0, halfWidth / 2)) {
            floor.slope = feature.height / (2 * feature.halfLength);
            floor.height = floor.slope * (past + feature.halfLength);
        } else if (feature.kind == FeatureKind::Building && height >= feature.height - ledge &&
                   feature.covers(past, offset, highest.slope > 0 ? 0 : halfLength, halfWidth)) {
            floor.height = feature.height;
        }
        highest = floor.height > highest.height ? floor : highest;
    });
    return highest;
}

bool Terrain::isBarred(double distance, double offset) const {
    bool barred = false;
    visitAt(distance, [&](const Feature& feature, double past) {
        if (feature.covers(past, offset)) {
            barred = isPit(feature.surface) || feature.kind == FeatureKind::Building;
        }
    });
    return barred;
}

} // namespace scanline
