// Folds a sequence of values into 64 bits, to tell whether two states are the same.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <type_traits>

namespace scanline {

/// The SplitMix64 finaliser: every bit of the input reaches every bit of the output.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

constexpr std::uint64_t goldenGamma = 0x9e3779b97f4a7c15U;

class Hasher {
public:
    template <typename... Values>
    constexpr Hasher& add(Values... values) {
        ((state_ = scramble((state_ + goldenGamma) ^ bitsOf(values))), ...);
        return *this;
    }

    [[nodiscard]] constexpr std::uint64_t value() const { return state_; }

private:
    /// Adding zero makes -0.0 and 0.0 alike.
    static constexpr std::uint64_t bitsOf(double number) {
        return std::bit_cast<std::uint64_t>(number + 0.0);
    }

    template <typename T>
        requires std::integral<T> || std::is_enum_v<T>
    static constexpr std::uint64_t bitsOf(T whole) {
        return static_cast<std::uint64_t>(whole);
    }

    std::uint64_t state_ = 0;
};

} // namespace scanline
