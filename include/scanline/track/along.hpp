// Goes through things that are sorted along a lap.
#pragma once

#include "scanline/core/maths.hpp"
#include <algorithm>
#include <vector>

namespace scanline {

/// Calls `visit(item, distance)` for each item between two distances, in order. The distance
/// passed lies in that range, whatever the lap.
template <typename Item, typename Visit>
void visitAlong(const std::vector<Item>& items, double lapLength, double from, double to,
                Visit visit) {
    if (items.empty()) {
        return;
    }
    for (auto lap = floorToInteger(from / lapLength); lap <= floorToInteger(to / lapLength);
         ++lap) {
        const double line = static_cast<double>(lap) * lapLength;
        auto item = std::ranges::lower_bound(items, from - line, {}, &Item::distance);
        for (; item != items.end() && line + item->distance < to; ++item) {
            visit(*item, line + item->distance);
        }
    }
}

} // namespace scanline
