// Small maths that gives the same bits on every compiler.
#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <numbers>

namespace scanline {

constexpr double radiansPerDegree = std::numbers::pi / 180;
constexpr double unlimited = std::numeric_limits<double>::infinity();
constexpr double kmhPerMetrePerSecond = 3.6;

template <typename T>
constexpr T square(T value) {
    return value * value;
}

template <std::floating_point T>
constexpr T mix(T from, T to, T share) {
    return from + (to - from) * share;
}

template <std::floating_point T>
constexpr T saturate(T value) {
    return std::clamp(value, T{0}, T{1});
}

/// How far `value` has come from `from` towards `to`, within 0 to 1.
constexpr double progress(double value, double from, double to) {
    return saturate((value - from) / (to - from));
}

constexpr double smoothStep(double share) {
    return share * share * (3 - 2 * share);
}

/// Moves `value` towards `target` by at most `step`.
constexpr double approach(double value, double target, double step) {
    return value + std::clamp(target - value, -step, step);
}

constexpr double signOf(double value) {
    return value < 0 ? -1 : 1;
}

/// `std::floor` without the library call that plain x86-64 needs for it.
constexpr std::int64_t floorToInteger(double value) {
    const auto truncated = static_cast<std::int64_t>(value);
    return truncated - (value < static_cast<double>(truncated) ? 1 : 0);
}

/// `value` brought into 0 to `period`.
constexpr double wrap(double value, double period) {
    return value - period * static_cast<double>(floorToInteger(value / period));
}

/// The same for whole numbers: from 0 up to, but never, `count`.
template <std::signed_integral T>
constexpr T wrapIndex(T index, T count) {
    const T rest = index % count;
    return rest < 0 ? rest + count : rest;
}

/// Within 0.0002 of the sine up to a quarter turn either way. Unlike libm's, it never varies.
constexpr double sine(double angle) {
    const double squared = angle * angle;
    return angle * (1 + squared * (-1.0 / 6 + squared * (1.0 / 120 - squared * (1.0 / 5040))));
}

/// Within 0.001 of the cosine up to a quarter turn either way.
constexpr double cosine(double angle) {
    const double squared = angle * angle;
    return 1 + squared * (-1.0 / 2 + squared * (1.0 / 24 - squared * (1.0 / 720)));
}

} // namespace scanline
