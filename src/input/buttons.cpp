#include "scanline/input/buttons.hpp"

#include "scanline/core/maths.hpp"

namespace scanline {
namespace {

// In ticks.
constexpr int repeatDelay = 42;
constexpr int repeatInterval = 7;

// An axis counts as pressed past the first of these, until it is back within the second.
constexpr double pressLevel = 0.6;
constexpr double releaseLevel = 0.4;

/// In the order of MenuKey.
constexpr std::array<Bindings::Slots, 6> menuSlots{
    {{Key::Up, Key::W, Input::axis(Axis::Y, false), Input::axis(Axis::HatY, false)},
     {Key::Down, Key::S, Input::axis(Axis::Y, true), Input::axis(Axis::HatY, true)},
     {Key::Left, Key::A, Input::axis(Axis::X, false), Input::axis(Axis::HatX, false)},
     {Key::Right, Key::D, Input::axis(Axis::X, true), Input::axis(Axis::HatX, true)},
     {Key::Enter, Key::Space, Input::button(0), Input::button(7)},
     {Key::Escape, {}, Input::button(1)}}};

} // namespace

void Buttons::handle(const InputEvent& event) {
    std::visit([this](const auto& each) { take(each); }, event);
}

void Buttons::take(const KeyEvent& event) {
    setHeld(event.key, event.pressed);
}

void Buttons::take(const TextEvent& event) {
    typed_ += event.character;
}

void Buttons::take(const MouseEvent& event) {
    mouse_ = {event.x,
              event.y,
              event.pressed.value_or(mouse_.held),
              mouse_.clicked || event.pressed == true,
              mouse_.moved || event.x != mouse_.x || event.y != mouse_.y,
              mouse_.wheel + event.wheel};
}

void Buttons::take(const PadFound& event) {
    Pad& pad = pads_.at(event.pad);
    pad = {};
    for (const Axis axis : {Axis::Z, Axis::R, Axis::U, Axis::V}) {
        pad.triggers[static_cast<std::size_t>(axis)] =
            event.rest.at(static_cast<std::size_t>(axis)) < -0.9;
    }
}

void Buttons::take(const PadLost& event) {
    for (std::size_t index = keyCount; index < Input::count; ++index) {
        setLevel(event.pad, Input::numbered(index), 0);
    }
    interrupted_ = true;
}

void Buttons::take(const PadButtonEvent& event) {
    setLevel(event.pad, Input::button(event.button), event.pressed ? 1 : 0);
}

void Buttons::take(const PadAxisEvent& event) {
    const bool trigger = pads_.at(event.pad).triggers[static_cast<std::size_t>(event.axis)];
    const double position = trigger ? (event.position + 1) / 2 : event.position;
    setLevel(event.pad, Input::axis(event.axis, true), saturate(position));
    setLevel(event.pad, Input::axis(event.axis, false), saturate(-position));
}

void Buttons::take(const FocusLost& /*event*/) {
    held_.reset();
    for (Pad& pad : pads_) {
        pad.levels = {};
    }
    mouse_.held = false;
    interrupted_ = true;
}

void Buttons::take(const CloseRequested& /*event*/) {
    closeRequested_ = true;
}

void Buttons::setHeld(Input input, bool down) {
    if (down && !held_[input.index()]) {
        pressed_[input.index()] = true;
        heldAtPress_ |= held_;
        latest_ = input.index();
        ticksHeld_ = 0;
    }
    held_[input.index()] = down;
}

void Buttons::setLevel(std::size_t pad, Input input, double level) {
    pads_.at(pad).levels.at(input.index() - keyCount) = level;
    setHeld(input, padLevel(input) > (held_[input.index()] ? releaseLevel : pressLevel));
}

double Buttons::padLevel(Input input) const {
    double most = 0;
    for (const Pad& pad : pads_) {
        most = std::max(most, pad.levels.at(input.index() - keyCount));
    }
    return most;
}

void Buttons::consumePresses() {
    pressed_.reset();
    heldAtPress_.reset();
    ticksHeld_ = held_[latest_] ? ticksHeld_ + 1 : 0;
    typed_.clear();
    mouse_ = {mouse_.x, mouse_.y, mouse_.held};
    interrupted_ = false;
    closeRequested_ = false;
}

bool Buttons::repeated(Input input) const {
    return pressed(input) || (input.index() == latest_ && held(input) &&
                              ticksHeld_ >= repeatDelay && ticksHeld_ % repeatInterval == 0);
}

std::optional<Input> Buttons::anyPressed() const {
    return pressed_[latest_] ? std::optional(Input::numbered(latest_)) : std::nullopt;
}

bool Buttons::pressed(MenuKey key) const {
    const Bindings::Slots& slots = menuSlots.at(static_cast<std::size_t>(key));
    return key >= MenuKey::Confirm ? pressed(slots)
                                   : std::ranges::any_of(slots, [this](const auto& input) {
                                         return input && repeated(*input);
                                     });
}

bool Buttons::pressed(const Bindings::Slots& slots) const {
    return std::ranges::any_of(slots,
                               [this](const auto& input) { return input && pressed(*input); });
}

double Buttons::level(const Bindings::Slots& slots, double deadZone) const {
    double most = 0;
    for (const std::optional<Input>& input : slots) {
        if (input) {
            const bool analogue = input->index() >= Input::axis(Axis::X, false).index();
            most = std::max(most, analogue ? progress(padLevel(*input), deadZone, 0.97)
                                           : static_cast<double>(held(*input)));
        }
    }
    return most;
}

} // namespace scanline
