// Reads data/races/grand-prix.json.
#pragma once

#include "scanline/content/shelf.hpp"
#include "scanline/rules/grand_prix/grand_prix.hpp"

namespace scanline {

GrandPrixTuning readGrandPrixTuning(const Source& source);

std::unique_ptr<Rules> readGrandPrix(const Source& source);

} // namespace scanline
