#include "scanline/rules/gems/gem_rally.hpp"
#include "scanline/view/sound_cues.hpp"
#include "support/courses.hpp"
#include "support/player.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace scanline::test {
namespace {

TEST_CASE_FIXTURE(
    Player,
    "the level select opens on the first gem level, and offers a free run that sets no record") {
    launch();
    tap({Key::Down, Key::Down, Key::Down, Key::Enter, Key::Right, Key::F, Key::Enter});
    CHECK(session().venue()->course.label == "gem-castle");
    buttons.handle(KeyEvent{Key::Up, true});
    wait(15);
    CHECK(session().race().standing().timer == 0);
    CHECK(session().race().standing().score > 0);
    buttons.handle(KeyEvent{Key::Up, false});
    tap({Key::Escape, Key::Down, Key::Down, Key::Down, Key::Enter});
    CHECK(mode() == Mode::Title);
    CHECK(game->saves.hiScore() == 0);
}

/// It is passed with its first gem, and stands in for a shipped level if it is said to be one.
Course easyLevel(const std::string& label, bool shipped) {
    Course course = buildCourse(
        {"first.json",
         R"({"rally": {"pass": 10, "police": 0}, "segments": [{"length": 2000, "gems": [{"at": 20, "offset": -3}, {}]}]})"},
        {"gems"});
    course.label = label;
    course.shipped = shipped;
    return course;
}

TEST_CASE_FIXTURE(Player,
                  "Enter takes a player who has passed to the next level, with their score kept") {
    const Course course = easyLevel("gem-city", true);
    launch(course);
    tap(Key::Enter);
    buttons.handle(KeyEvent{Key::Up, true});
    wait(6);
    tap(Key::C);
    CHECK(session().venue()->course.label == "gem-city");
    tap(Key::Enter);
    CHECK(session().venue()->course.label == "gem-castle");
    CHECK(mode() == Mode::Grid);
    CHECK(game->saves.table(course).hiScore() == 10);
    CHECK(game->settings().circuit == "gem-castle");
}

TEST_CASE_FIXTURE(Player, "no fanfare runs over the next level's lights") {
    launch(easyLevel("gem-city", true));
    buttons.handle(KeyEvent{Key::Up, true});
    wait(6);
    buttons.handle(KeyEvent{Key::Enter, true});
    for (int frame = 0; frame < 4; ++frame) {
        wait(0.005, 120);
        CHECK_FALSE(std::ranges::contains(game->sound.shots, cue(Sound::Cup, 1).clip, &Cue::clip));
    }
    CHECK(session().venue()->course.label == "gem-castle");
}

TEST_CASE_FIXTURE(Player, "Enter does not end a level when it is the turbo") {
    launch(easyLevel("gem-city", true));
    Settings settings = game->settings();
    settings.bindings.bind(Action::Fire, 0, Key::Enter);
    game->saves.change(settings);
    tap(Key::Enter);
    buttons.handle(KeyEvent{Key::Up, true});
    wait(6);
    tap(Key::Enter);
    CHECK(session().venue()->course.label == "gem-city");
    Frame frame;
    gameMode->draw({0, 0, 640, 360}, frame);
    CHECK(std::ranges::contains(frame.hudItems, "PICKUP: GO ON", &HudItem::label));
    CHECK_FALSE(std::ranges::contains(frame.hudItems, "ENTER: GO ON", &HudItem::label));
    tap(Key::C);
    CHECK(session().venue()->course.label == "gem-castle");
    quit();
    const std::filesystem::directory_iterator recordings(folders().recordings());
    CHECK(std::ranges::all_of(recordings, [](const auto& file) {
        return readRecording(file.path()).script.inputs.back().view.enterTaken;
    }));
}

TEST_CASE_FIXTURE(Player,
                  "an author's level leads nowhere, and only the last level ends the rally") {
    const auto resultOf = [this](const std::string& label, bool shipped) {
        launch(easyLevel(label, shipped));
        tap(Key::Enter);
        buttons.handle(KeyEvent{Key::Up, true});
        wait(6);
        buttons.handle(KeyEvent{Key::Up, false});
        tap(Key::Enter);
        REQUIRE(mode() == Mode::GameOver);
        wait(0.5); // only the headline is shown yet
        const Canvas picture = look();
        quit();
        return std::ranges::count(picture.pixels(), toPixel(white));
    };
    const auto usual = resultOf("gem-city", false);
    CHECK(resultOf("gem-islands", false) == usual);
    CHECK(resultOf("gem-islands", true) > usual); // its headline is longer
}

TEST_CASE("gems and police matter to a Gem Rally's records, and to no others") {
    const auto keyOf = [](const std::string& kind, int police, int gemAt) {
        return recordKey(buildCourse(
            {"test.json",
             fmt::format(
                 R"({{"rally": {{"police": {}}}, "segments": [{{"length": 2000, "gems": [{{"at": {}}}]}}]}})",
                 police, gemAt)},
            {kind}));
    };
    CHECK(keyOf("grand-prix", 1, 100) == keyOf("grand-prix", 2, 200));
    CHECK(keyOf("gems", 1, 100) != keyOf("gems", 1, 200));
    CHECK(keyOf("gems", 1, 100) != keyOf("gems", 2, 100));
}

TEST_CASE_FIXTURE(Shell, "the commands know the gem levels") {
    CHECK(output("scanline list --race gems") == "gem-city\ngem-castle\ngem-arctic\ngem-islands\n");
    const std::string result =
        output("scanline simulate --race gems --driver flat-out --record r.sgr");
    CHECK(result.contains(R"("circuit":"gem-city")"));
    CHECK(result.contains(R"("end":"time")"));
    CHECK(result.contains(R"("passed":false)"));
    CHECK(output("scanline replay r.sgr --verify") == result);
    require("scanline dump gem-city --at 230 --size 320x180 --out frames");
    CHECK(read("frames/frame-000000.json").contains("gem-sapphire"));
    CHECK(read("frames/frame-000000.json").contains(R"("name":"ramp")"));
}

/// Has just ended a level with a score that makes the table.
struct Finisher : Player {
    Finisher() {
        launch(course);
        tap(Key::Enter);
        buttons.handle(KeyEvent{Key::Up, true});
        wait(6);
        buttons.handle(KeyEvent{Key::Up, false});
        tap(Key::Enter);
    }

    Course course = easyLevel("mine", false);
};

TEST_CASE_FIXTURE(Finisher, "the turbo's key, still being tapped, does not skip the initials") {
    for (int taps = 0; taps < 20; ++taps) {
        tap(Key::Space);
        wait(0.1);
    }
    SUBCASE("typed at once") {
        type(U"zed");
    }
    SUBCASE("with the last letter corrected") {
        type(U"zex");
        tap(Key::Backspace);
        type(U"d");
    }
    SUBCASE("with two corrected") {
        type(U"zxx");
        tap({Key::Backspace, Key::Backspace});
        type(U"ed");
    }
    tap(Key::Enter);
    CHECK(game->saves.table(course).results.at(0).initials == "ZED");
}

TEST_CASE_FIXTURE(Finisher,
                  "late steering types no initials, and closing the window keeps those typed") {
    for (int taps = 0; taps < 20; ++taps) {
        buttons.handle(TextEvent{U'd'});
        tap(Key::D);
        wait(0.3);
    }
    wait(1);
    type(U"zen");
    buttons.handle(CloseRequested{});
    wait(0.1);
    CHECK(game->saves.table(course).results.at(0).initials == "ZEN");
}

} // namespace
} // namespace scanline::test
