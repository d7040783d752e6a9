#include "support/proving_ground.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace scanline::test {
namespace {

using doctest::Approx;

struct GrandPrixGround : ProvingGround {
    explicit GrandPrixGround(const Course& course = straight())
        : ProvingGround(course, Judging::ByRules) {}

    [[nodiscard]] Standing standing() const { return rules->standing(world, 0); }
    [[nodiscard]] int crashes() const { return world.players.front().crashes; }

    /// The points gained in two seconds, less those for distance.
    std::int64_t pointsForPassing(Controls controls) {
        run(tickSeconds, controls);
        const std::int64_t before = standing().score;
        const double from = player().pose.distance;
        run(2, controls);
        return standing().score - before - std::llround(2 * (player().pose.distance - from));
    }
};

TEST_CASE("cars stand through three red lights, and the clock waits for the green") {
    Race race = lakeside().startRace(1);
    const std::vector<Car> grid = race.world().cars;
    int lights = 0;
    while (!race.world().started()) {
        race.step({&flatOut, 1});
        lights += static_cast<int>(
            std::ranges::count(race.world().events, EventKind::Light, &Event::kind));
    }
    CHECK(lights == 3);
    CHECK(race.standing().timer == 75);
    for (const Car& car : grid) {
        CHECK(findCar(race.world(), car.id)->pose.distance == car.pose.distance);
    }
}

TEST_CASE("a lap of lakeside adds 50 s and 5,000 points") {
    GrandPrixGround ground(lakeside());
    ground.place(lakeside().road->length() - 1, 0, 0);
    ground.run(1, {});
    const std::int64_t before = ground.standing().score;
    ground.run(0.5, flatOut);
    CHECK(ground.standing().laps == 1);
    CHECK(ground.standing().timer == Approx(75 - 1.5 + 50));
    CHECK(std::abs(ground.standing().score - before - 5000) < 5);
}

TEST_CASE("another circuit's clock is scaled by its par lap") {
    const double scale = straight().road->parLap() / lakeside().road->parLap();
    CHECK(GrandPrixGround().standing().timer == Approx(75 * scale).epsilon(0.001));
}

TEST_CASE("the last ten seconds are counted, and at zero the game is over") {
    GrandPrixGround ground(lakeside());
    ground.place(500, 9, 0);
    ground.run(75 - tickSeconds, {});
    CHECK_FALSE(ground.standing().end);
    ground.run(tickSeconds, {});
    CHECK(ground.standing().end == End::Time);
    CHECK(ground.count(EventKind::Warning) == 10);
}

TEST_CASE("bronze, silver and gold go to 6, 7 and 8 or more laps") {
    for (const auto& [laps, title] : {std::pair{5, ""},
                                      {6, "BRONZE CUP"},
                                      {7, "SILVER CUP"},
                                      {8, "GOLD CUP"},
                                      {9, "GOLD CUP"}}) {
        GrandPrixGround ground(lakeside());
        ground.place(laps * lakeside().road->length() + 500, 9, 0);
        ground.run(1, {});
        CHECK(ground.standing().prize.value_or(Prize{}).title == title); // if it is left now
        while (!ground.standing().end) {
            ground.run(1, {});
            ground.world.cars.resize(1);
        }
        CHECK(ground.standing().prize.value_or(Prize{}).title == title);
    }
}

TEST_CASE("passing pays what being passed costs, and a golden car pays more") {
    GrandPrixGround ground;
    const CarId rival = ground.addRival(1020, 0, 40);
    std::int64_t expected = 200;
    SUBCASE("passing") {
        ground.place(1000, 0, 70);
    }
    SUBCASE("being passed") {
        ground.place(1040, 0, 10);
        expected = -200;
    }
    SUBCASE("passing a golden car") {
        ground.place(1000, 0, 70);
        ground.car(rival).paint = Paint::Golden;
        expected = 2000;
    }
    CHECK(std::abs(ground.pointsForPassing({}) - expected) <= 1);
}

TEST_CASE("a hard hit explodes the car once, leaves oil, and it restarts on clear road") {
    GrandPrixGround ground;
    const CarId rival = ground.addRival(1012, 1, 30);
    ground.place(1000, 0, 85);
    ground.run(0.5, flatOut);
    CHECK(ground.player().wrecked());
    CHECK_FALSE(ground.car(rival).wrecked());
    CHECK(ground.world.oil.size() == 1);
    ground.run(4, flatOut, [&] { REQUIRE_FALSE(anyCarsOverlap(ground.world)); });
    CHECK(ground.crashes() == 1);
    CHECK(ground.count(EventKind::Restart) == 1);
    CHECK(ground.count(EventKind::Slick) == 0);
    CHECK_FALSE(ground.standing().end);
}

TEST_CASE("a tree explodes a car too") {
    GrandPrixGround ground(courseOf(
        R"([{"length": 3000, "scenery": [{"object": "oak", "every": 1020, "offset": 1}]}])"));
    ground.place(1000, 9, 70);
    ground.run(1, flatOut);
    CHECK(ground.crashes() == 1);
}

TEST_CASE("a light touch only costs speed") {
    GrandPrixGround ground;
    ground.addRival(1005, 1, 50);
    ground.place(1000, 0, 56);
    ground.run(0.3, {});
    CHECK(ground.count(EventKind::Touch) == 1);
    CHECK(ground.crashes() == 0);
    CHECK(ground.player().speed < 51);
}

TEST_CASE("being hit from behind never explodes the player, even into the car ahead") {
    GrandPrixGround ground;
    const CarId rammer = ground.addRival(992, 1, 85);
    ground.addRival(1008, 1, 0);
    ground.run(1, {});
    CHECK(ground.car(rammer).wrecked());
    CHECK(ground.player().pose.distance > 1003);
    CHECK(ground.crashes() == 0);
}

TEST_CASE("the clock runs out even on a road that is too wide for traffic to block") {
    const Course course = buildCourse({"test.json", R"([{"length": 1500, "lanes": 6}])"}, {});
    int mostLaps = 0;
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
        Race race = course.startRace(seed);
        driveUntil(race, loadDriver("expert"), seed,
                   [](const Race& now) { return now.standing().laps > 40; });
        CHECK(race.standing().end == End::Time);
        mostLaps = std::max(mostLaps, race.standing().laps);
    }
    CHECK(mostLaps > 12);
}

} // namespace
} // namespace scanline::test
