#include "scanline/track/weather.hpp"

#include "scanline/core/maths.hpp"

namespace scanline {

Weather weatherAfter(std::span<const WeatherStage> forecast, double laps) {
    if (forecast.empty()) {
        return {};
    }
    const auto next = std::ranges::upper_bound(forecast, laps, {}, &WeatherStage::lap);
    if (next == forecast.begin() || next == forecast.end()) {
        return (next == forecast.begin() ? forecast.front() : forecast.back()).weather;
    }
    const WeatherStage& last = *(next - 1);
    const auto blend = [&](double Weather::* part) {
        return mix(last.weather.*part, next->weather.*part, progress(laps, last.lap, next->lap));
    };
    return {blend(&Weather::rain), blend(&Weather::snow), blend(&Weather::fog),
            blend(&Weather::dusk), blend(&Weather::night)};
}

} // namespace scanline
