// A fixed number of slots in which each new value replaces the oldest.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace scanline {

template <typename T, std::size_t Capacity>
class Ring {
public:
    void push(const T& value) { slots_[pushed_++ % Capacity] = value; }

    /// The values held, in no useful order.
    [[nodiscard]] std::span<const T> values() const {
        return {slots_.data(), std::min(pushed_, Capacity)};
    }

private:
    std::array<T, Capacity> slots_{};
    std::size_t pushed_ = 0;
};

} // namespace scanline
