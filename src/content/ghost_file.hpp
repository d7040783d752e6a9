// A Ghost as JSON, for its own file and within a recording.
#pragma once

#include "scanline/content/shelf.hpp"
#include "scanline/sim/ghost.hpp"

#include <memory>

namespace scanline {

/// No file may hold a higher one.
constexpr std::int64_t highestScore = 1'000'000'000'000;

std::string ghostText(const Ghost& ghost);
std::shared_ptr<const Ghost> readGhost(const Source& source);

} // namespace scanline
