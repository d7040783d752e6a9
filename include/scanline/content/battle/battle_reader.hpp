// Reads data/races/battle.json.
#pragma once

#include "scanline/content/shelf.hpp"
#include "scanline/rules/battle/tuning.hpp"
#include "scanline/sim/rules.hpp"

namespace scanline {

BattleTuning readBattleTuning(const Source& source);

std::unique_ptr<Rules> readBattle(const Source& source);

} // namespace scanline
