// Linux numbers each family's buttons and axes differently. This makes every pad a wired Xbox pad.
#pragma once

#include "scanline/input/input_event.hpp"

#include <span>

namespace scanline {

namespace xbox {

constexpr Input a = Input::button(0);
constexpr Input b = Input::button(1);
constexpr Input x = Input::button(2);
constexpr Input y = Input::button(3);
constexpr Input leftShoulder = Input::button(4);
constexpr Input rightShoulder = Input::button(5);
constexpr Input back = Input::button(6);
constexpr Input start = Input::button(7);
constexpr Input guide = Input::button(8);
constexpr Input leftStick = Input::button(9);
constexpr Input rightStick = Input::button(10);
constexpr Input leftTrigger = Input::axis(Axis::Z, true);
constexpr Input rightTrigger = Input::axis(Axis::R, true);

} // namespace xbox

class PadLayout {
public:
    /// A wired Xbox pad.
    PadLayout() = default;
    /// A pad is known by its axes and its number of buttons. Over Bluetooth, SFML has no maker's
    /// id.
    explicit PadLayout(const PadFound& pad);

    /// Nothing for a button that is of no use, or that repeats a trigger.
    [[nodiscard]] std::optional<Input> meaningOf(std::size_t button) const;
    /// A trigger or a pedal comes out from 0, at rest, to 1.
    [[nodiscard]] PadAxisEvent meaningOf(PadAxisEvent event) const;

    // These two take an input as `meaningOf` gives it.
    [[nodiscard]] bool has(Input input) const { return !input.isKey() && !lacking_[input.index()]; }
    /// What is printed on it, or on an unknown pad its own number.
    [[nodiscard]] std::string nameOf(Input input) const;

private:
    enum class Maker : std::uint8_t { Microsoft, Sony, Nintendo, Unknown };

    struct Role {
        Axis axis{};
        double rest = 0; ///< -1 or 1 for a trigger or a pedal
    };

    /// For what may be a wheel.
    void findPedals(const PadFound& pad);
    void findLacking(const PadFound& pad);

    Maker maker_ = Maker::Microsoft;
    std::bitset<Input::count> lacking_;
    // What these do not name stays as it is.
    std::span<const std::optional<Input>> buttons_;
    std::array<std::optional<Role>, axisCount> axes_{};
};

} // namespace scanline
