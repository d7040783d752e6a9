// Builds a level from two small pictures of the unrolled road. docs/circuits.md gives the colours.
#pragma once

#include "scanline/content/shelf.hpp"
#include <string>

namespace scanline {

/// The text of the circuit. Throws a ContentError that names each pixel of an unknown colour.
std::string paintedText(std::string_view name, const Source& ground, const Source& things);

} // namespace scanline
