// A circuit's plan, elevation and advised speed, as one picture.
#pragma once

#include "scanline/content/art.hpp"

namespace scanline {

Canvas drawMap(const Course& course, const ScreenArt& art);

} // namespace scanline
