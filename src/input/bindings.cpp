#include "scanline/input/bindings.hpp"

#include <algorithm>

namespace scanline {

// The pad's numbers are those of an Xbox pad on Linux.
Bindings::Bindings()
    : slots_{{{Key::Up, Key::W, Input::axis(Axis::R, true), Input::button(0)},
              {Key::Down, Key::S, Input::axis(Axis::Z, true), Input::button(2)},
              {Key::Left, Key::A, Input::axis(Axis::X, false), Input::axis(Axis::HatX, false)},
              {Key::Right, Key::D, Input::axis(Axis::X, true), Input::axis(Axis::HatX, true)},
              {Key::X, Key::E, Input::button(5)},
              {Key::Z, Key::Q, Input::button(4)},
              {Key::Space, Key::LeftControl, Input::button(1)},
              {Key::C, Key::RightControl, Input::button(3)},
              {Key::Escape, Key::P, Input::button(7)},
              {Key::R, {}, Input::button(6)},
              {Key::M, {}, Input::button(9)}}} {}

Bindings Bindings::forTwo() {
    Bindings bindings;
    const auto share = [&bindings](Action action, std::optional<Input> first,
                                   std::optional<Input> second) {
        bindings.slots_.at(static_cast<std::size_t>(action))[0] = first;
        bindings.slots_.at(static_cast<std::size_t>(action))[1] = second;
    };
    share(Action::GearUp, Key::Period, Key::E);
    share(Action::GearDown, Key::Comma, Key::Q);
    share(Action::Fire, Key::RightControl, Key::Space);
    share(Action::Use, Key::RightShift, Key::C);
    // These would be hit by mistake, and spoil the race for both.
    bindings.slots_.at(static_cast<std::size_t>(Action::Restart)) = {};
    share(Action::Music, {}, {});
    return bindings;
}

void Bindings::bind(Action action, std::size_t slot, std::optional<Input> input) {
    std::optional<Input>& target = slots_.at(static_cast<std::size_t>(action)).at(slot);
    const std::optional<Input> displaced = target;
    for (Slots& slots : slots_) {
        if (input) {
            std::ranges::replace(slots, input, displaced);
        }
    }
    target = input;
}

} // namespace scanline
