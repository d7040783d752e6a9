// What X11 knows of the screen and SFML does not tell.
#pragma once

#include "scanline/raster/geometry.hpp"

namespace scanline {

/// The refresh rate of the fastest monitor, or 60 where none is reported. Throws where there is no
/// display: SFML would abort.
double probeRefreshRate();

/// Within the desktop, which may span several. It is empty where none is reported.
Box primaryMonitor();

/// Asks the window manager, which keeps the window on its monitor and remembers its size.
void askForFullScreen(unsigned long window, bool fullScreen);

/// Counts as a touch of the keyboard would. X11 knows nothing of pads.
void putOffScreenSaver();

/// As on a French keyboard, where SFML calls the key a semicolon.
bool isFullStopShifted();

void watchForUncovering(unsigned long window);
/// Whether part of a watched window has lost its picture since the last call.
bool wasUncovered();

} // namespace scanline
