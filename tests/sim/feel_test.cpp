#include "scanline/content/drivers.hpp"
#include "scanline/sim/handling.hpp"
#include "scanline/sim/steering_help.hpp"
#include "support/courses.hpp"
#include "support/proving_ground.hpp"

#include <doctest/doctest.h>
#include <set>

namespace scanline::test {
namespace {

/// The hardest sideways acceleration that a sudden full lock gets from the tyres.
double gripOn(const Course& course, double distance) {
    ProvingGround ground(course);
    ground.place(distance, 0, 80);
    ground.player().pose.facing = 0.3;
    ground.run(tickSeconds, flatOut);
    return ground.player().travel * 80 / tickSeconds;
}

double bestLapWith(const std::string& car, const std::string& circuit) {
    const Race race = raceToEnd(loadCourse(circuit, {"time-trial", car}), "expert", 1);
    return toSeconds(race.world().players.front().bestLap());
}

TEST_CASE("rain, snow and crests take grip away") {
    const auto under = [](const std::string& weather) {
        return courseOf(R"({"segments": [{"length": 3000}], "theme": {"weather": [)" + weather +
                        "]}}");
    };
    CHECK(gripOn(straight(), 1000) == doctest::Approx(35));
    CHECK(gripOn(under(R"({"rain": 1})"), 1000) == doctest::Approx(35 * 0.86));
    CHECK(gripOn(under(R"({"snow": 1})"), 1000) == doctest::Approx(35 * 0.82));
    CHECK(gripOn(under(R"({"lap": 0}, {"lap": 2, "rain": 1})"), 3000) ==
          doctest::Approx(35 * 0.93));
    CHECK(gripOn(courseOf(R"([{"length": 1000, "rise": 90}, {"length": 1000, "rise": -90}])"),
                 1000) < 27);
}

TEST_CASE("a slide can be held round a bend, and caught") {
    ProvingGround ground(courseOf(R"([{"length": 2000, "turn": 900, "lanes": 6}])"));
    ground.place(100, 6, 65);
    ground.run(0.5, {.steer = 100, .throttle = 100});
    ground.run(2, {.steer = 100, .throttle = 100}, [&] { REQUIRE(ground.player().skid > 0.3); });
    CHECK(std::abs(ground.player().pose.offset) < 12);
    ground.run(0.6, fullBrake);
    ground.run(0.8, {.throttle = 30});
    CHECK(ground.player().skid == 0);
    CHECK(std::abs(ground.player().pose.offset) < 13.2);
}

TEST_CASE("a slipstream tows a car past its own top speed") {
    const auto speedBehind = [](int lane) {
        ProvingGround ground(straight());
        ground.place(1000, 0, 87.5);
        ground.addRival(1045, lane, 87.5);
        ground.run(4, flatOut);
        return ground.player().speed;
    };
    CHECK(speedBehind(0) == doctest::Approx(87.5));
    CHECK(speedBehind(1) > 90);
}

TEST_CASE("a manual gear holds the car to its red line, and a high one pulls weakly from rest") {
    const auto speedIn = [](std::int8_t gear, double seconds) {
        ProvingGround ground(straight());
        ground.run(seconds, {.throttle = Controls::full, .gear = gear});
        return ground.player().speed;
    };
    CHECK(speedIn(1, 10) < 0.29 * 87.5);
    CHECK(speedIn(6, 1) < speedIn(1, 1) / 2);
    CHECK(speedIn(0, 10) > 75);
}

TEST_CASE("a car past its top speed slows as much in a manual gear as in an automatic one") {
    const auto speedAfter = [](std::int8_t gear) {
        ProvingGround ground(straight());
        ground.place(0, 0, 115);
        ground.run(4, {.throttle = Controls::full, .gear = gear});
        return ground.player().speed;
    };
    CHECK(speedAfter(0) < 97);
    CHECK(speedAfter(6) == doctest::Approx(speedAfter(0)));
}

TEST_CASE("a kerb costs little to clip, and much to ride") {
    const auto speedAfter = [](double seconds) {
        ProvingGround ground(straight());
        ground.place(0, 6.6, 87.5);
        ground.run(seconds, flatOut);
        return ground.player().speed;
    };
    CHECK(speedAfter(0.2) > 85);
    CHECK(speedAfter(8) < 66);
}

TEST_CASE(
    "walls are solid from end to end, gravel slows more than paving, and a puddle splashes once") {
    const Course course = courseOf(
        R"([{"length": 1100}, {"length": 900, "walls": {"left": "concrete"}, "verge": "paved", "adverts": false, "puddles": [{"at": 50, "length": 30}]},
        {"length": 900, "verge": "gravel", "adverts": false}])");
    ProvingGround ground(course);
    ground.place(1100, 0, 60);
    ground.run(1.5, flatOut);
    CHECK(ground.count(EventKind::Splash) == 1);
    ground.run(8, {.steer = -100, .throttle = 100},
               [&] { REQUIRE(ground.player().pose.offset >= -(6.6 + 2.2 - 1)); });
    const auto speedAfter = [&](double distance) {
        ProvingGround verge(course);
        verge.place(distance, 9, 60);
        verge.run(0.5, {});
        return verge.player().speed;
    };
    CHECK(speedAfter(2100) < speedAfter(1300) - 5);
}

TEST_CASE("steering help keeps a car on the road through a bend, with the wheel let go") {
    ProvingGround ground(courseOf(
        R"([{"length": 1200}, {"length": 600, "turn": 80}, {"length": 600, "turn": -80}])"));
    for (int tick = 0; tick < 2400; ++tick) {
        ground.run(tickSeconds, helpSteering(ground.world, ground.player(), flatOut));
        REQUIRE(std::abs(ground.player().pose.offset) < 6.6);
    }
    CHECK(ground.player().pose.distance > 2200);
}

TEST_CASE("steering help keeps to a bridge beside the road, and lets a player go for a gem") {
    const Course course =
        courseOf(R"([{"length": 1000}, {"length": 300, "ground": [{"kind": "lava"}],
        "bridges": [{"offset": 9, "width": 5}]}, {"length": 1000, "adverts": false,
        "gems": [{"at": 390, "offset": 14}]}])");
    ProvingGround ground(course);
    const auto drive = [&ground](double seconds, Controls asked) {
        for (Tick tick = 0; tick < toTicks(seconds); ++tick) {
            ground.run(tickSeconds, helpSteering(ground.world, ground.player(), asked));
        }
    };
    ground.place(1010, 9, 20);
    drive(7, flatOut);
    CHECK(ground.count(EventKind::Sizzle) == 0);
    CHECK(ground.player().pose.distance > 1300);
    ground.place(1600, 0, 30);
    drive(2, {.steer = Controls::full, .throttle = Controls::full});
    CHECK(ground.player().pose.offset > 12);
}

TEST_CASE("no car is best everywhere") {
    std::set<std::string> winners;
    for (const std::string& circuit : shippedCircuits()) {
        winners.insert(std::ranges::min(Shelf().list("cars"), {}, [&](const std::string& car) {
            return bestLapWith(car, circuit);
        }));
    }
    CHECK(winners.size() >= 2);
}

} // namespace
} // namespace scanline::test
