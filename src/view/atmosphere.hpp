// What the weather and the hour do to a theme's colours.
#pragma once

#include "scanline/track/weather.hpp"
#include "scanline/view/theme.hpp"

namespace scanline {

struct Atmosphere {
    Atmosphere(const Theme& theme, const Weather& weather);

    Colour zenith, sky, horizon, haze;
    Colour light; ///< on all that does not shine by itself
    double fog;
    double stars;
    double lamps; ///< how far the cars' lights are on
};

} // namespace scanline
