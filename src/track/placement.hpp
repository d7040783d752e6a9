// The objects that a road gets without being placed one by one. Distances come out unwrapped and
// unsorted.
#pragma once

#include "scanline/track/road.hpp"

#include <span>
#include <vector>

namespace scanline {

/// A theme gives offsets for a road of the usual width. This moves one out with a wider road.
inline double besideRoad(const Slice& slice, double offset) {
    return offset == 0 ? 0 : offset + signOf(offset) * (slice.halfWidth - layout::usualHalfWidth);
}

/// Bend warnings, chevrons, adverts, banners and what stands at the start. Adverts keep clear of
/// the objects that there are already.
void placeSigns(const Profile& profile, std::span<const Segment> segments, const Dressing& dressing,
                std::vector<PlacedObject>& signs);

/// The rows that the author asked for.
void placeRows(const Profile& profile, std::span<const Segment> segments,
               const Catalogue& catalogue, std::vector<PlacedObject>& objects);

/// The theme's trees, bushes and buildings.
void placeScatters(const Profile& profile, const Dressing& dressing, const Catalogue& catalogue,
                   std::vector<PlacedObject>& objects);

} // namespace scanline
