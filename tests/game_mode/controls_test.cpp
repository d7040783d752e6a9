#include "support/courses.hpp"
#include "support/player.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

TEST_CASE_FIXTURE(Player, "a control that is rebound in the options stays so") {
    launch();
    tap({Key::Up, Key::Up, Key::Enter, Key::Up, Key::Enter, Key::Enter, Key::K});
    launch(lakeside());
    buttons.handle(KeyEvent{Key::Up, true});
    wait(0.1);
    CHECK(session().player().controls.throttle == 0);
    buttons.handle(KeyEvent{Key::K, true});
    wait(0.1);
    CHECK(session().player().controls.throttle == Controls::full);
}

TEST_CASE_FIXTURE(Player, "Escape calls off a rebinding") {
    launch();
    tap({Key::Up, Key::Up, Key::Enter, Key::Up, Key::Enter, Key::Enter});
    REQUIRE(gameMode->screen().takesAllKeys());
    tap({Key::Escape, Key::K});
    CHECK(game->settings().bindings == Bindings());
}

TEST_CASE_FIXTURE(Player, "Escape pauses a race that has no key to pause it") {
    launch(lakeside());
    Settings settings = game->settings();
    settings.bindings.bind(Action::Pause, 0, std::nullopt);
    game->saves.change(settings);
    tap(Key::Escape);
    CHECK(mode() == Mode::Paused);
}

TEST_CASE_FIXTURE(Player, "the brake and the gun, just after a pause, do not restart the race") {
    launch(lakeside());
    wait(5);
    tap({Key::Escape, Key::S, Key::Space});
    CHECK(mode() == Mode::Paused);
    wait(2);
    tap(Key::Space);
    CHECK(mode() == Mode::Grid);
}

TEST_CASE_FIXTURE(Player, "Enter answers in the menus of a race, whatever it is bound to") {
    for (const Action action : {Action::Restart, Action::Fire}) {
        launch(lakeside());
        Settings settings = game->settings();
        settings.bindings.bind(action, 0, Key::Enter);
        game->saves.change(settings);
        wait(5);
        const Tick before = tick();
        tap({Key::Escape, Key::Enter});
        CHECK(mode() == Mode::Racing);
        CHECK(tick() >= before);
        while (mode() == Mode::Racing) {
            wait(0.5);
        }
        wait(3);
        tap(Key::Enter);
        CHECK(mode() == Mode::Title);
    }
}

TEST_CASE_FIXTURE(Player, "a pad calls off the rebinding of a key") {
    launch();
    tap({Key::Up, Key::Up, Key::Enter, Key::Up, Key::Enter, Key::Enter});
    tapButton(1);
    CHECK_FALSE(gameMode->screen().takesAllKeys());
    CHECK(game->settings().bindings == Bindings());
}

TEST_CASE_FIXTURE(Player, "Start pauses a race that has no button to pause it") {
    launch(lakeside());
    Settings settings = game->settings();
    settings.bindings.bind(Action::Pause, Bindings::firstPadSlot, std::nullopt);
    game->saves.change(settings);
    tapButton(7);
    CHECK(mode() == Mode::Paused);
}

TEST_CASE_FIXTURE(Player, "a menu's key does not switch the music there, though it is bound to") {
    launch();
    Settings settings = game->settings();
    settings.bindings.bind(Action::Throttle, 0, Key::M);
    game->saves.change(settings);
    tap(Key::Up);
    CHECK(game->settings().music);
    launch(lakeside());
    tap(Key::Up);
    CHECK_FALSE(game->settings().music);
}

TEST_CASE_FIXTURE(Player,
                  "a pad's throttle does not skip the initials, and then goes through them") {
    launch(lakeside());
    buttons.handle(KeyEvent{Key::Up, true});
    while (mode() != Mode::GameOver) {
        wait(0.2);
    }
    buttons.handle(KeyEvent{Key::Up, false});
    for (int press = 0; press < 12; ++press) {
        tapButton(0);
        wait(0.3);
    }
    wait(1);
    for (int letter = 0; letter < 3; ++letter) {
        REQUIRE(gameMode->screen().takesAllKeys());
        tap(Key::Up);
        tapButton(0);
    }
    CHECK(game->saves.table(lakeside()).results.at(0).initials == "BBB");
}

} // namespace
} // namespace scanline::test
