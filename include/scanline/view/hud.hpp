// The figures round the edge of a race, and the starting lights.
#pragma once

#include "scanline/sim/hud_item.hpp"
#include "scanline/sim/world.hpp"
#include "scanline/view/overlay.hpp"

#include "scanline/track/plan.hpp"
#include "scanline/view/frame.hpp"
#include "scanline/view/view_options.hpp"
#include <string>

namespace scanline {

/// Of the plates in the upper corners, in an Overlay's units.
constexpr double readoutWidth = 420;

/// The Moment must follow a car. A mirror is left to `drawRearView`.
void drawHud(Overlay& overlay, const Looks& looks, const Plan& plan, const Moment& moment,
             std::span<const HudItem> items);

void drawStartingLights(Overlay& overlay, Tick tick);

std::string formatValue(double value, HudFormat format);

Colour colourOf(HudTone tone);

} // namespace scanline
