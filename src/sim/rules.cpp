#include "scanline/sim/rules.hpp"

namespace scanline {

std::optional<CarId> Rules::winner(const World& world) const {
    const std::int64_t lead = standing(world, 0).score - standing(world, 1).score;
    return lead == 0 ? std::nullopt : std::optional(lead > 0 ? CarId{0} : CarId{1});
}

HudItem recordRow(std::string_view label, double value, HudFormat format, bool beaten) {
    return {.label = label,
            .value = value,
            .format = format,
            .tone = beaten ? HudTone::Good : HudTone::Plain,
            .newRecord = beaten};
}

void listHiScore(const World& world, std::int64_t score, std::vector<HudItem>& items) {
    if (world.seats == 1) {
        items.push_back(
            {HudSlot::Left, "HI-SCORE", static_cast<double>(std::max(score, world.toBeat.score))});
    }
}

void listHiScoreResult(const World& world, std::int64_t score, std::vector<HudItem>& items) {
    if (const bool beaten = score > world.toBeat.score; world.seats == 1) {
        items.push_back(recordRow(beaten ? "NEW HI-SCORE" : "HI-SCORE",
                                  static_cast<double>(std::max(score, world.toBeat.score)),
                                  HudFormat::Whole, beaten));
    }
}

} // namespace scanline
