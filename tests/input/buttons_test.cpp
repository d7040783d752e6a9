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

} // namespace
} // namespace scanline::test
