// The screen on which a circuit is previewed, edited and driven.
#pragma once

#include "scanline/game_mode/screen.hpp"

namespace scanline {

/// Opens a circuit as a Document does, and throws if it is faulty.
std::unique_ptr<Screen> showStudio(Game& game, const std::string& circuit,
                                   const RaceChoice& choice);

} // namespace scanline
