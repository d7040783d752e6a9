#include "atmosphere.hpp"

namespace scanline {
namespace {

struct Hour {
    Colour zenith, sky, horizon, light;
};

constexpr Hour dusk{rgb(0x2c3a8c), rgb(0xc4709e), rgb(0xffb468), rgb(0xf4c0a4)};
constexpr Hour night{rgb(0x050820), rgb(0x0e1744), rgb(0x2a3470), rgb(0x4a5494)};

} // namespace

Atmosphere::Atmosphere(const Theme& theme, const Weather& weather)
    : fog(std::max({weather.fog, 0.2 * weather.rain, 0.3 * weather.snow})),
      stars(progress(weather.night - theme.darkness, 0.4, 0.9) * saturate(1 - 3 * fog)),
      lamps(progress(weather.night, 0.25, 0.5)) {
    // Pictures that were drawn dark are not darkened a second time.
    const double dark = saturate(weather.night - theme.darkness);
    const auto atThisHour = [&](Colour day, Colour Hour::* part) {
        return mix(mix(day, dusk.*part, weather.dusk), night.*part, dark);
    };
    const Palette& palette = theme.palette;
    light = atThisHour(white, &Hour::light).scaled(1 - 0.12 * weather.rain);
    haze = palette.haze.lit(light);
    zenith = mix(atThisHour(palette.zenith, &Hour::zenith), haze, 0.7 * fog);
    sky = mix(atThisHour(palette.sky, &Hour::sky), haze, 0.85 * fog);
    horizon = mix(atThisHour(palette.horizon, &Hour::horizon), haze, fog);
}

} // namespace scanline
