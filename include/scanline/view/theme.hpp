// How a place looks: its colours, its sky and its horizon.
#pragma once

#include "scanline/raster/sprite.hpp"

#include <array>
#include <memory>
#include <vector>

namespace scanline {

using SpritePtr = std::shared_ptr<const Sprite>;

/// Two colours that alternate along the road.
using Stripes = std::array<Colour, 2>;

struct Palette {
    Colour zenith, sky, horizon, haze, shadow;
    Stripes tarmac, kerb, verge, grass;
    Colour paint; ///< of the lines on the road
    std::vector<Colour> fields;
    Colour sand, shallows, water, dust;
    Colour fence, rail, concrete, tunnelWall, tunnelRoof, tunnelTrim, tunnelLight, lamp;
};

// The sky's measures are in pixels of a picture 1080 high.

struct BackdropLayer {
    SpritePtr sprite;
    double scale = 1;
    double sink = 0;     ///< of its bottom edge below the horizon
    double parallax = 1; ///< share of the camera's turning by which it scrolls
};

struct Cloud {
    SpritePtr sprite;
    double scale = 1;
    double bearing = 0; ///< share of the way round the sky
    double altitude = 0;
    double drift = 0; ///< per second
};

struct Theme {
    Palette palette;
    std::vector<BackdropLayer> backdrop; ///< from far to near
    std::vector<Cloud> clouds;
    SpritePtr portalHill;
    double portalHillWidth = 0; ///< metres
};

} // namespace scanline
