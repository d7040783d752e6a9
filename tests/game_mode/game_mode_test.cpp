#include "scanline/content/drivers.hpp"
#include "scanline/game_mode/game_mode.hpp"
#include "support/courses.hpp"
#include "support/pictures.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

struct Player {
    explicit Player(Opening opening = Opening::Title)
        : game({lakeside(), meadowLooks(), loadDriver("expert")}, opening) {}

    void wait(double seconds, double framesPerSecond = 60) {
        for (int frame = 0; frame < seconds * framesPerSecond; ++frame) {
            game.advance(1 / framesPerSecond, buttons);
        }
    }
    void tap(Key key) {
        buttons.handle(KeyEvent{key, true});
        buttons.handle(KeyEvent{key, false});
        wait(0.05);
    }
    [[nodiscard]] Tick tick() const { return game.session().world().tick; }

    GameMode game;
    Buttons buttons;
};

TEST_CASE_FIXTURE(
    Player, "the game goes from title to grid, race, game over and title, and keeps the hi-score") {
    wait(3);
    CHECK(game.mode() == Mode::Title);
    CHECK(game.session().player().speed > 20);
    tap(Key::Enter);
    CHECK(game.mode() == Mode::Grid);
    buttons.handle(KeyEvent{Key::Up, true});
    wait(4);
    CHECK(game.mode() == Mode::Racing);
    wait(3);
    buttons.handle(KeyEvent{Key::Up, false});
    wait(73);
    CHECK(game.mode() == Mode::GameOver);
    const std::int64_t score = game.session().race().standing().score;
    wait(2);
    tap(Key::Enter);
    CHECK(game.mode() == Mode::Title);
    CHECK(game.game().hiScore == score);
}

TEST_CASE("Escape or losing focus pauses, and no time passes") {
    for (const InputEvent& event :
         {InputEvent(KeyEvent{Key::Escape, true}), InputEvent(FocusLost{})}) {
        Player player(Opening::Grid);
        player.wait(5);
        const Tick before = player.tick();
        player.buttons.handle(event);
        player.wait(2);
        CHECK(player.game.mode() == Mode::Paused);
        CHECK(player.tick() == before);
        player.tap(Key::Enter);
        CHECK(player.game.mode() == Mode::Racing);
    }
}

TEST_CASE("a race runs at one speed at any frame rate") {
    for (const double rate : {30, 60, 144, 240}) {
        Player player(Opening::Grid);
        player.wait(10, rate);
        CHECK(std::abs(player.tick() - 1200) <= 1);
    }
}

TEST_CASE("a stall costs at most a tenth of a second of racing") {
    Player player(Opening::Grid);
    player.game.advance(5, player.buttons);
    CHECK(player.tick() == 12);
}

TEST_CASE("at 144 Hz the camera moves evenly between ticks") {
    Player player(Opening::Grid);
    player.buttons.handle(KeyEvent{Key::Up, true});
    player.wait(5);
    std::vector<double> places;
    for (int shown = 0; shown < 12; ++shown) {
        Frame frame;
        player.game.advance(1.0 / 144, player.buttons);
        player.game.draw({0, 0, 64, 36}, frame);
        places.push_back(frame.camera.distance);
    }
    for (std::size_t index = 2; index < places.size(); ++index) {
        const double ratio =
            (places[index] - places[index - 1]) / (places[index - 1] - places[index - 2]);
        CHECK(std::abs(ratio - 1) < 0.02);
    }
}

} // namespace
} // namespace scanline::test
