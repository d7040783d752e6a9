// Ctrl+C in the terminal, as a request that the loop can answer.
#pragma once

namespace scanline {

/// Whether Ctrl+C has been pressed since the last call. Before the first call it ends the program,
/// and so does a second press between two calls, so that a game that has hung can still be stopped.
bool wasInterrupted();

} // namespace scanline
