#include "scanline/content/race_kinds.hpp"

#include "diagnostics.hpp"
#include "scanline/content/grand_prix/tuning_reader.hpp"
#include "scanline/content/time_trial/time_trial_reader.hpp"

#include "scanline/content/battle/battle_reader.hpp"
#include "scanline/content/gems/gem_reader.hpp"
#include "scanline/rules/gems/gem_rally.hpp"
#include <array>

namespace scanline {

std::span<const RaceKind> raceKinds() {
    static constexpr std::array kinds{RaceKind{"grand-prix", "GRAND PRIX", readGrandPrix},
                                      RaceKind{"time-trial", "TIME TRIAL", readTimeTrial, true, 1},
                                      RaceKind{"battle", "SINGLE BATTLE", readBattle},
                                      RaceKind{.name = "gems",
                                               .title = "GEM RALLY",
                                               .readRules = readGemRally,
                                               .levels = "gem_levels",
                                               .practice = freeRunTerm}};
    return kinds;
}

const RaceKind& findRaceKind(std::string_view name) {
    const auto found = std::ranges::find(raceKinds(), name, &RaceKind::name);
    if (found == raceKinds().end()) {
        throw std::runtime_error("this game has no kind of race called `" + printable(name) + "`");
    }
    return *found;
}

std::size_t indexOfRaceKind(std::string_view name) {
    return static_cast<std::size_t>(&findRaceKind(name) - raceKinds().data());
}

} // namespace scanline
