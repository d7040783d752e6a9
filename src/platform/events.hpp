// Turns SFML's events into the game's.
#pragma once

#include "scanline/input/input_event.hpp"

#include <SFML/Window/Event.hpp>

namespace scanline {

/// Nothing for an event that the game has no use for. If `fullStopShifted`, as on a French
/// keyboard, the semicolon's key counts as the full stop.
std::optional<InputEvent> translate(const sf::Event& event, bool fullStopShifted);

/// SFML reports no event for a pad that was there before the window.
PadFound describePad(unsigned pad);

} // namespace scanline
