#include "placement.hpp"

#include "scanline/core/random.hpp"
#include "scanline/track/layout.hpp"

#include <cmath>

namespace scanline {
namespace {

/// Metres from an object's middle to the farthest part of it that a car can hit.
double solidReach(const ObjectType& type) {
    double reach = 0;
    for (const Solid& solid : type.solids) {
        reach = std::max(reach, std::abs(solid.offset) + solid.width / 2);
    }
    return reach;
}

/// Whether an object would be in the water when it should be dry, or the other way about.
bool suitsGround(const Profile& profile, const Scatter& scatter, const PlacedObject& object,
                 double width) {
    const double shore = profile.at(object.distance).shore[sideOf(object.offset)];
    const double margin = width * object.scale / 2;
    return scatter.afloat ? std::abs(object.offset) - margin > shore
                          : std::abs(object.offset) + margin < shore;
}

/// Whether an object would stand in front of the grandstands, or among them.
bool crowdsStart(const Profile& profile, const PlacedObject& object, const ObjectType& type) {
    return !type.solids.empty() && std::abs(object.offset) < 48 &&
           std::abs(profile.gap(30, object.distance)) < 130;
}

void placeAcross(const Profile& profile, const SceneryRow& row, const ObjectType& type,
                 double distance, std::vector<PlacedObject>& objects) {
    const Slice& site = profile.at(distance);
    for (const Side side : bothSides) {
        if (row.sides[side] && !site.tunnel) {
            const double scale = 1 + Random::keyed(distance, side).spread(row.variety);
            const double offset =
                site.halfWidth + layout::kerb + row.offset + solidReach(type) * scale;
            objects.push_back({distance, directionOf(side) * offset, 0, scale, row.object});
        }
    }
}

} // namespace

void placeRows(const Profile& profile, std::span<const Segment> segments,
               const Catalogue& catalogue, std::vector<PlacedObject>& objects) {
    const std::vector<double> borders = segmentBorders(segments);
    for (std::size_t index = 0; index < segments.size(); ++index) {
        for (const SceneryRow& row : segments[index].scenery) {
            // Counting from the start line keeps a row even across a joint.
            const double first = std::ceil(borders[index] / row.every);
            const auto count = static_cast<int>(std::ceil(borders[index + 1] / row.every) - first);
            for (int place = 0; place < count; ++place) {
                placeAcross(profile, row, catalogue[row.object], (first + place) * row.every,
                            objects);
            }
        }
    }
}

void placeScatters(const Profile& profile, const Dressing& dressing, const Catalogue& catalogue,
                   std::vector<PlacedObject>& objects) {
    std::uint64_t strip = 0;
    for (const Scatter& scatter : dressing.scatters) {
        for (const Side side : bothSides) {
            Random random = Random::keyed(++strip);
            const auto places = static_cast<std::int64_t>(profile.length() / scatter.every);
            for (std::int64_t place = 0; place < places; ++place) {
                const double distance =
                    (static_cast<double>(place) + random.unit()) * scatter.every;
                const PlacedObject object{
                    .distance = distance,
                    .offset = besideRoad(profile.at(distance),
                                         directionOf(side) *
                                             random.between(scatter.nearest, scatter.farthest)),
                    .scale = 1 + random.spread(scatter.variety),
                    .type = scatter.objects[random.below(scatter.objects.size())]};
                const ObjectType& type = catalogue[object.type];
                if (valueNoise(strip, object.distance / scatter.patch) <= scatter.cover &&
                    !profile.at(object.distance).tunnel && !crowdsStart(profile, object, type) &&
                    suitsGround(profile, scatter, object, type.width)) {
                    objects.push_back(object);
                }
            }
        }
    }
}

} // namespace scanline
