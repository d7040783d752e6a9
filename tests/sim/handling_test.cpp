#include "scanline/sim/wreck.hpp"
#include "support/proving_ground.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace scanline::test {
namespace {

using doctest::Approx;

double topSpeedOn(const Course& course) {
    ProvingGround ground(course);
    ground.run(40, flatOut);
    return ground.player().speed * kmhPerMetrePerSecond;
}

TEST_CASE("a car reaches 315 km/h on the level, more downhill and less up") {
    CHECK(topSpeedOn(straight()) == Approx(315).epsilon(0.005));
    CHECK(topSpeedOn(courseOf(R"([{"length": 6000, "rise": -480}])")) > 325);
    CHECK(topSpeedOn(courseOf(R"([{"length": 6000, "rise": 480}])")) < 305);
}

TEST_CASE("a steering key turns the wheel by degrees") {
    ProvingGround ground(straight());
    ground.place(1000, 0, 60);
    ground.run(0.05, {.steer = Controls::full});
    CHECK(ground.player().wheel > 0);
    CHECK(ground.player().wheel < 0.3);
    ground.run(0.3, {.steer = Controls::full});
    CHECK(ground.player().wheel == 1);
    CHECK(ground.player().pose.offset > 0);
}

TEST_CASE("a bend taken too fast skids and runs wide, and taken slowly does not") {
    const Course circle = courseOf(R"([{"length": 3000, "turn": 1719}])"); // 100 m in radius
    ProvingGround fast(circle);
    fast.place(1000, 0, 80);
    fast.run(0.6, {.steer = Controls::full, .throttle = Controls::full});
    CHECK(fast.player().skid > 0.5);
    CHECK(fast.player().pose.offset < -3);

    ProvingGround slow(circle);
    slow.place(1000, 0, 35);
    slow.run(0.6, {.steer = 40});
    CHECK(slow.player().skid == 0);
    CHECK(std::abs(slow.player().pose.offset) < 1);
}

TEST_CASE("grass slows a car") {
    ProvingGround ground(straight());
    ground.place(1000, 8.7, 87);
    ground.run(1, flatOut);
    CHECK(ground.player().speed < 72);
}

TEST_CASE("the brake stops a car, and held at rest reverses it") {
    ProvingGround ground(straight());
    ground.place(1000, 0, 30);
    ground.run(1.1, fullBrake);
    CHECK(ground.player().speed == 0);
    ground.run(1, fullBrake);
    CHECK(ground.player().speed < -3);
}

TEST_CASE("oil makes a car slide, and one that misses it drives straight on") {
    const auto swerveFrom = [](double offset) {
        ProvingGround ground(straight());
        ground.world.oil.push_back({{SpillKind::Oil, 1020, 0}, 0});
        ground.place(1000, offset, 60);
        ground.run(1.2, flatOut);
        return std::abs(ground.player().pose.offset - offset);
    };
    CHECK(swerveFrom(0) > 1);
    CHECK(swerveFrom(4) == 0);
}

TEST_CASE("a lap counts at the line, on the grass too, and reversing over it gains none") {
    ProvingGround ground(straight());
    ground.place(5990, 8, 10);
    ground.run(2, {}, [&] {
        CHECK((ground.player().laps == 1) == (ground.player().pose.distance >= 6000));
    });
    ground.run(4, fullBrake);
    REQUIRE(ground.player().pose.distance < 6000);
    ground.run(4, flatOut);
    CHECK(ground.player().laps == 1);
}

} // namespace
} // namespace scanline::test
