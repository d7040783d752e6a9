// Something that the rules want shown in the world. How it looks is the view's business.
#pragma once

#include "scanline/sim/car.hpp"
#include "scanline/sim/hud_item.hpp"

#include <string>
#include <vector>

namespace scanline {

enum class MarkerKind : std::uint8_t {
    Picture, ///< one of those that the Rules name among their needs
    Exhaust, ///< such a picture, fixed to the tail of its `car`
    Ring,    ///< round a car, with an arrow up if its tone is good and down if not
    Pointer, ///< down at a car, under its text
    Label,
    Shadow ///< on the ground under its pose; an alarming one marks a danger
};

struct Marker {
    MarkerKind kind{};
    std::string_view name{}; ///< of the picture, or the text itself
    Pose pose{};
    Pose before{};   ///< a tick ago
    double size = 1; ///< metres across
    double opacity = 1;
    HudTone tone = HudTone::Plain; ///< an alarming picture is a flash, which a player may turn off
    CarId car = 0;
};

inline Marker exhaustMarker(std::string_view picture, const Car& car) {
    return {.kind = MarkerKind::Exhaust, .name = picture, .size = 1.35, .car = car.id};
}

/// What one of the rules' own drivers has in mind, for the stepper.
struct DriverNote {
    CarId car = 0;
    double line = 0; ///< the offset that it is making for
    std::vector<std::string> thoughts{};
};

} // namespace scanline
