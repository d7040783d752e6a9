// Signals, as requests that the loop can answer.
#pragma once

#include <cstdint>

namespace scanline {

enum class Interruption : std::uint8_t {
    None,
    Close, ///< Ctrl+C: as the window's own button
    End    ///< a logout, `kill` or a closed terminal: nobody is there to be asked
};

/// What has come since the last call. Before the first call a signal ends the program, and so does
/// its repeat between two calls, so that a game that has hung can still be stopped.
Interruption takeInterruption();

} // namespace scanline
