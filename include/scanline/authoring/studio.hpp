// The screen on which a circuit is previewed, edited and driven.
#pragma once

#include "scanline/game_mode/screen.hpp"

namespace scanline {

/// Throws if the file is faulty.
std::unique_ptr<Screen> showStudio(Game& game, const std::filesystem::path& file,
                                   const RaceChoice& choice);

} // namespace scanline
