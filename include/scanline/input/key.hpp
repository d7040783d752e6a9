// Keys, and the one numbering that they share with a pad's buttons and axes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace scanline {

// clang-format off
enum class Key : std::uint8_t {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9,
    Escape, LeftControl, LeftShift, LeftAlt, LeftSystem,
    RightControl, RightShift, RightAlt, RightSystem, Menu,
    LeftBracket, RightBracket, Semicolon, Comma, Period, Quote, Slash, Backslash, Tilde, Equal,
    Hyphen, Space, Enter, Backspace, Tab, PageUp, PageDown, End, Home, Insert, Delete,
    Add, Subtract, Multiply, Divide, Left, Right, Up, Down,
    Pad0, Pad1, Pad2, Pad3, Pad4, Pad5, Pad6, Pad7, Pad8, Pad9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14, F15, Pause
};
// clang-format on

enum class Axis : std::uint8_t { X, Y, Z, R, U, V, HatX, HatY };

constexpr std::size_t keyCount = static_cast<std::size_t>(Key::Pause) + 1;
constexpr std::size_t buttonCount = 32;
constexpr std::size_t axisCount = 8;

/// Anything that can be pressed: a key, a pad's button, or one half of a pad's axis.
class Input {
public:
    static constexpr std::size_t count = keyCount + buttonCount + 2 * axisCount;

    constexpr Input(Key key) : index_(static_cast<std::size_t>(key)) {}
    static constexpr Input numbered(std::size_t index) { return Input(index); }
    static constexpr Input button(std::size_t number) { return Input(keyCount + number); }
    static constexpr Input axis(Axis which, bool positive) {
        return Input(keyCount + buttonCount + 2 * static_cast<std::size_t>(which) +
                     (positive ? 1 : 0));
    }

    [[nodiscard]] constexpr std::size_t index() const { return index_; }
    [[nodiscard]] constexpr bool isKey() const { return index_ < keyCount; }
    /// Such as "left shift", "button 3" or "axis x-".
    [[nodiscard]] std::string name() const;

    bool operator==(const Input&) const = default;

private:
    constexpr explicit Input(std::size_t index) : index_(index) {}

    std::size_t index_;
};

} // namespace scanline
