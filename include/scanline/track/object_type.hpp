// The kinds of thing that stand beside or over the road.
#pragma once

#include "scanline/track/feature.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace scanline {

/// A part of an object that cars can hit, in metres across from its middle.
struct Solid {
    double offset = 0;
    double width = 0;
};

/// The part of a picture that an author's text is written on, in metres.
struct Panel {
    double middle = 0; ///< above the picture's foot
    double width = 0;
    double height = 0;
    bool pale = false; ///< so the text is dark
};

/// An index into the Catalogue.
using ObjectId = std::uint16_t;

struct ObjectType {
    std::string name;
    double width = 0;  ///< metres spanned by its picture
    double shadow = 0; ///< metres across its shadow on the ground
    double lift = 0;   ///< metres above the ground
    bool lit = false;  ///< it shines by itself, so no darkness dims it
    std::vector<Solid> solids{};
    std::string picture{};
    Panel panel{};
    std::optional<ObjectId> twin{}; ///< its mirror image, as `chevron-right` is of `chevron-left`
    std::optional<Origin> origin{}; ///< if the circuit's author made it
};

using Catalogue = std::vector<ObjectType>;

} // namespace scanline
