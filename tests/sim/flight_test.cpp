#include "scanline/sim/wreck.hpp"
#include "support/proving_ground.hpp"
#include "support/rally_ground.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

struct Arc {
    double length = 0;
    double apex = 0;
    double aside = 0;
};

/// From a ramp whose lip is at 1,004.5 m, taken at 50 m/s.
Arc arcOver(const std::string& ramp, Controls inAir = {}) {
    RallyGround ground(R"("ramps": [{"at": 1000)" + ramp + "}]");
    ground.place(0, 994, 0, 50);
    ground.runUntil([&] { return ground.player().airborne; });
    Arc arc;
    while (ground.count(EventKind::Land) == 0) {
        ground.run(tickSeconds, inAir);
        arc = {ground.player().pose.distance - 1004.5,
               std::max(arc.apex, ground.player().pose.height), ground.player().pose.offset};
    }
    return arc;
}

// By hand, for 50.6 m/s at the lip: it rises at 9.0 or 15.2 m/s from 1.6 or 2.7 m, and falls at 22
// m/s².
TEST_CASE("a low ramp throws a car 49 m, and a steep one 78 m") {
    CHECK(arcOver("").length == doctest::Approx(49).epsilon(0.03));
    CHECK(arcOver("").apex == doctest::Approx(3.44).epsilon(0.04));
    CHECK(arcOver(R"(, "steep": true)").length == doctest::Approx(78).epsilon(0.03));
    CHECK(arcOver(R"(, "steep": true)").apex == doctest::Approx(7.95).epsilon(0.04));
}

TEST_CASE("a car steers a little in the air") {
    const double aside = arcOver("", {.steer = Controls::full}).aside;
    CHECK(aside > 2);
    CHECK(aside < 6);
}

TEST_CASE("a car lands with one bounce") {
    RallyGround ground(R"("ramps": [{"at": 1000, "steep": true}])");
    ground.run(6, flatOut);
    CHECK(ground.count(EventKind::Launch) == 1);
    CHECK(ground.count(EventKind::Land) == 2);
    CHECK(ground.player().pose.height == 0);
}

TEST_CASE("a pit sinks a car and puts it back beyond, unless a bridge or a jump takes it over") {
    const auto lossAt = [](const std::string& kind, const std::string& built, EventKind sinking) {
        RallyGround ground(R"("ground": [{"kind": ")" + kind + R"(", "at": 1025, "length": 40}])" +
                           built);
        ground.runUntil([&] { return ground.player().pose.distance > 1400; });
        CHECK(ground.count(sinking) == (built.empty() ? 1 : 0));
        return toSeconds(ground.world.tick - greenTick) - 5 - 500 / ground.world.spec.topSpeed;
    };
    CHECK(lossAt("water", "", EventKind::Dunk) > 3);
    CHECK(lossAt("lava", "", EventKind::Sizzle) > 3);
    CHECK(lossAt("lava", R"(, "bridges": [{"at": 1025, "length": 44}])", EventKind::Sizzle) < 0.1);
    CHECK(lossAt("water", R"(, "ramps": [{"at": 1000, "steep": true}])", EventKind::Dunk) < 0.1);
}

TEST_CASE("a building stops a car on the ground, and carries one that lands on it") {
    const std::string crates =
        R"("buildings": [{"at": 1080, "length": 100, "width": 40, "height": 2.5}])";
    RallyGround low(crates);
    low.run(3.5, flatOut, [&] { REQUIRE(low.player().pose.distance <= 1030 - 2.3); });
    CHECK(low.heard("bonk") > 0);

    RallyGround high(crates + R"(, "ramps": [{"at": 1000, "steep": true}])");
    high.runUntil([&] { return high.player().pose.distance > 1120; });
    CHECK(high.player().pose.height == 2.5);
    high.run(2, flatOut);
    CHECK(high.player().pose.height == 0);
}

TEST_CASE("a ceiling keeps a jump low") {
    RallyGround ground(R"("ceiling": 6, "ramps": [{"at": 1000, "steep": true}])");
    double apex = 0;
    ground.run(4, flatOut, [&] { apex = std::max(apex, ground.player().pose.height); });
    CHECK(apex > 3);
    CHECK(apex < 6 - 1.3);
}

TEST_CASE("a car that flies at a tunnel too high hits its portal, and the wreck falls") {
    ProvingGround ground(
        courseOf(
            R"([{"length": 1050, "ramps": [{"at": 1000, "steep": true}]}, {"length": 1000, "tunnel": true}])"),
        Judging::ByRules);
    ground.place(990, 0, 70);
    double apex = 0;
    ground.run(2.2, flatOut, [&] {
        const Car& car = ground.player();
        apex = std::max(apex, car.pose.height);
        REQUIRE(car.before.height - car.pose.height < 0.25);
    });
    CHECK(apex > 9);
    CHECK(ground.count(EventKind::Explosion) == 1);
    CHECK(ground.player().pose.distance < 1050);
    CHECK(ground.player().pose.height == 0);
}

