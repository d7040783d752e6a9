// What a theme puts beside a road without being asked.
#pragma once

#include "scanline/track/circuit.hpp"

#include "scanline/track/weather.hpp"
#include <vector>

namespace scanline {

/// Objects strewn over a strip of ground on both sides of the road.
struct Scatter {
    std::vector<ObjectId> objects{};
    double every = 20;   ///< metres between objects, on average
    double nearest = 16; ///< metres from the centre of a road of the usual width
    double farthest = 40;
    double cover = 1;   ///< roughly the share of the lap that has them
    double patch = 200; ///< metres from one clump to the next
    double variety = 0; ///< how far sizes differ, as a share
    bool afloat = false;
};

/// An object at a fixed place, counted from the start line.
struct Fixture {
    ObjectId object = 0;
    double distance = 0;
    double offset = 0;
};

struct Dressing {
    std::vector<Scatter> scatters{};
    std::vector<Fixture> start{};
    std::vector<ObjectId> adverts{};
    std::vector<ObjectId> banners{};
    BySide<ObjectId> warnings{}; ///< by the way that the bend turns
    BySide<ObjectId> windings{}; ///< for a bend that the opposite one follows closely
    BySide<ObjectId> chevrons{};

    std::vector<WeatherStage> forecast{};
};

} // namespace scanline
