#include "support/courses.hpp"
#include "support/player.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

TEST_CASE_FIXTURE(Player, "two presses lead from title to grid, then race, game over and title, "
                          "and the score outlives the game") {
    launch();
    wait(3);
    CHECK(mode() == Mode::Title);
    CHECK(game->demonstration().session().player().speed > 20);
    tap({Key::Enter, Key::Enter});
    CHECK(mode() == Mode::Grid);
    buttons.handle(KeyEvent{Key::Up, true});
    wait(4);
    CHECK(mode() == Mode::Racing);
    while (mode() == Mode::Racing) {
        wait(0.5);
    }
    REQUIRE(mode() == Mode::GameOver);
    const std::int64_t score = session().race().standing().score;
    REQUIRE(score > 0);
    wait(2);
    type(U"zoe");
    tap({Key::Enter, Key::Enter});
    CHECK(mode() == Mode::Title);

    launch(lakeside());
    const RecordTable table = game->saves.table(lakeside());
    REQUIRE(table.results.size() == 1);
    CHECK(table.results[0].initials == "ZOE");
    CHECK(session().world().toBeat.score == score);
}

TEST_CASE_FIXTURE(Player, "Escape, losing focus or losing a pad pauses, and no time passes") {
    for (const InputEvent& event : {InputEvent(KeyEvent{Key::Escape, true}),
                                    InputEvent(FocusLost{}), InputEvent(PadLost{})}) {
        launch(lakeside());
        wait(5);
        const Tick before = tick();
        buttons.handle(event);
        wait(2);
        CHECK(mode() == Mode::Paused);
        CHECK(tick() == before);
        tap(Key::Enter);
        CHECK(mode() == Mode::Racing);
    }
}

TEST_CASE_FIXTURE(Player, "a race runs at one speed at any frame rate") {
    for (const double rate : {30, 60, 144, 240}) {
        launch(lakeside());
        wait(10, rate);
        CHECK(std::abs(tick() - 1200) <= 1);
    }
}

TEST_CASE_FIXTURE(Player, "a stall costs at most a tenth of a second of racing") {
    launch(lakeside());
    gameMode->advance(5, buttons);
    CHECK(tick() == 12);
}

TEST_CASE_FIXTURE(Player, "at 144 Hz the camera moves evenly between ticks") {
    launch(lakeside());
    buttons.handle(KeyEvent{Key::Up, true});
    wait(5);
    std::vector<double> places;
    for (int shown = 0; shown < 12; ++shown) {
        Frame frame;
        gameMode->advance(1.0 / 144, buttons);
        gameMode->draw({0, 0, 64, 36}, frame);
        places.push_back(frame.camera.distance);
    }
    for (std::size_t index = 2; index < places.size(); ++index) {
        const double ratio =
            (places[index] - places[index - 1]) / (places[index - 1] - places[index - 2]);
        CHECK(std::abs(ratio - 1) < 0.02);
    }
}

TEST_CASE_FIXTURE(Player, "one key restarts, every race is recorded, and the last ten are kept") {
    write("home/recordings/race-to-keep.sgr", "");
    launch(lakeside());
    for (int race = 0; race < 12; ++race) {
        wait(1);
        tap(Key::R);
        CHECK(tick() < 10);
    }
    quit();
    CHECK(output("ls home/recordings | wc -l") == "11\n");
    require("test -e home/recordings/race-to-keep.sgr && scanline replay --verify $(ls "
            "home/recordings/* | head -n 1)");
}

TEST_CASE_FIXTURE(Player, "M turns the music off and on") {
    launch();
    tap(Key::M);
    CHECK(game->sound.musicVolume == 0);
    tap(Key::M);
    CHECK(game->sound.musicVolume == doctest::Approx(1));
}

TEST_CASE_FIXTURE(
    Player,
    "a pad works the menus, steers and accelerates by degrees, and its drift steers nothing") {
    launch();
    buttons.handle(PadFound{0, {0, 0, -1, -1}});
    tapButton(0);
    tapButton(0);
    REQUIRE(mode() == Mode::Grid);
    buttons.handle(PadAxisEvent{0, Axis::X, 0.12});
    buttons.handle(PadAxisEvent{0, Axis::R, -1});
    wait(0.1);
    CHECK(session().player().controls == Controls{});
    // Each is 56% of the way, which is half of what lies beyond the dead zone.
    buttons.handle(PadAxisEvent{0, Axis::X, -0.56});
    buttons.handle(PadAxisEvent{0, Axis::R, 0.12});
    wait(0.1);
    CHECK(session().player().controls == Controls{.steer = -50, .throttle = 50});
    tapButton(7);
    CHECK(mode() == Mode::Paused);
}

