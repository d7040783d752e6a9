#include "scanline/input/bindings.hpp"

#include "scanline/input/pad_layout.hpp"

#include <algorithm>
#include <ranges>

namespace scanline {
namespace {

/// In the order of MenuKey.
constexpr std::array<Bindings::Slots, 6> menuSlots{
    {{Key::Up, Key::W, Input::axis(Axis::Y, false), Input::axis(Axis::HatY, false)},
     {Key::Down, Key::S, Input::axis(Axis::Y, true), Input::axis(Axis::HatY, true)},
     {Key::Left, Key::A, Input::axis(Axis::X, false), Input::axis(Axis::HatX, false)},
     {Key::Right, Key::D, Input::axis(Axis::X, true), Input::axis(Axis::HatX, true)},
     {Key::Enter, Key::Space, xbox::a, xbox::start},
     {Key::Escape, {}, xbox::b}}};

} // namespace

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

std::optional<Action> Bindings::actionOf(Input input) const {
    const auto* found = std::ranges::find_if(slots_, [input](const Slots& slots) {
        return std::ranges::contains(slots, std::optional(input));
    });
    return found != slots_.end() ? std::optional(static_cast<Action>(found - slots_.begin()))
                                 : std::nullopt;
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

const Bindings::Slots& slotsOf(MenuKey key) {
    return menuSlots.at(static_cast<std::size_t>(key));
}

Bindings::Slots outsideMenu(Bindings::Slots slots) {
    for (std::optional<Input>& input : slots) {
        if (std::ranges::contains(menuSlots | std::views::join, input)) {
            input.reset();
        }
    }
    return slots;
}

} // namespace scanline
