#include "scanline/input/buttons.hpp"

#include <algorithm>
#include <array>

namespace scanline {
namespace {

struct Binding {
    Key key;
    Action action;
};

constexpr std::array bindings{
    Binding{Key::Up, Action::Up},         Binding{Key::W, Action::Up},
    Binding{Key::Down, Action::Down},     Binding{Key::S, Action::Down},
    Binding{Key::Left, Action::Left},     Binding{Key::A, Action::Left},
    Binding{Key::Right, Action::Right},   Binding{Key::D, Action::Right},
    Binding{Key::Enter, Action::Confirm}, Binding{Key::Space, Action::Confirm},
    Binding{Key::Escape, Action::Back},
};

bool includes(const std::bitset<256>& keys, Action action) {
    return std::ranges::any_of(bindings, [&](const Binding& binding) {
        return binding.action == action && keys[static_cast<std::size_t>(binding.key)];
    });
}

} // namespace

void Buttons::handle(const InputEvent& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        const auto index = static_cast<std::size_t>(key->key);
        pressed_[index] = pressed_[index] || (key->pressed && !held_[index]);
        held_[index] = key->pressed;
    } else if (std::holds_alternative<FocusLost>(event)) {
        held_.reset();
        focusLost_ = true;
    }
}

void Buttons::consumePresses() {
    pressed_.reset();
    focusLost_ = false;
}

bool Buttons::held(Action action) const {
    return includes(held_ | pressed_, action);
}

bool Buttons::pressed(Action action) const {
    return includes(pressed_, action);
}

} // namespace scanline
