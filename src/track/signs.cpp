#include "placement.hpp"

#include "scanline/track/advised_speed.hpp"
#include "scanline/track/layout.hpp"

#include "scanline/track/bends.hpp"
#include <array>

namespace scanline {
namespace {

constexpr std::array warningLeads{170.0, 260.0}; // metres before a sharp bend
constexpr double boardOffset = 12.2;
constexpr SliceIndex chevronSlices = 9;
constexpr double advertOffset = 15.5;
constexpr double advertSpacing = 130;
constexpr double bannerSpacing = 560;

/// In a tunnel a board shrinks and hangs on the wall, above the cars.
PlacedObject board(const Profile& profile, ObjectId type, double distance, Side side) {
    const Slice& site = profile.at(distance);
    if (site.tunnel) {
        return {distance, directionOf(side) * (site.tunnelWall() - 1.1), 1.5, 0.55, type};
    }
    // Behind a wall it stands on a bank, to be seen over it. In the order of Wall.
    constexpr std::array<double, 4> banks{0, 0, 0.45, 1};
    const double offset = besideRoad(site, directionOf(side) * boardOffset);
    const bool behind = std::abs(offset) > site.barrier[side] + 2;
    return {distance, offset, behind ? banks.at(static_cast<std::size_t>(site.wall[side])) : 0, 1,
            type};
}

/// Whichever bend a board stands for, it must be true of the one that comes first after it.
ObjectId warningAt(const Profile& profile, const Dressing& dressing, std::span<const Bend> bends,
                   double distance) {
    const auto found =
        std::ranges::upper_bound(bends, wrap(distance, profile.length()), {}, &Bend::start);
    const auto index = static_cast<std::size_t>(found - bends.begin());
    const Bend& next = bends[index % bends.size()];
    const Bend& after = bends[(index + 1) % bends.size()];
    const bool winding = after.way != next.way &&
                         wrap(after.start - next.start, profile.length()) <= warningLeads.back();
    return (winding ? dressing.windings : dressing.warnings)[next.way];
}

void placeWarnings(const Profile& profile, const Dressing& dressing,
                   std::vector<PlacedObject>& signs) {
    const std::vector<Bend> bends = findSharpBends(profile);
    for (const Bend& bend : bends) {
        for (const double lead : warningLeads) {
            const double distance = bend.start - lead;
            if (lead != warningLeads.front() && isSharp(profile.at(distance).severity())) {
                continue; // among the chevrons of another bend, one board is enough
            }
            for (const Side side : bothSides) {
                signs.push_back(
                    board(profile, warningAt(profile, dressing, bends, distance), distance, side));
            }
        }
    }
}

std::vector<double> sortedPlaces(const Profile& profile, std::span<const PlacedObject> signs) {
    std::vector<double> places;
    places.reserve(signs.size());
    for (const PlacedObject& sign : signs) {
        places.push_back(wrap(sign.distance, profile.length()));
    }
    std::ranges::sort(places);
    return places;
}

/// `places` is sorted.
bool isNoneBetween(std::span<const double> places, double from, double to) {
    const auto next = std::ranges::lower_bound(places, from);
    return next == places.end() || *next > to;
}

void placeChevrons(const Profile& profile, const Dressing& dressing,
                   std::vector<PlacedObject>& signs) {
    constexpr double room = 9; // metres: any nearer to a warning, and one would hide the other
    const std::vector<double> warnings = sortedPlaces(profile, signs);
    for (SliceIndex index = 0; index < std::ssize(profile.slices()); index += chevronSlices) {
        const double severity = profile.slice(index).severity();
        const double distance = profile.distanceOf(index);
        if (isSharp(severity) && isNoneBetween(warnings, distance - room, distance + room)) {
            // In a hall it hangs between the torches.
            const SliceIndex further = index + chevronSlices / 2;
            const bool indoors = profile.slice(index).hall && profile.slice(further).hall;
            signs.push_back(board(profile, dressing.chevrons[sideOf(severity)],
                                  profile.distanceOf(indoors ? further : index),
                                  sideOf(-severity)));
        }
    }
}

/// Whether something large at `distance` would hide no board, and stand clear of the start and
/// of tunnels. `boards` is sorted.
bool isFreeSite(const Profile& profile, std::span<const double> boards, double distance) {
    constexpr double room = 45;
    return isNoneBetween(boards, distance - room / 3, distance + room) &&
           std::abs(profile.gap(0, distance)) > 3 * room && !profile.at(distance - room).tunnel &&
           !profile.at(distance).tunnel && !profile.at(distance + room).tunnel;
}

void placeAdvertising(const Profile& profile, std::span<const Segment> segments,
                      const Dressing& dressing, std::vector<PlacedObject>& signs) {
    const std::vector<double> boards = sortedPlaces(profile, signs);
    std::size_t adverts = 0;
    std::size_t banners = 0;
    double nextAdvert = 0;
    double nextBanner = bannerSpacing / 2;
    for (SliceIndex index = 0; index < std::ssize(profile.slices()); index += 10) {
        const double distance = profile.distanceOf(index);
        const Slice& site = profile.slice(index);
        if (!segments[site.segment].adverts || !isFreeSite(profile, boards, distance)) {
            continue;
        }
        if (distance >= nextBanner && !dressing.banners.empty()) {
            signs.push_back({.distance = distance,
                             .type = dressing.banners[banners++ % dressing.banners.size()]});
            nextBanner = distance + bannerSpacing;
        } else if (distance >= nextAdvert && !dressing.adverts.empty()) {
            Side side = adverts % 2 == 0 ? Side::Left : Side::Right;
            if (site.shore[side] < noShore) {
                side = sideOf(-directionOf(side));
            }
            if (site.shore[side] > site.halfWidth + layout::fence) {
                signs.push_back({.distance = distance,
                                 .offset = besideRoad(site, directionOf(side) * advertOffset),
                                 .type = dressing.adverts[adverts++ % dressing.adverts.size()]});
            }
            nextAdvert = distance + advertSpacing;
        }
    }
}

} // namespace

void placeSigns(const Profile& profile, std::span<const Segment> segments, const Dressing& dressing,
                std::vector<PlacedObject>& signs) {
    placeWarnings(profile, dressing, signs);
    placeChevrons(profile, dressing, signs);
    placeAdvertising(profile, segments, dressing, signs);
    for (const Fixture& fixture : dressing.start) {
        const Slice& site = profile.at(fixture.distance);
        if (!site.tunnel && std::abs(fixture.offset) < site.shore[sideOf(fixture.offset)]) {
            signs.push_back(
                {fixture.distance, besideRoad(site, fixture.offset), 0, 1, fixture.object});
        }
    }
}

} // namespace scanline
