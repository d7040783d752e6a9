// The three sources of a road's objects. Distances come out unwrapped and unsorted.
#pragma once

#include "scanline/track/road.hpp"

#include <span>
#include <vector>

namespace scanline {

/// Bend warnings, chevrons, adverts, banners and what stands at the start.
std::vector<PlacedObject> placeSigns(const Profile& profile, const Dressing& dressing);

/// The rows that the author asked for.
void placeRows(const Profile& profile, std::span<const Segment> segments,
               const Catalogue& catalogue, std::vector<PlacedObject>& objects);

/// The theme's trees, bushes and buildings.
void placeScatters(const Profile& profile, const Dressing& dressing, const Catalogue& catalogue,
                   std::vector<PlacedObject>& objects);

} // namespace scanline
