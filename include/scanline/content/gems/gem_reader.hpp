// Reads data/races/gems.json.
#pragma once

#include "scanline/content/shelf.hpp"
#include "scanline/rules/gems/tuning.hpp"
#include "scanline/sim/rules.hpp"

namespace scanline {

GemTuning readGemTuning(const Source& source);
std::unique_ptr<Rules> readGemRally(const Source& source);

} // namespace scanline
