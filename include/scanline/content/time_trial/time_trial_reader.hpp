// Reads data/races/time-trial.json.
#pragma once

#include "scanline/content/shelf.hpp"
#include "scanline/sim/rules.hpp"

namespace scanline {

std::unique_ptr<Rules> readTimeTrial(const Source& source);

} // namespace scanline
