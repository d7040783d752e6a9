// All the art that drawing a race needs. It is loaded once and never changes.
#pragma once

#include "scanline/raster/text.hpp"
#include "scanline/track/object_type.hpp"
#include "scanline/view/car_model.hpp"
#include "scanline/view/theme.hpp"

#include <map>
#include <string>

namespace scanline {

struct Liveries {
    std::array<Livery, 2> players;
    std::array<Livery, 2> golden; ///< it blinks between these
    std::vector<Livery> rivals;
};

struct PoliceCar {
    CarModel model;
    Livery livery;
    std::array<Vec3, 2> beacons; ///< they flash red and blue in turn
};

struct EffectSprites {
    std::array<SpritePtr, 2> smoke;
    std::array<SpritePtr, 2> fire;
    SpritePtr flame;
    SpritePtr glow;
};

/// What an Overlay draws with.
struct ScreenArt {
    Font font;
    std::map<std::string, LazySprite, std::less<>> pictures; ///< a race alone needs none
};

struct Looks {
    Theme theme;
    Catalogue catalogue;
    std::vector<SpritePtr> objects; ///< by ObjectId; null for those that the road does not use
    CarModel car;
    Liveries liveries;
    std::optional<PoliceCar> police;
    EffectSprites effects;
    std::shared_ptr<const ScreenArt> screen;
    std::map<std::string, SpritePtr, std::less<>> markers{}; ///< those that the rules need
};

} // namespace scanline
