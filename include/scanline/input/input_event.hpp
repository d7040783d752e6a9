// What the window reports, as plain values.
#pragma once

#include <cstdint>
#include <variant>

namespace scanline {

enum class Key : std::uint8_t { Up, Down, Left, Right, W, A, S, D, Enter, Space, Escape, F11 };

struct KeyEvent {
    Key key{};
    bool pressed = false;
};

/// No releases follow for the keys that were held.
struct FocusLost {};

struct CloseRequested {};

using InputEvent = std::variant<KeyEvent, FocusLost, CloseRequested>;

} // namespace scanline
