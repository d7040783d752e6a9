#include "scanline/game_mode/battle/championship.hpp"

#include "scanline/content/drivers.hpp"
#include "support/courses.hpp"
#include "support/pictures.hpp"
#include "support/player.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

const Battle& battleOf(const Session& session) {
    return dynamic_cast<const Battle&>(session.race().rules());
}

TEST_CASE("the championship's four circuits are walled, and take about as long as each other") {
    const Championship championship;
    REQUIRE(championship.tuning().rounds.size() == 4);
    for (const Round& round : championship.tuning().rounds) {
        const Course course = loadCourse(round.circuit);
        CHECK(std::ranges::none_of(course.road->slices(), [](const Slice& slice) {
            return slice.wall.left == Wall::None || slice.wall.right == Wall::None;
        }));
        CHECK(battleLaps(championship.tuning(), *course.road) * course.road->parLap() ==
              doctest::Approx(200).epsilon(0.12));
    }
}

TEST_CASE_FIXTURE(Player, "the next race keeps the score, the finish as the place on the grid, and "
                          "the upgrade, and so does its recording") {
    open([](Game& fresh) { return stageChampionship(fresh, "upgrade"); });
    const BattleTerms carried = dynamic_cast<const Championship&>(*game->series).carried();
    tap({Key::Right, Key::Enter, Key::Enter});
    REQUIRE(mode() == Mode::Grid);
    CHECK(session().venue()->course.label == "monsoon-falls");
    CHECK(session().race().standing().score == carried.score);
    CHECK(battleOf(session()).fray().positionOf(0) == carried.grid);
    CHECK(battleOf(session()).fray().fighters.front().formOf(Weapon::Mine) ==
          Weapon::ParticleStorm);
    wait(5);
    quit();
    CHECK(output("scanline replay --verify home/recordings/*")
              .contains("\"score\":" + std::to_string(carried.score)));
}

TEST_CASE_FIXTURE(Player, "a restart or a take-over loses no race that has been won") {
    open([](Game& fresh) { return stageChampionship(fresh, "next-race"); });
    const std::int64_t score = dynamic_cast<const Championship&>(*game->series).carried().score;
    tap({Key::Enter, Key::R, Key::Escape, Key::F9, Key::T});
    CHECK(session().venue()->course.label == "monsoon-falls");
    tap(Key::R);
    gameMode = std::make_unique<GameMode>(*game, game->series->next(*game));
    tap({Key::Enter, Key::Enter});
    REQUIRE(mode() == Mode::Grid);
    CHECK(session().venue()->course.label == "monsoon-falls");
    CHECK(session().race().standing().score == score);
}

TEST_CASE_FIXTURE(Player, "a championship is not left by a slip") {
    open([](Game& fresh) { return stageChampionship(fresh, "next-race"); });
    tap({Key::Enter, Key::Escape, Key::Up, Key::Enter});
    CHECK(mode() == Mode::Grid);
    tap({Key::Escape, Key::Down, Key::Down, Key::Down, Key::Enter});
    CHECK(mode() == Mode::Paused);
    tap(Key::Enter);
    CHECK(mode() == Mode::Grid);
    tap({Key::Escape, Key::Down, Key::Down, Key::Down, Key::Enter, Key::Down, Key::Enter});
    type(U"zed");
    tap({Key::Enter, Key::Enter});
    CHECK(mode() == Mode::Title);
    CHECK(game->saves.table("championship").results.at(0).initials == "ZED");
}

TEST_CASE_FIXTURE(
    Player, "a race that the stepper has touched voids a championship, unless it is restarted") {
    open([](Game& fresh) { return stageChampionship(fresh, "next-race"); });
    const std::int64_t before = game->series->hiScore(*game);
    tap({Key::Enter, Key::Escape, Key::F9, Key::Escape, Key::Down, Key::Enter});
    REQUIRE(mode() == Mode::Grid);
    Race race = game->venue->course.startRace(1, {}, game->series->terms());
    driveToEnd(race, loadDriver("expert"), 1);
    SUBCASE("and is driven again") {
        game->series->takeResult(*game, race, true);
        CHECK(game->series->hiScore(*game) > before);
    }
    SUBCASE("and is touched again") {
        game->series->takeResult(*game, race, false);
        CHECK(game->series->hiScore(*game) == before);
    }
}

TEST_CASE_FIXTURE(Player, "missing the cut ends the game, and the hi-score is saved") {
    launch();
    tap({Key::Down, Key::Down, Key::Down, Key::Down, Key::Enter, Key::Enter});
    REQUIRE(mode() == Mode::Grid);
    game->saves.change({.steeringHelp = true});
    buttons.handle(KeyEvent{Key::Up, true});
    while (session().player().laps == 0) {
        wait(1);
    }
    buttons.handle(KeyEvent{Key::Up, false});
    while (mode() != Mode::GameOver) {
        wait(1);
    }
    REQUIRE_FALSE(battleOf(session()).wentThrough());
    const std::int64_t score = session().race().standing().score;
    wait(2);
    tap({Key::Enter, Key::Enter, Key::Enter});
    CHECK(mode() == Mode::Title);
    launch();
    CHECK(score > 0);
    CHECK(Championship().hiScore(*game) == score);
}

/// A battle's first frame, from a place on the grid.
Frame frameFromGrid(int place) {
    static const VenuePtr venue =
        venueOf(buildCourse({"test.json", R"([{"length": 3000}])"}, {"battle"}));
    Frame frame;
    Session(venue, {.terms = BattleTerms{place}.spelt()}).drawWithHud(0, {0, 0, 1280, 720}, frame);
    return frame;
}

TEST_CASE("the mirror shows the cars behind, on their own sides, and none ahead") {
    const auto carsInMirror = [](int grid) {
        const Frame frame = frameFromGrid(grid);
        std::vector<Draw> cars;
        std::ranges::copy_if(frame.mirrors.at(0).list.draws(), std::back_inserter(cars),
                             [](const Draw& draw) { return draw.kind == DrawKind::Car; });
        return cars;
    };
    CHECK(carsInMirror(8).empty());
    const std::vector<Draw> cars = carsInMirror(7);
    REQUIRE(cars.size() == 1);
    CHECK(cars[0].box().left > 640); // the last slot is on the right
}

TEST_CASE("the mirror shows the grid from its front, and not from its back") {
    const auto barsInMirror = [](int grid) {
        const Frame frame = frameFromGrid(grid);
        return std::ranges::count_if(frame.mirrors.at(0).flats, [](const Flat& flat) {
            return flat.halfLength < 0.2 && flat.halfWidth > 1;
        });
    };
    CHECK(barsInMirror(1) == 7);
    CHECK(barsInMirror(8) == 0);
}

} // namespace
} // namespace scanline::test
