// The screen that plays, steps and inspects a race.
#pragma once

#include "scanline/debug/playback.hpp"
#include "scanline/game_mode/screen.hpp"

namespace scanline {

enum class StepperStart : std::uint8_t { Stopped, Playing };

std::unique_ptr<Screen> showStepper(Playback playback, StepperStart start);

/// The stepper and the dump key, for the game's own screens to call on.
Tools developerTools();

} // namespace scanline
