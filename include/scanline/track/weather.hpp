// The weather and the hour, and how they change as laps pass.
#pragma once

#include <span>

namespace scanline {

/// Each is from 0, none, to 1.
struct Weather {
    double rain = 0;
    double snow = 0;
    double fog = 0;
    double dusk = 0;
    double night = 0;

    /// The share of dry grip that is left.
    [[nodiscard]] constexpr double grip() const { return (1 - 0.14 * rain) * (1 - 0.18 * snow); }
};

struct WeatherStage {
    double lap = 0; ///< laps from the start at which this holds
    Weather weather{};
};

/// It changes evenly from each stage to the next, and stays as the last one left it.
Weather weatherAfter(std::span<const WeatherStage> forecast, double laps);

} // namespace scanline
