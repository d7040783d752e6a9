#include "scanline/debug/stepper.hpp"

#include "scanline/content/drivers.hpp"
#include "support/courses.hpp"
#include "support/pictures.hpp"
#include "support/player.hpp"

#include "scanline/content/png.hpp"
#include "scanline/view/overlay.hpp"
#include <doctest/doctest.h>

namespace scanline::test {
namespace {

struct Developer : Player {
    Developer() {
        open([](Game&) {
            return showStepper(
                Playback(lakesideVenue(), driveScript(lakeside(), loadDriver("expert"), 1, 8000)),
                StepperStart::Stopped);
        });
        std::ignore = look(); // which tells it the size of the window
    }
};

TEST_CASE_FIXTURE(Developer, "the stepper moves by ticks, seconds, number, lap and timeline") {
    tap({Key::Left, Key::Left, Key::Right});
    CHECK(tick() == 7999);
    buttons.handle(KeyEvent{Key::LeftShift, true});
    tap(Key::Left);
    buttons.handle(KeyEvent{Key::LeftShift, false});
    CHECK(tick() == 7879);
    tap(Key::G);
    type(U"6000");
    tap(Key::Enter);
    CHECK(tick() == 6000);
    click(640, 690);
    CHECK(tick() == 4000);
    while (session().player().laps == 0) {
        tap(Key::PageDown);
    }
    CHECK(tick() == session().world().players.front().lapStart);
}

TEST_CASE_FIXTURE(Developer, "the stepper plays at the speed that is chosen") {
    tap({Key::Home, Key::Up, Key::Up, Key::Space});
    const Tick before = tick();
    wait(1);
    CHECK(tick() - before == 480);
}

TEST_CASE_FIXTURE(Developer, "going to the end of a race that is playing makes no sound") {
    tap({Key::Home, Key::Space});
    buttons.handle(KeyEvent{Key::End, true});
    wait(0.005, 120);
    REQUIRE(tick() == 8000);
    CHECK(std::ranges::all_of(game->sound.loops, [](const Cue& loop) { return loop.gain == 0; }));
}

TEST_CASE_FIXTURE(Developer,
                  "a frame is built from the sky forwards, and ends as the whole frame") {
    tap({Key::Home, Key::Tab});
    const Canvas whole = look();
    tap(Key::Period);
    CHECK(look().at(640, 560) == look().at(200, 560));
    tap(Key::B);
    wait(20);
    CHECK(difference(look(), whole).height() < 330); // the outline of the last draw
    tap(Key::Num0);
    CHECK(look() == whole);
}

/// On a Grand Prix's result, only a new hi-score is written in green.
bool announcesRecord(const Canvas& result) {
    return std::ranges::contains(result.pixels(), toPixel(ink::good));
}

TEST_CASE_FIXTURE(Player, "a race that the stepper has not touched announces its hi-score") {
    launch(lakeside());
    buttons.handle(KeyEvent{Key::Up, true});
    while (mode() != Mode::GameOver) {
        wait(0.5);
    }
    wait(2);
    CHECK(announcesRecord(look()));
}

TEST_CASE_FIXTURE(Player,
                  "a race that the stepper has touched can be taken over, and sets no score") {
    launch(lakeside());
    buttons.handle(KeyEvent{Key::Up, true});
    wait(7);
    buttons.handle(KeyEvent{Key::Up, false});
    tap({Key::Escape, Key::F9});
    REQUIRE(mode() == Mode::Tool);
    const Tick paused = tick();
    tap({Key::Left, Key::T});
    CHECK(mode() == Mode::Racing);
    CHECK(tick() - paused < 5);
    buttons.handle(KeyEvent{Key::Up, true});
    while (mode() == Mode::Racing) {
        wait(0.5);
    }
    CHECK(mode() == Mode::GameOver);
    CHECK(session().race().standing().score > 0);
    CHECK(game->saves.hiScore() == 0);
    wait(2);
    CHECK_FALSE(announcesRecord(look()));
    quit();
    CHECK(output("scanline replay --verify $(ls home/recordings/* | tail -n 1)")
              .contains(R"("end":"time")"));
}

TEST_CASE_FIXTURE(
    Player,
    "the dump key's frame can be made again, between two ticks and with the player's options") {
    launch(lakeside());
    game->saves.change({.mph = true});
    buttons.handle(KeyEvent{Key::Up, true});
    wait(6.01, 144);
    const Canvas seen = look({320, 180});
    const std::string number = std::to_string(tick());
    tap(Key::F12);
    require(
        "cp -r home/dumps/* key && scanline dump --recording key/race.sgr --size 320x180 --out "
        "again --tick " +
        number +
        R"( --fraction $(grep -o '"fraction":0.[0-9]*[1-9]' key/*.json | cut -d: -f2) && scanline diff key again --exit-code)");
    CHECK(readPng(*this / ("again/frame-000" + number + ".png")) == seen);
}

TEST_CASE_FIXTURE(Player, "the stepper's dump key describes the half that is inspected") {
    require("scanline simulate --players 2 --ticks 600 --record r.sgr");
    open([this](Game& fresh) {
        return showStepper(Playback(readRecording((*this / "r.sgr").string()), fresh.art),
                           StepperStart::Stopped);
    });
    tap({Key::End, Key::V});
    std::ignore = look({320, 180});
    tap(Key::F12);
    const std::string dump = "scanline dump --recording r.sgr --tick 600 --size 320x180 ";
    require(dump + "--out upper && " + dump + "--second-player --out lower");
    CHECK(run("scanline diff home/dumps/* lower --exit-code").status == 0);
    const Outcome other = run("scanline diff home/dumps/* upper --exit-code");
    CHECK(other.status == 1);
    CHECK(other.out.contains("player: 2 against 1"));
}

TEST_CASE_FIXTURE(Player,
                  "the recording that is being debugged outlasts any number of take-overs") {
    const std::string oldest = "home/recordings/race-20200101-000000-000000.sgr";
    require("mkdir -p home/recordings && scanline simulate --ticks 600 --record " + oldest);
    open([&](Game& fresh) {
        fresh.replayed = *this / oldest;
        return showStepper(Playback(readRecording(fresh.replayed), fresh.art),
                           StepperStart::Stopped);
    });
    tap(Key::T);
    for (int race = 0; race < 12; ++race) {
        wait(0.1);
        tap(Key::R);
    }
    quit();
    CHECK(output("ls home/recordings | wc -l") == "11\n");
    require("test -e " + oldest);
}

TEST_CASE_FIXTURE(Player,
                  "a recording brings its own car, so a race begun again on it sets no score") {
    std::ignore = output("scanline simulate --ticks 600 --record r.sgr");
    open([this](Game& fresh) {
        return showStepper(Playback(readRecording((*this / "r.sgr").string()), fresh.art),
                           StepperStart::Stopped);
    });
    tap({Key::T, Key::R});
    buttons.handle(KeyEvent{Key::Up, true});
    wait(8);
    REQUIRE(session().race().standing().score > 0);
    tap(Key::R);
    CHECK(game->saves.hiScore() == 0);
}

} // namespace
} // namespace scanline::test
