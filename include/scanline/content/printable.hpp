// Makes a stranger's text safe to show.
#pragma once

#include <string>
#include <string_view>

namespace scanline {

/// Valid UTF-8 with no control characters, for a terminal or the screen.
std::string printable(std::string_view text);

} // namespace scanline
