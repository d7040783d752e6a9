#include "scanline/input/bindings.hpp"

#include "scanline/input/pad_layout.hpp"

#include <algorithm>
#include <ranges>

namespace scanline {

Bindings::Bindings()
    : slots_{{{Key::Up, Key::W, xbox::rightTrigger, xbox::a},
              {Key::Down, Key::S, xbox::leftTrigger, xbox::x},
              {Key::Left, Key::A, Input::axis(Axis::X, false), Input::axis(Axis::HatX, false)},
              {Key::Right, Key::D, Input::axis(Axis::X, true), Input::axis(Axis::HatX, true)},
              {Key::X, Key::E, xbox::rightShoulder},
              {Key::Z, Key::Q, xbox::leftShoulder},
              {Key::Space, Key::LeftControl, xbox::b},
              {Key::C, Key::RightControl, xbox::y},
              {Key::Escape, Key::P, xbox::start},
              {Key::R, {}, xbox::back},
              {Key::M, {}, xbox::leftStick}}} {}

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

bool Bindings::uses(Input input) const {
    return std::ranges::contains(slots_ | std::views::join, std::optional(input));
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
