#include "scanline/input/buttons.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

TEST_CASE("a tap between two ticks counts for one tick") {
    Buttons buttons;
    buttons.handle(KeyEvent{Key::Left, true});
    buttons.handle(KeyEvent{Key::Left, false});
    CHECK(buttons.held(Key::Left));
    buttons.consumePresses();
    CHECK_FALSE(buttons.held(Key::Left));
}

TEST_CASE("a held key is pressed only once, and losing focus lets it go") {
    Buttons buttons;
    buttons.handle(KeyEvent{Key::Up, true});
    buttons.consumePresses();
    CHECK(buttons.held(Key::Up));
    CHECK_FALSE(buttons.pressed(Key::Up));
    buttons.handle(FocusLost{});
    CHECK_FALSE(buttons.held(Key::Up));
}

TEST_CASE("Ctrl counts for a key that was pressed under it, though it is up again by the tick") {
    Buttons buttons;
    buttons.handle(KeyEvent{Key::LeftControl, true});
    buttons.consumePresses();
    buttons.handle(KeyEvent{Key::S, true});
    buttons.handle(KeyEvent{Key::LeftControl, false});
    CHECK(buttons.control());
    buttons.consumePresses();
    CHECK_FALSE(buttons.control());
}

TEST_CASE("a pad that is plugged in again, in another place, works as before") {
    const Bindings bindings;
    Buttons buttons;
    for (const std::size_t pad : {0U, 3U}) {
        buttons.handle(PadFound{pad, {0, 0, -1, -1}});
        CHECK(buttons.level(bindings[Action::Brake], 0.15) == 0);
        buttons.handle(PadAxisEvent{pad, Axis::Z, 1});
        CHECK(buttons.level(bindings[Action::Brake], 0.15) == 1);
        buttons.handle(PadLost{pad});
    }
}

/// Axes are X, Y, Z, R, U, V and the hat's two, from the right.
Buttons withPad(const char* axes, std::size_t count, std::array<double, axisCount> positions = {}) {
    Buttons buttons;
    buttons.handle(PadFound{0, positions, std::bitset<axisCount>(axes), count});
    return buttons;
}

/// What a button does in a race, with the controls as they are shipped.
std::string_view actionOf(Buttons buttons, std::size_t button) {
    buttons.handle(PadButtonEvent{0, button, true});
    for (std::size_t action = 0; action < actionNames.size(); ++action) {
        if (buttons.pressed(Bindings()[static_cast<Action>(action)])) {
            return actionNames.at(action);
        }
    }
    return "nothing";
}

TEST_CASE("the same place on each family of pad does the same thing") {
    struct Family {
        const char* axes;
        std::size_t count;
        std::size_t start, back, rightShoulder, top;
    };
    for (const Family& family : {Family{"11111111", 11, 7, 6, 5, 3},   // Xbox
                                 Family{"11111111", 13, 9, 8, 5, 2},   // DualShock 4, DualSense
                                 Family{"00111111", 17, 9, 8, 5, 2},   // DualShock 3
                                 Family{"11110011", 14, 10, 9, 6, 2},  // Switch Pro
                                 Family{"11001111", 15, 11, 10, 7, 4}, // Xbox over Bluetooth
                                 Family{"11001111", 12, 9, 8, 5, 3}}) {
        CAPTURE(family.count);
        const Buttons buttons = withPad(family.axes, family.count);
        CHECK(actionOf(buttons, family.start) == "pause");
        CHECK(actionOf(buttons, family.back) == "restart");
        CHECK(actionOf(buttons, family.rightShoulder) == "gear_up");
        CHECK(actionOf(buttons, family.top) == "use");
    }
}

TEST_CASE("controls are named as on the device that was pressed last") {
    const auto namesOn = [](Buttons buttons) {
        buttons.handle(PadButtonEvent{0, 0, true});
        const Prompts prompts = buttons.prompts();
        return prompts(MenuKey::Confirm) + ", " + prompts(Bindings()[Action::Throttle]) + ", " +
               prompts(Bindings()[Action::Pause]) + prompts({Key::F11});
    };
    CHECK(namesOn(withPad("11111111", 11)) == "A, RT, START");
    CHECK(namesOn(withPad("11111111", 13)) == "CROSS, R2, OPTIONS");
    CHECK(namesOn(withPad("11110011", 14)) == "B, ZR, PLUS");
    CHECK(namesOn(withPad("11001111", 15)) == "A, A, START");
    CHECK(namesOn(withPad("11001111", 12)) == "BUTTON 1, BUTTON 8, BUTTON 10");
    CHECK(namesOn(withPad("00000011", 8)) == "BUTTON 1, BUTTON 1, BUTTON 8");

    Buttons buttons = withPad("11111111", 11);
    CHECK(buttons.prompts()(MenuKey::Confirm) == "ENTER");
    buttons.handle(PadButtonEvent{0, 0, true});
    buttons.handle(KeyEvent{Key::K, true});
    CHECK(buttons.prompts()(MenuKey::Confirm) == "ENTER");
}

