// The figures round the edge of a race, and the starting lights.
#pragma once

#include "scanline/sim/hud_item.hpp"
#include "scanline/sim/world.hpp"
#include "scanline/view/overlay.hpp"

#include "scanline/view/view_options.hpp"
#include <string>

namespace scanline {

void drawHud(Overlay& overlay, const World& world, const Car& car, std::span<const HudItem> items,
             const ViewOptions& options);

void drawStartingLights(Overlay& overlay, Tick tick);

std::string formatValue(double value, HudFormat format);

Colour colourOf(HudTone tone);

} // namespace scanline
