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

} // namespace

void placeRows(const Profile& profile, std::span<const Segment> segments,
               const Catalogue& catalogue, std::vector<PlacedObject>& objects) {
    const std::vector<double> borders = segmentBorders(segments);
    for (std::size_t index = 0; index < segments.size(); ++index) {
        if (segments[index].tunnel) {
            continue;
        }
        for (const SceneryRow& row : segments[index].scenery) {
            const double offset = layout::kerbEdge + row.offset + solidReach(catalogue[row.object]);
            // Counting from the start line keeps a row even across a joint.
            const auto first = static_cast<std::int64_t>(std::ceil(borders[index] / row.every));
            const auto last = static_cast<std::int64_t>(std::ceil(borders[index + 1] / row.every));
            for (std::int64_t place = first; place < last; ++place) {
                const double distance = static_cast<double>(place) * row.every;
                for (const Side side : bothSides) {
                    if (row.sides[side] && !profile.at(distance).tunnel) {
                        objects.push_back({distance, directionOf(side) * offset, 0, 1, row.object});
                    }
                }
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
                const PlacedObject object{
                    .distance = (static_cast<double>(place) + random.unit()) * scatter.every,
                    .offset = directionOf(side) * random.between(scatter.nearest, scatter.farthest),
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
