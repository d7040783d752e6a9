#include "scanline/game_mode/battle/championship.hpp"
#include "scanline/game_mode/series.hpp"

namespace scanline {

std::span<const SeriesKind> seriesKinds() {
    static constexpr std::array kinds{SeriesKind{championshipName, "CHAMPIONSHIP", openChampionship,
                                                 championshipScreens, stageChampionship}};
    return kinds;
}

} // namespace scanline