TEST_CASE_FIXTURE(
    Player,
    "the player's circuits are in the menu, as last saved, and a faulty one stops no other") {
    write("home/circuits/a.json", R"([{"length": true}])");
    write("home/circuits/b/lap.json", R"([{"length": 1777}])");
    launch();
    tap({Key::Enter, Key::Left, Key::Left, Key::Left, Key::Enter});
    CHECK(mode() == Mode::Menu);
    CHECK(look().size().width == 1280);
    tap(Key::Right);
    wait(1);
    CHECK(game->venue->course.road->length() == 1777);
    write("home/circuits/b/lap.json", R"([{"length": 1888}])");
    tap(Key::Enter);
    REQUIRE(mode() == Mode::Grid);
    CHECK(session().world().road->length() == 1888);
}

TEST_CASE_FIXTURE(Player, "a random circuit that holds a record stays in the menu") {
    launch();
    tap({Key::Enter, Key::Left, Key::Enter});
    const std::string raced = game->venue->course.label;
    REQUIRE(raced.starts_with("Random "));
    buttons.handle(KeyEvent{Key::Up, true});
    wait(10);
    buttons.handle(KeyEvent{Key::Up, false});
    launch();
    tap(Key::Enter);
    CHECK(game->venue->course.label == raced);
    tap({Key::Left, Key::Enter});
    REQUIRE(game->venue->course.label == "ember-island");
    launch();
    tap({Key::Enter, Key::Right, Key::Enter});
    CHECK(game->venue->course.label == raced);
    CHECK(session().world().toBeat.score > 0);
}

TEST_CASE_FIXTURE(Player,
                  "a time trial's best lap comes back as a ghost, until the road is edited") {
    const RaceChoice trial{"time-trial"};
    launch(buildCourse({"one.json", R"([{"length": 1500}])"}, trial));
    CHECK(session().world().toBeat.ghost == nullptr);
    buttons.handle(KeyEvent{Key::Up, true});
    wait(50);
    const Tick best = session().world().players.front().bestLap();
    REQUIRE(best > 0);

    launch(buildCourse(
        {"renamed.json", R"([{"length": 700}, {"length": 800, "scenery": [{"object": "oak"}]}])"},
        trial));
    REQUIRE(session().world().toBeat.ghost != nullptr);
    CHECK(session().world().toBeat.ghost->lapTicks() == best);
    launch(buildCourse({"one.json", R"([{"length": 1500, "turn": 1}])"}, trial));
    CHECK(session().world().toBeat.ghost == nullptr);
}

TEST_CASE_FIXTURE(Player, "a saved ghost takes the jumps that its lap took") {
    const Course course = buildCourse(
        {"one.json", R"([{"length": 1500, "ramps": [{"at": 300, "width": 14}]}])"}, {"time-trial"});
    launch(course);
    buttons.handle(KeyEvent{Key::Up, true});
    wait(50);
    launch(course);
    REQUIRE(session().world().toBeat.ghost != nullptr);
    const Pose& apex = std::ranges::max(session().world().toBeat.ghost->poses, {}, &Pose::height);
    CHECK(apex.height > 3);
    CHECK(apex.distance > 305);
    CHECK(apex.distance < 380);
}

TEST_CASE("going to another circuit lets go of the last one's art, but not of what they share") {
    Game game(std::nullopt, 1);
    game.goTo(loadCourse("red-canyon"));
    game.demonstration().step();
    const std::weak_ptr backdrop = game.venue->looks.theme.backdrop.front().picture.sprite;
    const std::weak_ptr flame = game.venue->looks.effects.flame;
    game.goTo(loadCourse("frost-pass"));
    CHECK(backdrop.expired());
    CHECK(flame.lock() == game.venue->looks.effects.flame);
}

} // namespace
} // namespace scanline::test
