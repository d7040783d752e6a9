#include "scanline/content/race_kinds.hpp"

#include "scanline/content/grand_prix/tuning_reader.hpp"

#include <array>

namespace scanline {

std::span<const RaceKind> raceKinds() {
    static constexpr std::array kinds{RaceKind{"grand-prix", readGrandPrix}};
    return kinds;
}

} // namespace scanline
