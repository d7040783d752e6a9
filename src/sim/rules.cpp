#include "scanline/sim/rules.hpp"

namespace scanline {

std::optional<CarId> Rules::winner(const World& world) const {
    const std::int64_t lead = standing(world, 0).score - standing(world, 1).score;
    return lead == 0 ? std::nullopt : std::optional(lead > 0 ? CarId{0} : CarId{1});
}

void listHiScore(const World& world, std::int64_t score, std::vector<HudItem>& items) {
    if (world.seats == 1) {
        items.push_back(
            {HudSlot::Left, "HI-SCORE", static_cast<double>(std::max(score, world.toBeat.score))});
    }
}

void listHiScoreResult(const World& world, std::int64_t score, std::vector<HudItem>& items) {
    if (const bool record = score > world.toBeat.score; world.seats == 1) {
        items.push_back({{},
                         record ? newHiScoreLabel : "HI-SCORE",
                         static_cast<double>(std::max(score, world.toBeat.score)),
                         HudFormat::Whole,
                         record ? HudTone::Good : HudTone::Plain});
    }
}

} // namespace scanline
