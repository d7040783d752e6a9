// How a place looks: its colours, its sky and its horizon.
#pragma once

#include "scanline/raster/sprite.hpp"

#include "scanline/track/circuit.hpp"
#include <array>
#include <memory>
#include <string>
#include <vector>

namespace scanline {

using SpritePtr = std::shared_ptr<const Sprite>;

/// A shipped picture's name, or an author's own file's. It has a sprite only in Looks.
struct Picture {
    std::string name;
    SpritePtr sprite{};
};

/// Two colours that alternate along the road.
using Stripes = std::array<Colour, 2>;

struct Palette {
    Colour zenith, sky, horizon, haze, shadow;
    Stripes tarmac, kerb, verge, land;
    Colour paint; ///< of the lines on the road
    std::vector<Colour> fields;
    Colour grass, sand, gravel, snow, paved; ///< verges that differ from the land
    Colour shallows, water, foam, dust;
    Colour fence, rail, concrete, rock, tunnelWall, tunnelRoof, tunnelTrim, tunnelLight, lamp;
};

// The sky's measures are in pixels of a picture 1080 high.

struct BackdropLayer {
    Picture picture;
    double scale = 1;
    double sink = 0;     ///< of its bottom edge below the horizon
    double parallax = 1; ///< share of the camera's turning by which it scrolls
};

struct Cloud {
    Picture picture;
    double scale = 1;
    double bearing = 0; ///< share of the way round the sky
    double altitude = 0;
    double drift = 0; ///< per second
};

struct Theme {
    Palette palette;
    std::vector<BackdropLayer> backdrop; ///< from far to near
    std::vector<Cloud> clouds;
    Picture portalHill;
    double portalHillWidth = 0; ///< metres
    Surface ground{};           ///< what the land is made of
    Colour carLight = white;
    double darkness = 0; ///< how far into the night its pictures are drawn
    double waves = 0;
    std::string police = "patrol"; ///< among those in data/police
    std::size_t ambience = 0;      ///< among `ambienceNames`
    std::size_t tune = 0;          ///< among those for racing
};

Colour colourOf(const Palette& palette, Surface surface);

} // namespace scanline
