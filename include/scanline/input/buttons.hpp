// Turns keys into what they mean, and keeps those that are held apart from those just pressed.
#pragma once

#include "scanline/input/input_event.hpp"

#include <bitset>
#include <cstdint>

namespace scanline {

enum class Action : std::uint8_t { Up, Down, Left, Right, Confirm, Back };

class Buttons {
public:
    void handle(const InputEvent& event);

    /// Forgets the presses so far. Call it once they have been acted on.
    void consumePresses();

    /// A tap counts as held until it is consumed, so that none is lost between two ticks.
    [[nodiscard]] bool held(Action action) const;
    [[nodiscard]] bool pressed(Action action) const;
    [[nodiscard]] bool focusLost() const { return focusLost_; }

private:
    using Keys = std::bitset<256>;

    Keys held_;
    Keys pressed_;
    bool focusLost_ = false;
};

} // namespace scanline
