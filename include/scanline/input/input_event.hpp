// What the window reports, as plain values.
#pragma once

#include "scanline/input/key.hpp"

#include <array>
#include <bitset>
#include <variant>

namespace scanline {

struct KeyEvent {
    Key key{};
    bool pressed = false;
};

/// What a key means in the keyboard's layout.
struct TextEvent {
    char32_t character = 0;
};

/// In the window's pixels.
struct MouseEvent {
    int x = 0;
    int y = 0;
    std::optional<bool> pressed{}; ///< of the left button, if that has changed
    int wheel = 0;                 ///< notches away from the user
};

constexpr std::size_t mostPads = 8;

/// A pad was plugged in, or was there from the start.
struct PadFound {
    std::size_t pad = 0;
    std::array<double, axisCount> positions{}; ///< of its axes, from -1 to 1
    std::bitset<axisCount> axes{};             ///< those that it has
    std::size_t buttons = 0;
};

struct PadLost {
    std::size_t pad = 0;
};

struct PadButtonEvent {
    std::size_t pad = 0;
    std::size_t button = 0;
    bool pressed = false;
};

struct PadAxisEvent {
    std::size_t pad = 0;
    Axis axis{};
    double position = 0;
};

/// No releases follow for the keys that were held.
struct FocusLost {};

struct CloseRequested {};

using InputEvent = std::variant<KeyEvent, TextEvent, MouseEvent, PadFound, PadLost, PadButtonEvent,
                                PadAxisEvent, FocusLost, CloseRequested>;

} // namespace scanline
