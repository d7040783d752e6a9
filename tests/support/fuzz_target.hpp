// All that a stranger's circuit goes through, for any bytes at all.
#pragma once

#include <string>

namespace scanline::test {

/// Returns whether the text was accepted as a circuit.
bool readAndDrive(const std::string& text);

} // namespace scanline::test
