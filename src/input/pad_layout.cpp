#include "scanline/input/pad_layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace scanline {
namespace {

using namespace xbox;

using Meaning = std::optional<Input>;
constexpr std::nullopt_t unused = std::nullopt;

// By each button's own number. The orders agree with those in SDL's database of controllers.
constexpr auto playStation =
    std::to_array<Meaning>({a, b, y, x, leftShoulder, rightShoulder, unused, unused, back, start,
                            guide, leftStick, rightStick});
constexpr auto switchPro =
    std::to_array<Meaning>({a, b, y, x, unused, leftShoulder, rightShoulder, leftTrigger,
                            rightTrigger, back, start, guide, leftStick, rightStick});
/// SFML does not report an Xbox pad's triggers in this one.
constexpr auto bluetooth =
    std::to_array<Meaning>({a, b, unused, x, y, unused, leftShoulder, rightShoulder, leftTrigger,
                            rightTrigger, back, start, guide, leftStick, rightStick});
/// Most pads that have no driver of their own. The first four vary by maker, and are left alone.
constexpr auto plainUsb =
    std::to_array<Meaning>({a, b, x, y, leftShoulder, rightShoulder, leftTrigger, rightTrigger,
                            back, start, leftStick, rightStick});
/// The same with triggers on the last two axes.
constexpr auto sixAxisUsb =
    std::to_array<Meaning>({x, a, b, y, leftShoulder, rightShoulder, unused, unused, back, start,
                            leftStick, rightStick, guide});

struct Marking {
    Input input;
    std::array<std::string_view, 3> names; ///< in the order of Maker
};

constexpr auto markings = std::to_array<Marking>({{a, {"a", "cross", "b"}},
                                                  {b, {"b", "circle", "a"}},
                                                  {x, {"x", "square", "y"}},
                                                  {y, {"y", "triangle", "x"}},
                                                  {leftShoulder, {"lb", "l1", "l"}},
                                                  {rightShoulder, {"rb", "r1", "r"}},
                                                  {leftTrigger, {"lt", "l2", "zl"}},
                                                  {rightTrigger, {"rt", "r2", "zr"}},
                                                  {back, {"back", "share", "minus"}},
                                                  {start, {"start", "options", "plus"}},
                                                  {guide, {"guide", "ps", "home"}},
                                                  {leftStick, {"ls", "l3", "ls"}},
                                                  {rightStick, {"rs", "r3", "rs"}}});

constexpr std::size_t indexOf(Axis axis) {
    return static_cast<std::size_t>(axis);
}

} // namespace

PadLayout::PadLayout(const PadFound& pad) {
    const bool hasZr = pad.axes[indexOf(Axis::Z)] && pad.axes[indexOf(Axis::R)];
    const bool hasUv = pad.axes[indexOf(Axis::U)] && pad.axes[indexOf(Axis::V)];
    const auto useTriggers = [this](Axis left, Axis right) {
        axes_.at(indexOf(left)) = {Axis::Z, -1};
        axes_.at(indexOf(right)) = {Axis::R, -1};
    };
    const auto useRightStick = [this] {
        axes_[indexOf(Axis::Z)] = {Axis::U};
        axes_[indexOf(Axis::R)] = {Axis::V};
    };
    if (hasZr && hasUv && (pad.buttons == 13 || pad.buttons == 17)) {
        maker_ = Maker::Sony;
        buttons_ = playStation;
        useTriggers(Axis::Z, Axis::R);
    } else if (hasZr && hasUv && (pad.buttons <= 12 || pad.buttons == 15)) {
        useTriggers(Axis::Z, Axis::R);
    } else if (!hasZr && hasUv && pad.buttons == 14) {
        maker_ = Maker::Nintendo;
        buttons_ = switchPro;
    } else if (hasZr && !hasUv && (pad.buttons == 15 || pad.buttons == 16)) {
        lacking_.set(leftTrigger.index()).set(rightTrigger.index());
        buttons_ = bluetooth;
        useRightStick();
    } else if (hasZr && hasUv && pad.buttons == 14) {
        maker_ = Maker::Unknown;
        buttons_ = sixAxisUsb;
        useRightStick();
        useTriggers(Axis::U, Axis::V);
    } else if (pad.buttons >= 10 && pad.buttons <= 14) {
        maker_ = Maker::Unknown;
        buttons_ = plainUsb;
        useRightStick();
    } else {
        maker_ = Maker::Unknown;
        findPedals(pad);
    }
    findLacking(pad);
}

void PadLayout::findLacking(const PadFound& pad) {
    std::bitset<Input::count> found;
    for (std::size_t button = 0; button < std::min(pad.buttons, buttonCount); ++button) {
        if (const Meaning input = meaningOf(button)) {
            found.set(input->index());
        }
    }
    for (std::size_t index = 0; index < axisCount; ++index) {
        if (pad.axes[index]) {
            const Axis axis = meaningOf(PadAxisEvent{.axis = static_cast<Axis>(index)}).axis;
            found.set(Input::axis(axis, false).index()).set(Input::axis(axis, true).index());
        }
    }
    lacking_ |= ~found;
}

void PadLayout::findPedals(const PadFound& pad) {
    for (const Axis axis : {Axis::Y, Axis::Z, Axis::R, Axis::U, Axis::V}) {
        if (const double position = pad.positions.at(indexOf(axis)); std::abs(position) > 0.9) {
            // Y would run down the menus.
            const bool moved = axis == Axis::Y && !pad.axes[indexOf(Axis::V)];
            axes_.at(indexOf(axis)) = {moved ? Axis::V : axis, std::round(position)};
        }
    }
}

std::optional<Input> PadLayout::meaningOf(std::size_t button) const {
    return button < buttons_.size() ? buttons_[button] : Input::button(button);
}

PadAxisEvent PadLayout::meaningOf(PadAxisEvent event) const {
    if (const std::optional<Role>& role = axes_.at(indexOf(event.axis))) {
        event.axis = role->axis;
        event.position = role->rest == 0 ? event.position : (1 - role->rest * event.position) / 2;
    }
    return event;
}

std::string PadLayout::nameOf(Input input) const {
    if (const auto* marking = std::ranges::find(markings, input, &Marking::input);
        marking != markings.end() && maker_ != Maker::Unknown) {
        return std::string(marking->names.at(std::to_underlying(maker_)));
    }
    const auto own = std::ranges::find(buttons_, Meaning(input));
    return (own != buttons_.end() ? Input::button(static_cast<std::size_t>(own - buttons_.begin()))
                                  : input)
        .name();
}

} // namespace scanline
