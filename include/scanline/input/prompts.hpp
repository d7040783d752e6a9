// The names of controls, as they are on the device in the player's hands.
#pragma once

#include "scanline/input/bindings.hpp"
#include "scanline/input/pad_layout.hpp"

namespace scanline {

class Prompts {
public:
    /// For the keyboard.
    Prompts() = default;
    explicit Prompts(const PadLayout& pad) : pad_(pad) {}

    [[nodiscard]] bool onPad() const { return pad_.has_value(); }

    /// In capitals, with arrows for directions. At the keyboard, a pad is taken for an Xbox one.
    [[nodiscard]] std::string labelOf(Input input) const;
    /// The label of the first that the device has, or an empty one.
    [[nodiscard]] std::string operator()(const Bindings::Slots& slots) const;
    [[nodiscard]] std::string operator()(MenuKey key) const { return (*this)(slotsOf(key)); }

private:
    std::optional<PadLayout> pad_;
};

} // namespace scanline
