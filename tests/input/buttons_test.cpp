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

} // namespace
} // namespace scanline::test
