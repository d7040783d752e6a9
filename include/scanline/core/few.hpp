// A short list that needs no heap.
#pragma once

#include <array>
#include <cstddef>

namespace scanline {

template <typename T, std::size_t Capacity>
class Few {
public:
    /// Once it is full, further values are left out.
    void add(const T& value) {
        if (size_ < Capacity) {
            slots_[size_++] = value;
        }
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] T* begin() { return slots_.data(); }
    [[nodiscard]] T* end() { return begin() + size_; }
    [[nodiscard]] const T* begin() const { return slots_.data(); }
    [[nodiscard]] const T* end() const { return begin() + size_; }

private:
    std::array<T, Capacity> slots_{};
    std::size_t size_ = 0;
};

} // namespace scanline