TEST_CASE("a wreck stays on the roof where it blew up") {
    RallyGround ground(R"("buildings": [{"at": 1000, "length": 100, "height": 4}])");
    ground.place(0, 1000, 0, 20).pose.height = 4;
    explode(ground.world, ground.player(), toTicks(2));
    ground.run(1.5, {});
    CHECK(ground.player().pose.height == 4);
}

TEST_CASE("a car slides on ice") {
    const auto aside = [](const std::string& kind) {
        RallyGround ground(R"("ground": [{"kind": ")" + kind + R"("}])");
        ground.run(0.6, {.steer = Controls::full, .throttle = Controls::full});
        return ground.player().pose.offset;
    };
    CHECK(aside("ice") < 0.7 * aside("tarmac"));
}

TEST_CASE("traffic finds a narrow bridge") {
    for (const char* width : {"6", "3"}) {
        const RallyGround level(
            std::string(
                R"("ground": [{"kind": "water", "at": 1400, "length": 60}], "bridges": [{"at": 1400, "length": 64, "offset": 4, "width": )") +
            width + "}]");
        ProvingGround ground(level.course);
        const CarId rival = ground.addRival(1100, 0, 60);
        ground.run(7, {}, [&] { REQUIRE_FALSE(ground.car(rival).wrecked()); });
        CHECK(ground.car(rival).pose.distance > 1450);
    }
}

TEST_CASE("traffic takes a long gap as fast as that needs") {
    for (const int gap : {41, 50, 70}) {
        const RallyGround level(
            R"("ramps": [{"at": 1400, "width": 12}], "ground": [{"kind": "water", "at": )" +
            std::to_string(1404.5 + gap / 2.0) + R"(, "length": )" + std::to_string(gap) + "}]");
        ProvingGround ground(level.course);
        const CarId rival = ground.addRival(1100, 1, 55);
        ground.run(9, {}, [&] { REQUIRE_MESSAGE(!ground.car(rival).wrecked(), gap); });
        CHECK(ground.car(rival).pose.distance > 1490);
    }
}

TEST_CASE("each of two ramps side by side is taken at a speed that lands from it") {
    const RallyGround level(
        R"("ramps": [{"at": 1400, "offset": -4, "width": 6}, {"at": 1400, "offset": 4, "width": 6, "steep": true}],
        "ground": [{"kind": "water", "at": 1432, "length": 55}])");
    for (const int lane : {0, 2}) {
        ProvingGround ground(level.course);
        const CarId rival = ground.addRival(1100, lane, 55);
        ground.run(9, {}, [&] { REQUIRE_FALSE(ground.car(rival).wrecked()); });
        CHECK(ground.car(rival).pose.distance > 1470);
    }
}

TEST_CASE("a ramp throws a car on to a roof that is flush with its lip, at any speed") {
    for (int speed = 20; speed < 54; speed += 3) {
        RallyGround ground(
            R"("ramps": [{"at": 1000, "steep": true}], "buildings": [{"at": 1104.5, "length": 200, "height": 2.7}])");
        ground.place(0, 990, 0, speed);
        double apex = 0;
        ground.run(2.5, flatOut, [&] { apex = std::max(apex, ground.player().pose.height); });
        CHECK(ground.count(EventKind::Touch) == 0);
        CHECK(apex > 3.5);
        CHECK(ground.player().pose.height == 2.7);
    }
}

TEST_CASE("a car is not sent across a hole to the side of it that it would rather have") {
    const RallyGround level(
        R"("ground": [{"kind": "water", "at": 1400, "length": 60, "width": 4}])");
    CHECK(level.course.road->ways().steerClear(1320, -4, 80, 3) < -3);
    CHECK(level.course.road->ways().steerClear(1320, 4, 80, -3) > 3);
}

TEST_CASE("traffic takes a jump at the speed that lands it, however fast it meant to go") {
    const RallyGround level(
        R"("ramps": [{"at": 1400, "width": 12}], "ground": [{"kind": "water", "at": 1423, "length": 36}, {"kind": "water", "at": 1500, "length": 40, "offset": -12, "width": 32}])");
    for (const double speed : {25, 85}) {
        ProvingGround ground(level.course);
        const CarId rival = ground.addRival(1100, 1, speed);
        ground.run(15, {}, [&] {
            REQUIRE_MESSAGE(!ground.car(rival).wrecked(), "from ", speed, " m/s, at ",
                            ground.car(rival).pose.distance, ", ", ground.car(rival).pose.offset,
                            ", ", ground.car(rival).speed);
        });
        CHECK(ground.car(rival).pose.distance > 1530);
    }
}

} // namespace
} // namespace scanline::test
