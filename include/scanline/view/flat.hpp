// Something that lies on the ground. It is cut into rows and painted with the road's lines, so it
// follows any slope and never covers a car that stands on it.
#pragma once

#include "scanline/raster/colour.hpp"

#include <cstdint>

namespace scanline {

enum class FlatShape : std::uint8_t { Oblong, Oval };

struct Flat {
    double z = 0; ///< of its middle
    double offset = 0;
    double halfLength = 0;
    double halfWidth = 0;
    Colour colour{};
    FlatShape shape = FlatShape::Oblong;
    double slant = 0; ///< metres across per metre along
    bool oil = false;
};

} // namespace scanline
