// Seeded random numbers and noise that are the same on every platform.
#pragma once

#include "scanline/core/hash.hpp"
#include "scanline/core/maths.hpp"

#include <cstddef>
#include <cstdint>

namespace scanline {

/// The SplitMix64 generator. Never draw twice within one call's arguments: compilers order
/// those differently.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed = 0) : state_(seed) {}

    /// A stream that depends on all the keys and on nothing else.
    template <typename... Keys>
    static constexpr Random keyed(Keys... keys) {
        return Random(Hasher().add(keys...).value());
    }

    constexpr std::uint64_t next() {
        state_ += goldenGamma;
        return scramble(state_);
    }

    /// From 0 up to, but never, 1.
    constexpr double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    constexpr double between(double low, double high) { return mix(low, high, unit()); }

    /// Within `reach` of zero, and more often near it.
    constexpr double spread(double reach) {
        const double first = unit();
        return (first - unit()) * reach;
    }

    constexpr std::size_t below(std::size_t count) { return next() % count; }

    constexpr bool chance(double probability) { return unit() < probability; }

    [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

/// A smooth curve within 0 to 1 that takes a fresh random value at each whole `position`.
constexpr double valueNoise(std::uint64_t seed, double position) {
    const std::int64_t cell = floorToInteger(position);
    return mix(Random::keyed(seed, cell).unit(), Random::keyed(seed, cell + 1).unit(),
               smoothStep(position - static_cast<double>(cell)));
}

/// A smooth curve within -1 to 1 that crosses zero at each whole `position`, at a random slope.
constexpr double gradientNoise(std::uint64_t seed, double position) {
    const std::int64_t cell = floorToInteger(position);
    const double within = position - static_cast<double>(cell);
    const auto slope = [seed](std::int64_t at) {
        return Random::keyed(seed, at).between(-2, 2);
    };
    return mix(slope(cell) * within, slope(cell + 1) * (within - 1), smoothStep(within));
}

} // namespace scanline
