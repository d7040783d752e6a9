#include "scanline/input/pad_layout.hpp"

#include <cmath>

namespace scanline {
namespace {

using namespace xbox;

template <std::size_t Count>
using Meanings = std::array<std::optional<Input>, Count>;
constexpr std::nullopt_t unused = std::nullopt;

// The orders agree with those in SDL's database of controllers.
constexpr Meanings<13> playStation{a,      b,    y,     x,     leftShoulder, rightShoulder, unused,
                                   unused, back, start, guide, leftStick,    rightStick};
constexpr Meanings<14> switchPro{a,
                                 b,
                                 y,
                                 x,
                                 unused,
                                 leftShoulder,
                                 rightShoulder,
                                 leftTrigger,
                                 rightTrigger,
                                 back,
                                 start,
                                 guide,
                                 leftStick,
                                 rightStick};
/// SFML does not report an Xbox pad's triggers in this one.
constexpr Meanings<15> bluetooth{a,
                                 b,
                                 unused,
                                 x,
                                 y,
                                 unused,
                                 leftShoulder,
                                 rightShoulder,
                                 leftTrigger,
                                 rightTrigger,
                                 back,
                                 start,
                                 guide,
                                 leftStick,
                                 rightStick};
/// Most pads that have no driver of their own.
constexpr Meanings<12> plainUsb{
    a,    b,     x,         y,         leftShoulder, rightShoulder, leftTrigger, rightTrigger,
    back, start, leftStick, rightStick};

constexpr std::size_t indexOf(Axis axis) {
    return static_cast<std::size_t>(axis);
}

} // namespace

PadLayout::PadLayout(const PadFound& pad) {
    const auto has = [&pad](Axis first, Axis second) {
        return pad.axes[indexOf(first)] && pad.axes[indexOf(second)];
    };
    if (has(Axis::Z, Axis::R) && has(Axis::U, Axis::V)) {
        if (pad.buttons == 13 || pad.buttons == 17) {
            buttons_ = playStation;
        }
        rests_[indexOf(Axis::Z)] = rests_[indexOf(Axis::R)] = -1;
    } else if (has(Axis::U, Axis::V) && pad.buttons == 14) {
        buttons_ = switchPro;
    } else if (has(Axis::Z, Axis::R) && (pad.buttons == 15 || pad.buttons == 16)) {
        buttons_ = bluetooth;
        stickOnTriggers_ = true;
    } else if (pad.buttons >= 10 && pad.buttons <= 14) {
        buttons_ = plainUsb;
        stickOnTriggers_ = true;
    } else {
        // A wheel, perhaps. Its pedals rest at one end or the other.
        for (const Axis axis : {Axis::Y, Axis::Z, Axis::R, Axis::U, Axis::V}) {
            const double position = pad.positions.at(indexOf(axis));
            rests_.at(indexOf(axis)) = std::abs(position) > 0.9 ? std::round(position) : 0;
        }
    }
}

std::optional<Input> PadLayout::meaningOf(std::size_t button) const {
    return button < buttons_.size() ? buttons_[button] : Input::button(button);
}

PadAxisEvent PadLayout::meaningOf(PadAxisEvent event) const {
    if (const double rest = rests_.at(indexOf(event.axis)); rest != 0) {
        event.position = (1 - rest * event.position) / 2;
    } else if (stickOnTriggers_ && (event.axis == Axis::Z || event.axis == Axis::R)) {
        event.axis = event.axis == Axis::Z ? Axis::U : Axis::V;
    }
    return event;
}

} // namespace scanline
