// Lists that are filled afresh for each frame start with room for a busy one, so that a race in
// progress leaves the heap alone. Room that is never written to is never resident.
#pragma once

#include <cstddef>
#include <vector>

namespace scanline {

template <typename T>
std::vector<T> withRoomFor(std::size_t count) {
    std::vector<T> list;
    list.reserve(count);
    return list;
}

} // namespace scanline
