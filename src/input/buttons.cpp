#include "scanline/input/buttons.hpp"

#include "scanline/core/maths.hpp"

#include <utility>

namespace scanline {
namespace {

// In ticks.
constexpr int repeatDelay = 42;
constexpr int repeatInterval = 7;

// An axis counts as pressed past the first of these, until it is back within the second.
constexpr double pressLevel = 0.6;
constexpr double releaseLevel = 0.4;

} // namespace

Bindings::Slots Seat::own(Bindings::Slots slots) const {
    if (keySlot) {
        slots.at(1 - *keySlot).reset();
    }
    return slots;
}

void Buttons::handle(const InputEvent& event) {
    std::visit([this](const auto& each) { take(each); }, event);
}

void Buttons::take(const KeyEvent& event) {
    setHeld(event.key, event.pressed);
    if (event.pressed) {
        latestPad_.reset();
    }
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
    pad.layout = PadLayout(event);
    pad.unmoved = event.positions;
    if (std::abs(event.positions[std::to_underlying(Axis::X)]) < pressLevel) {
        seat(event.pad);
    }
}

void Buttons::seat(std::size_t pad) {
    if (std::exchange(pads_.at(pad).present, true) ||
        std::ranges::count(pads_, true, &Pad::present) < 2) {
        return;
    }
    if (!firstPlayersPad_) {
        firstPlayersPad_ =
            static_cast<std::size_t>(std::ranges::find(pads_, true, &Pad::present) - pads_.begin());
    } else if (!pads_.at(*firstPlayersPad_).present) {
        firstPlayersPad_ = pad;
    }
}

void Buttons::noteUse(std::size_t pad) {
    latestPad_ = pad;
    if (!std::exchange(pads_.at(pad).used, true) && firstPlayersPad_ &&
        !pads_.at(*firstPlayersPad_).used && std::ranges::count(pads_, true, &Pad::used) > 1) {
        firstPlayersPad_ = pad;
    }
}

void Buttons::take(const PadLost& event) {
    for (std::size_t index = keyCount; index < Input::count; ++index) {
        setLevel(event.pad, Input::numbered(index), 0);
    }
    pads_.at(event.pad).present = pads_.at(event.pad).used = false;
    lostPad_ = true;
}

void Buttons::take(const PadButtonEvent& event) {
    if (const std::optional<Input> input = pads_.at(event.pad).layout.meaningOf(event.button)) {
        setLevel(event.pad, *input, event.pressed ? 1 : 0);
    }
}

void Buttons::take(const PadAxisEvent& event) {
    double& unmoved = pads_.at(event.pad).unmoved.at(std::to_underlying(event.axis));
    if (unmoved != 0 && unmoved == event.position) {
        return;
    }
    unmoved = 0;
    seat(event.pad);
    const auto [pad, axis, position] = pads_.at(event.pad).layout.meaningOf(event);
    setLevel(pad, Input::axis(axis, true), saturate(position));
    setLevel(pad, Input::axis(axis, false), saturate(-position));
}

void Buttons::take(const FocusLost& /*event*/) {
    held_.reset();
    for (Pad& pad : pads_) {
        pad.levels = {};
        pad.held.reset();
    }
    mouse_.held = false;
    lostFocus_ = true;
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
    Pad& own = pads_.at(pad);
    const std::size_t index = input.index() - keyCount;
    const bool down = level > (own.held[index] ? releaseLevel : pressLevel);
    own.levels.at(index) = level;
    if (down && !own.held[index]) {
        own.pressed[index] = true;
        noteUse(pad);
    }
    own.held[index] = down;
    setHeld(input, padLevel(input) > (held_[input.index()] ? releaseLevel : pressLevel));
}

double Buttons::padLevel(Input input, const Seat& seat) const {
    double most = 0;
    for (std::size_t pad = 0; pad < mostPads; ++pad) {
        most =
            std::max(most, seat.pads[pad] ? pads_.at(pad).levels.at(input.index() - keyCount) : 0);
    }
    return most;
}

bool Buttons::isPressed(Input input, const Seat& seat) const {
    bool found = input.isKey() && pressed(input);
    for (std::size_t pad = 0; pad < mostPads && !input.isKey(); ++pad) {
        found = found || (seat.pads[pad] && pads_.at(pad).pressed[input.index() - keyCount]);
    }
    return found;
}

Seat Buttons::seatOf(std::size_t player, std::size_t players) const {
    if (players == 1) {
        return {};
    }
    std::bitset<mostPads> firstPad;
    if (firstPlayersPad_) {
        firstPad.set(*firstPlayersPad_);
    }
    return {player, player == 0 ? firstPad : ~firstPad};
}

Prompts Buttons::prompts() const {
    return latestPad_ && pads_.at(*latestPad_).used ? Prompts(pads_.at(*latestPad_).layout)
                                                    : Prompts();
}

Prompts Buttons::promptsFor(const Seat& seat) const {
    for (std::size_t pad = 0; pad < mostPads; ++pad) {
        if (seat.pads[pad] && pads_.at(pad).used) {
            return Prompts(pads_.at(pad).layout);
        }
    }
    return {};
}

void Buttons::consumePresses() {
    pressed_.reset();
    heldAtPress_.reset();
    for (Pad& pad : pads_) {
        pad.pressed.reset();
    }
    ticksHeld_ = held_[latest_] ? ticksHeld_ + 1 : 0;
    typed_.clear();
    mouse_ = {mouse_.x, mouse_.y, mouse_.held};
    lostFocus_ = false;
    lostPad_ = false;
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
    const Bindings::Slots& slots = slotsOf(key);
    return key >= MenuKey::Confirm ? pressed(slots)
                                   : std::ranges::any_of(slots, [this](const auto& input) {
                                         return input && repeated(*input);
                                     });
}

bool Buttons::pressed(const Bindings::Slots& slots, const Seat& seat) const {
    return std::ranges::any_of(seat.own(slots),
                               [&](const auto& input) { return input && isPressed(*input, seat); });
}

double Buttons::level(const Bindings::Slots& slots, double deadZone, const Seat& seat) const {
    double most = 0;
    for (const std::optional<Input>& input : seat.own(slots)) {
        if (input && input->index() >= Input::axis(Axis::X, false).index()) {
            most = std::max(most, progress(padLevel(*input, seat), deadZone, 0.97));
        } else if (input && (isPressed(*input, seat) ||
                             (input->isKey() ? held(*input) : padLevel(*input, seat) > 0))) {
            most = 1;
        }
    }
    return most;
}

} // namespace scanline
