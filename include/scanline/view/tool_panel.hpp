// The look that the stepper and the studio share.
#pragma once

#include "scanline/view/overlay.hpp"

#include <span>
#include <string>

namespace scanline {

/// Pixels to a unit of a tool's Overlay: 1 in a 1280x720 window.
inline double toolScale(const Box& viewport) {
    return std::min(viewport.width() / 1280.0, viewport.height() / 720.0);
}

/// A heading and lines of text on a dark panel. What follows a tab is set to the right. Returns
/// where another panel could begin.
double drawTextPanel(Overlay& overlay, Point topLeft, double width,
                     std::span<const std::string> lines);

} // namespace scanline
