// Follows a single object from one state of a circuit to the next, whatever the edit between them.
#pragma once

#include "scanline/authoring/editor.hpp"

namespace scanline {

/// Where a prop stands, by its number in the order of the lap's segments.
Spot spotOf(const Circuit& circuit, std::uint32_t prop);

/// Sets aside the props of `before`, all but `sought`, that `after` has unchanged. Of the rest, it
/// gives the number of the nearest to a spot that is of one type.
std::optional<std::uint32_t> matchProp(const Circuit& before, std::optional<std::uint32_t> sought,
                                       const Circuit& after, ObjectId type, Spot near);

} // namespace scanline
