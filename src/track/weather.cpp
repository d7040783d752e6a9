#include "scanline/track/weather.hpp"

#include "scanline/core/maths.hpp"

namespace scanline {

Weather weatherAfter(std::span<const WeatherStage> forecast, double laps) {
    if (forecast.empty()) {
        return {};
    }
    const auto next =
        std::ranges::upper_bound(forecast, std::max(0.0, laps), {}, &WeatherStage::lap);
    if (next == forecast.end()) {
        return forecast.back().weather;
    }
    // The race starts in clear weather, unless a stage says otherwise.
    const WeatherStage last = next == forecast.begin() ? WeatherStage{} : *(next - 1);
    const auto blend = [&](double Weather::* part) {
        return mix(last.weather.*part, next->weather.*part, progress(laps, last.lap, next->lap));
    };
    return {blend(&Weather::rain), blend(&Weather::snow), blend(&Weather::fog),
            blend(&Weather::dusk), blend(&Weather::night)};
}

} // namespace scanline
