// What the game asks to be heard as one screen gives way to another.
#include "support/courses.hpp"
#include "support/player.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

struct Listener : Player {
    /// Presses a key for a moment. Returns whether what was sounding is cut short.
    bool isHushedBy(Key key) {
        buttons.handle(KeyEvent{key, true});
        buttons.handle(KeyEvent{key, false});
        bool hushed = false;
        for (int frame = 0; frame < 3; ++frame) {
            wait(0.01);
            hushed = hushed || game->sound.hush;
        }
        return hushed;
    }
};

TEST_CASE_FIXTURE(Listener, "a new race cuts short what is sounding, and a pause does not") {
    launch(lakeside());
    CHECK_FALSE(isHushedBy(Key::Escape));
    CHECK(isHushedBy(Key::R));
    CHECK_FALSE(game->sound.hush);
}

TEST_CASE_FIXTURE(Player, "a paused race's options play music, as loud as the race does") {
    launch(lakeside());
    tap({Key::Escape, Key::Down, Key::Down, Key::Enter});
    CHECK(game->sound.tune.has_value());
    const double gain = game->sound.musicGain;
    tap({Key::Escape, Key::Escape});
    wait(5);
    REQUIRE(mode() == Mode::Racing);
    CHECK(game->sound.musicGain == gain);
}

} // namespace
} // namespace scanline::test
