// What X11 knows of the screen and SFML does not tell.
#pragma once

namespace scanline {

/// The refresh rate of the fastest monitor, or 60 where none is reported. Throws where there is no
/// display: SFML would abort.
double probeRefreshRate();

void watchForUncovering(unsigned long window);
/// Whether part of a watched window has lost its picture since the last call.
bool wasUncovered();

} // namespace scanline
