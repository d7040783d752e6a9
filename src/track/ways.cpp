#include "scanline/track/ways.hpp"

#include "scanline/track/road.hpp"
#include <algorithm>
#include <bit>

namespace scanline {
namespace {

using StripSet = std::uint64_t;

constexpr int stripCount = 64;
constexpr double stripWidth = 1.1;
constexpr double berth = 1.5;           // metres from a car's middle to what it must not touch
constexpr SliceIndex slicesToCross = 4; // one strip
constexpr double jumpSpeed = 46; // metres per second that a ramp is counted on to be taken at
/// For a ramp that is the only way on, and does not land a car at that speed.
constexpr std::array otherJumpSpeeds{50.0, 54.0, 58.0, 62.0, 66.0, 70.0, 75.0, 80.0, 40.0, 34.0};
constexpr double jumpSpeedError = 2;
constexpr double longestRunUp = 120;

double offsetOfStrip(int strip) {
    return (strip - (stripCount - 1) / 2.0) * stripWidth;
}

int stripAt(double offset) {
    return static_cast<int>(
        std::clamp(offset / stripWidth + stripCount / 2.0, 0.0, stripCount - 1.0));
}

/// Those whose middles lie between two offsets.
StripSet stripsBetween(double left, double right) {
    const auto leftOf = [](double offset) {
        const std::int64_t count = floorToInteger(offset / stripWidth + (stripCount + 1) / 2.0);
        return count >= stripCount ? ~StripSet{0}
                                   : (StripSet{1} << std::max(std::int64_t{0}, count)) - 1;
    };
    return leftOf(right) & ~leftOf(left);
}

StripSet stripsOf(const Feature& feature, double margin) {
    return stripsBetween(feature.offset - feature.halfWidth - margin,
                         feature.offset + feature.halfWidth + margin);
}

StripSet widened(StripSet strips) {
    return strips | strips << 1U | strips >> 1U;
}

/// `strips` must not be empty.
int nearestStrip(StripSet strips, double offset) {
    const int own = stripAt(offset);
    const StripSet toRight = strips >> own;
    const StripSet toLeft = strips << (stripCount - 1 - own);
    return std::countr_zero(toRight) <= std::countl_zero(toLeft) ? own + std::countr_zero(toRight)
                                                                 : own - std::countl_zero(toLeft);
}

double nearestOffset(StripSet strips, double offset) {
    const int strip = nearestStrip(strips, offset);
    return strip == stripAt(offset) ? offset : offsetOfStrip(strip);
}

/// The unbroken run of `strips` that is nearest to an offset.
StripSet runNear(StripSet strips, double offset) {
    StripSet run = StripSet{1} << nearestStrip(strips, offset);
    while ((widened(run) & strips) != run) {
        run = widened(run) & strips;
    }
    return run;
}

StripSet freeStrips(const Road& road, SliceIndex index) {
    const Slice& slice = road.slice(index);
    const double here = road.distanceOf(index);
    StripSet dry = ~StripSet{0};
    StripSet blocked = 0;
    road.terrain().visitAt(here, [&](const Feature& feature, double past) {
        if (feature.kind == FeatureKind::Building) {
            blocked |= std::abs(past) <= feature.halfLength + Terrain::reach
                           ? stripsOf(feature, berth)
                           : 0;
        } else if (std::abs(past) <= feature.halfLength + road.sliceLength()) {
            dry = isPit(feature.surface) ? dry & ~stripsOf(feature, 0) : dry | stripsOf(feature, 0);
        }
    });
    road.visitObstacles(here - Terrain::reach, here + Terrain::reach,
                        [&](const Obstacle& obstacle, double) {
                            blocked |= stripsBetween(obstacle.offset - obstacle.halfWidth - berth,
                                                     obstacle.offset + obstacle.halfWidth + berth);
                        });
    const StripSet clear =
        ~blocked & stripsBetween(berth - slice.limit(Side::Left), slice.limit(Side::Right) - berth);
    // A car keeps off the edge of a pit, unless a narrow plank is all there is.
    const StripSet inland = clear & ~widened(~dry);
    return inland != 0 ? inland : clear & dry;
}

} // namespace

Ways::Ways(const Road& road)
    : rows_(road.slices().size()), slicesPerMetre_(1 / road.sliceLength()) {
    const SliceIndex count = std::ssize(rows_);
    std::vector<Strips> free(rows_.size());
    for (SliceIndex index = 0; index < count; ++index) {
        rows_[indexOf(index)].open = free[indexOf(index)] = freeStrips(road, index);
    }
    // Backwards, and twice round so that it reaches over the seam.
    double hopeless = 0;
    for (SliceIndex index = 2 * count; index-- > 0;) {
        const Strips beyond = rows_[indexOf(index + 1)].open;
        Row row{free[indexOf(index)] & (index % slicesToCross == 0 ? widened(beyond) : beyond)};
        road.terrain().visitAt(road.distanceOf(index), [&](const Feature& ramp, double past) {
            const double toLip = ramp.halfLength - past;
            if (ramp.kind == FeatureKind::Ramp && toLip > 0 && toLip <= road.sliceLength()) {
                addRamp(road, ramp, road.distanceOf(index) + toLip, row);
            }
        });
        // Something that cannot be passed at all must not close the whole lap.
        hopeless = row.open == 0 && free[indexOf(index)] != 0 ? hopeless + road.sliceLength() : 0;
        row.open = hopeless > longestRunUp ? free[indexOf(index)] : row.open;
        rows_[indexOf(index)] = row;
    }
}

void Ways::addRamp(const Road& road, const Feature& ramp, double lip, Row& row) const {
    const auto landingAt = [&](double speed) {
        return stripsOf(ramp, -0.5) &
               rows_[indexOf(road.indexAt(lip + Jump{ramp, speed}.length()))].open;
    };
    row.open &= ~stripsOf(ramp, 0.5);
    // Ramps that lie side by side share a speed.
    double speed = row.launching != 0 ? row.speed : jumpSpeed;
    Strips landing = landingAt(speed);
    if (row.open == 0 && row.launching == 0) {
        const auto isSure = [&](double each) {
            return (landingAt(each) & landingAt(each - jumpSpeedError)) != 0;
        };
        if (const auto* other = std::ranges::find_if(otherJumpSpeeds, isSure);
            !isSure(speed) && other != otherJumpSpeeds.end()) {
            speed = *other;
            landing = landingAt(speed);
        }
    }
    row.launching |= landing;
    row.open |= row.launching;
    row.speed = landing != 0 ? speed : row.speed;
}

std::size_t Ways::indexOf(std::int64_t slice) const {
    return static_cast<std::size_t>(wrapIndex(slice, std::ssize(rows_)));
}

std::optional<double> Ways::nearestOpen(double distance, double offset) const {
    if (rows_.empty()) {
        return offset;
    }
    const Strips open = rows_[indexOf(floorToInteger(distance * slicesPerMetre_))].open;
    return open != 0 ? std::optional(nearestOffset(open, offset)) : std::nullopt;
}

double Ways::steerClear(double distance, double offset, double ahead, double wanted) const {
    const SliceIndex first = floorToInteger(distance * slicesPerMetre_);
    if (rows_.empty() || rows_[indexOf(first)].open == 0) {
        return wanted;
    }
    Strips lines = runNear(rows_[indexOf(first)].open, offset);
    Strips airborne = 0;
    for (SliceIndex index = first; index <= floorToInteger((distance + ahead) * slicesPerMetre_);
         ++index) {
        const Row& row = rows_[indexOf(index)];
        if ((lines & (row.open | airborne)) == 0) {
            // No straight line lasts, so it makes for where the way goes on.
            return row.open != 0 ? nearestOffset(row.open, nearestOffset(lines, offset)) : offset;
        }
        lines &= row.open | airborne;
        airborne |= row.launching;
    }
    // What lasts may be the two sides of a hole, and a car must not cross from one to the other.
    lines = runNear(lines, offset);
    const Strips roomy = ~widened(~lines);
    return nearestOffset(roomy != 0 ? roomy : lines, wanted);
}

double Ways::pace(double distance, double offset, double wanted) const {
    constexpr double slowing = 18; // metres per second squared
    constexpr double foresight = 200;
    constexpr double swerveRoom = 50;
    if (rows_.empty()) {
        return wanted;
    }
    const Strips own = Strips{1} << stripAt(offset);
    const SliceIndex first = floorToInteger(distance * slicesPerMetre_);
    double least = 0;
    double room = unlimited;
    for (SliceIndex index = first;
         index <= floorToInteger((distance + foresight) * slicesPerMetre_); ++index) {
        const Row& row = rows_[indexOf(index)];
        const Strips level = row.open & ~row.launching;
        if ((level & own) == 0) {
            room = std::min(room, static_cast<double>(index - first) / slicesPerMetre_);
        }
        if (least == 0 && ((row.launching & own) != 0 || (row.launching != 0 && level == 0))) {
            least = row.speed;
        }
    }
    return std::clamp(wanted, least,
                      std::sqrt(square(least > 0 ? least : jumpSpeed) +
                                2 * slowing * std::max(0.0, room - swerveRoom)));
}

} // namespace scanline
