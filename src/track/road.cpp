#include "scanline/track/road.hpp"

#include "placement.hpp"
#include "scanline/core/hash.hpp"

#include <tuple>

namespace scanline {
namespace {

/// An arch or a banner grows until it clears the road that it stands over.
double scaleToSpan(const ObjectType& type, double halfWidth) {
    BySide<double> opening{};
    for (const Solid& solid : type.solids) {
        opening[sideOf(solid.offset)] = std::abs(solid.offset) - solid.width / 2;
    }
    const double narrower = std::min(opening.left, opening.right);
    return narrower > 2 ? (halfWidth + layout::wall + 0.2) / narrower : 0;
}

} // namespace

Road::Road(const Circuit& circuit, const Catalogue& catalogue, const Dressing& dressing)
    : Profile(circuit.segments), rally_(circuit.rally), forecast_(dressing.forecast) {
    layTerrain(circuit.segments);
    placeProps(circuit.segments);
    placeSigns(*this, circuit.segments, dressing, objects_);
    placeRows(*this, circuit.segments, catalogue, objects_);
    std::vector<PlacedObject> strewn;
    placeScatters(*this, dressing, catalogue, strewn);
    // Nothing grows on tarmac or on ice, though signs may stand there.
    std::ranges::copy_if(strewn, std::back_inserter(objects_), [&](const PlacedObject& object) {
        return terrain_.surfaceAt(wrap(object.distance, length()), object.offset) <
                   Surface::Tarmac ||
               catalogue[object.type].lift > 0;
    });
    for (PlacedObject& object : objects_) {
        object.distance = wrap(object.distance, length());
        object.lift += catalogue[object.type].lift;
        if (object.offset == 0) {
            object.scale = std::max(
                object.scale, scaleToSpan(catalogue[object.type], at(object.distance).halfWidth));
        }
    }
    std::ranges::sort(objects_, {}, [](const PlacedObject& object) {
        return std::tie(object.distance, object.offset, object.type, object.scale, object.prop);
    });
    clearGround(catalogue);
    findObstacles(catalogue);
    if (hasTerrainOrGems()) {
        ways_ = Ways(*this);
    }
    fingerprint_ = takeFingerprint();
}

void Road::placeProps(std::span<const Segment> segments) {
    const std::vector<double> borders = segmentBorders(segments);
    for (std::size_t index = 0; index < segments.size(); ++index) {
        for (const Prop& prop : segments[index].props) {
            objects_.push_back({borders[index] + prop.at, prop.offset, 0, prop.scale, prop.object,
                                static_cast<std::uint32_t>(props_.size())});
            props_.push_back(prop);
        }
        for (Spill spill : segments[index].spills) {
            spill.distance = wrap(borders[index] + spill.distance, length());
            spills_.push_back(spill);
        }
    }
    std::ranges::sort(spills_, {}, [](const Spill& spill) {
        return std::tie(spill.distance, spill.offset, spill.kind, spill.halfLength,
                        spill.halfWidth);
    });
}

void Road::layTerrain(std::span<const Segment> segments) {
    const std::vector<double> borders = segmentBorders(segments);
    std::vector<Feature> features;
    for (std::size_t index = 0; index < segments.size(); ++index) {
        for (Feature feature : segments[index].features) {
            feature.distance = wrap(borders[index] + feature.distance, length());
            features.push_back(feature);
            if (feature.kind == FeatureKind::Building) {
                clearMargin_ = -unlimited;
            }
        }
        for (const GemTrail& trail : segments[index].gems) {
            for (int place = 0; place < trail.count; ++place) {
                Gem& gem = gems_.emplace_back(trail[place]);
                gem.distance = wrap(borders[index] + gem.distance, length());
            }
        }
    }
    terrain_ = Terrain(std::move(features), length());
    if (!terrain_.empty()) {
        allowFor(terrain_);
    }
    std::ranges::sort(gems_, {}, [](const Gem& gem) {
        return std::tie(gem.distance, gem.offset, gem.height, gem.kind);
    });
}

/// Nothing that places itself may stand in a pit, on what is built, or in the way of a gem.
void Road::clearGround(const Catalogue& catalogue) {
    constexpr double runUp = 45;
    constexpr double elbowRoom = 3;
    std::erase_if(objects_, [&](const PlacedObject& object) {
        bool inTheWay =
            object.offset != 0 &&
            isPit(terrain_.surfaceAt(object.distance, object.offset).value_or(Surface::Tarmac));
        for (const Solid& solid : catalogue[object.type].solids) {
            inTheWay = inTheWay || terrain_.isBarred(object.distance,
                                                     object.offset + solid.offset * object.scale);
            visitAlong(gems_, length(), object.distance - runUp, object.distance + runUp,
                       [&](const Gem& gem, double) {
                           inTheWay =
                               inTheWay ||
                               std::abs(object.offset + solid.offset * object.scale - gem.offset) <
                                   solid.width * object.scale / 2 + elbowRoom;
                       });
        }
        return inTheWay && !object.prop && object.lift == 0;
    });
}

void Road::findObstacles(const Catalogue& catalogue) {
    const auto obstacleOf = [](const PlacedObject& object, const Solid& solid) {
        return Obstacle{object.distance, object.offset + solid.offset * object.scale,
                        solid.width * object.scale / 2, object.prop};
    };
    const auto marginOf = [this](const Obstacle& obstacle) {
        return std::abs(obstacle.offset) - obstacle.halfWidth - at(obstacle.distance).halfWidth;
    };
    // Nothing that places itself may block the road.
    std::erase_if(objects_, [&](const PlacedObject& object) {
        const bool blocks =
            !object.prop && object.lift == 0 &&
            std::ranges::any_of(catalogue[object.type].solids, [&](const Solid& solid) {
                return marginOf(obstacleOf(object, solid)) < 0;
            });
        if (blocks) {
            turnedAway_.insert(object.type);
        }
        return blocks;
    });
    for (const PlacedObject& object : objects_) {
        for (const Solid& solid : catalogue[object.type].solids) {
            const Obstacle obstacle = obstacleOf(object, solid);
            const double margin = object.lift == 0 ? marginOf(obstacle) : unlimited;
            if (margin < layout::fence) {
                obstacles_.push_back(obstacle);
            }
            if (margin < 0) {
                blockers_.push_back(obstacle);
            }
            clearMargin_ = std::min(clearMargin_, margin);
        }
    }
}

std::uint64_t Road::takeFingerprint() const {
    Hasher hasher;
    hasher.add(length());
    for (const Slice& slice : slices()) {
        hasher.add(slice.curvature, slice.grade, slice.halfWidth, slice.lanes.count, slice.tunnel);
        hasher.add(slice.barrier.left, slice.barrier.right, slice.verge.left, slice.verge.right);
        if (slice.hall) {
            hasher.add(double{slice.roof});
        }
    }
    // What a theme puts up is left out, so that no record is lost when one is redrawn.
    for (const Obstacle& obstacle : blockers_) {
        hasher.add(obstacle.distance, obstacle.offset, obstacle.halfWidth);
    }
    for (const Spill& spill : spills_) {
        hasher.add(spill.kind, spill.distance, spill.offset, spill.halfLength, spill.halfWidth);
    }
    for (const Feature& each : terrain_.features()) {
        hasher.add(each.kind, each.surface, each.distance, each.offset, each.halfLength,
                   each.halfWidth, each.height);
    }
    for (const WeatherStage& stage : forecast_) {
        hasher.add(stage.lap, stage.weather.grip());
    }
    return hasher.value();
}

Road Road::reversed() const {
    Road road = *this;
    road.reverse();
    const auto turnRound = [this](auto& items) {
        std::ranges::reverse(items);
        for (auto& item : items) {
            item.distance = length() - item.distance;
        }
    };
    turnRound(road.objects_);
    turnRound(road.spills_);
    std::vector<Feature> features(terrain_.features().begin(), terrain_.features().end());
    for (Feature& feature : features) {
        feature.distance = length() - feature.distance;
    }
    road.terrain_ = Terrain(std::move(features), length());
    return road;
}

} // namespace scanline