TEST_CASE("a device that lies idle gives its seat to the second pad that is used") {
    Buttons buttons;
    for (const std::size_t pad : {0U, 1U, 2U}) {
        buttons.handle(PadFound{pad});
    }
    buttons.handle(PadButtonEvent{2, 0, true});
    buttons.handle(PadButtonEvent{1, 0, true});
    CHECK(buttons.seatOf(0, 2).pads == 0b010);
    buttons.handle(PadButtonEvent{0, 0, true});
    CHECK(buttons.seatOf(0, 2).pads == 0b010);
    buttons.handle(PadLost{1});
    buttons.handle(PadButtonEvent{2, 1, true});
    CHECK(buttons.seatOf(0, 2).pads == 0b010);
}

TEST_CASE("a trigger drives the car and does nothing else, whatever it read when it was found") {
    const Bindings bindings;
    Buttons dualSense = withPad("11111111", 13);
    CHECK(actionOf(dualSense, 6) == "nothing"); // each trigger is a button as well
    CHECK(actionOf(dualSense, 7) == "nothing");
    dualSense.handle(PadAxisEvent{0, Axis::R, 0});
    CHECK(dualSense.level(bindings[Action::Throttle], 0) == doctest::Approx(0.5).epsilon(0.04));
    CHECK(actionOf(withPad("11110011", 14), 8) == "throttle");
    CHECK(actionOf(withPad("11110011", 14), 7) == "brake");
}

TEST_CASE("a right stick is no trigger, and a wheel's pedals may rest at the top") {
    const Bindings bindings;
    Buttons pad = withPad("11001111", 12, {0, 0, -1, -1});
    pad.handle(PadAxisEvent{0, Axis::R, 1});
    CHECK(pad.level(bindings[Action::Throttle], 0) == 0);

    Buttons sixAxes = withPad("11111111", 14);
    CHECK(actionOf(sixAxes, 7) == "nothing");
    sixAxes.handle(PadAxisEvent{0, Axis::R, 1});
    CHECK(sixAxes.level(bindings[Action::Throttle], 0) == 0);
    sixAxes.handle(PadAxisEvent{0, Axis::V, 1});
    CHECK(sixAxes.level(bindings[Action::Throttle], 0) == 1);

    Buttons wheel = withPad("11001111", 25, {0, 1, 1, 1});
    for (const Axis pedal : {Axis::Y, Axis::Z, Axis::R}) {
        wheel.handle(PadAxisEvent{0, pedal, 1});
    }
    CHECK_FALSE(wheel.anyPressed());
    wheel.handle(PadAxisEvent{0, Axis::R, -1});
    CHECK(wheel.level(bindings[Action::Throttle], 0) == 1);
    wheel.handle(PadAxisEvent{0, Axis::Y, -1});
    CHECK_FALSE(wheel.pressed(MenuKey::Down));
}

TEST_CASE("a device whose axes are stuck neither steers nor takes a seat, until one moves") {
    const Bindings bindings;
    Buttons buttons = withPad("11111111", 12, {-1, -1});
    buttons.handle(PadAxisEvent{0, Axis::X, -1});
    buttons.handle(PadAxisEvent{0, Axis::Y, -1});
    CHECK(buttons.isIdle());
    CHECK(buttons.level(bindings[Action::Left], 0) == 0);

    buttons.handle(PadFound{1});
    buttons.handle(PadFound{2});
    CHECK(buttons.seatOf(0, 2).pads == 0b010);

    buttons.handle(PadAxisEvent{0, Axis::X, -0.9});
    buttons.handle(PadAxisEvent{0, Axis::X, -1});
    CHECK(buttons.level(bindings[Action::Left], 0) == 1);
}

} // namespace
} // namespace scanline::test
