// The numbers of a Grand Prix: its clock, its points and its ramp of difficulty.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace scanline {

/// The traffic of one lap.
struct TrafficLevel {
    double spacing = 0; ///< metres between cars, on average
    double slowest = 0; ///< shares of the advised speed
    double fastest = 0;
    double weaving = 0;  ///< needless changes of lane per second
    double courtesy = 0; ///< seconds of room left to a faster car
    double golden = 0;   ///< share of cars that are golden
};

struct Cup {
    std::string name;
    std::string title;
    std::string picture;
    int laps = 0;
};

struct GrandPrixTuning {
    double startSeconds = 0;
    double lapSeconds = 0;
    double referenceLap = 0; ///< the par lap for which those two hold as they are

    double crashSpeed = 0; ///< the closing speed from which a contact is an explosion
    double wreckSeconds = 0;

    double pointsPerMetre = 0;
    std::int64_t lapPoints = 0;
    std::int64_t passPoints = 0;
    std::int64_t goldenPoints = 0;
    double goldenPace = 0;

    std::vector<TrafficLevel> ramp{}; ///< a level a lap
    double crowding = 1;              ///< what each further lap multiplies the spacing by
    double leastSpacing = 0;
    std::vector<Cup> cups{}; ///< from the least

    /// Traffic alone never stops a good driver on a wide road, so later laps add less time.
    int fullLaps = 0;
    double fading = 1; ///< what each lap after those multiplies the time by
};

/// The share of `lapSeconds` that a lap adds. The first is lap 1.
double rewardShare(const GrandPrixTuning& tuning, int lap);

/// The traffic after so many completed laps.
TrafficLevel trafficLevel(const GrandPrixTuning& tuning, int laps);

} // namespace scanline
