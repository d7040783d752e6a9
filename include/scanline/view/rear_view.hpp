// The HUD's mirror. The one view code draws it, from a road and a World that run the other way.
#pragma once

#include "scanline/view/frame.hpp"
#include "scanline/view/overlay.hpp"

namespace scanline {

/// Adds what is behind the followed car to the frame's list. `reversed` is the World's road,
/// reversed.
void drawRearView(const Looks& looks, const Moment& moment,
                  const std::shared_ptr<const Road>& reversed, Overlay& overlay, Frame& frame);

} // namespace scanline
