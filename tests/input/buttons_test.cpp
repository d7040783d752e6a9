#include "scanline/input/buttons.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

TEST_CASE("a tap between two ticks counts for one tick") {
    Buttons buttons;
    buttons.handle(KeyEvent{Key::Left, true});
    buttons.handle(KeyEvent{Key::Left, false});
    CHECK(buttons.held(Action::Left));
    buttons.consumePresses();
    CHECK_FALSE(buttons.held(Action::Left));
}

TEST_CASE("a held key is pressed only once, and losing focus lets it go") {
    Buttons buttons;
    buttons.handle(KeyEvent{Key::Up, true});
    buttons.consumePresses();
    CHECK(buttons.held(Action::Up));
    CHECK_FALSE(buttons.pressed(Action::Up));
    buttons.handle(FocusLost{});
    CHECK_FALSE(buttons.held(Action::Up));
}

} // namespace
} // namespace scanline::test
