#include "support/courses.hpp"
#include "support/proving_ground.hpp"
#include "support/rally_ground.hpp"

#include "scanline/sim/handling.hpp"
#include <doctest/doctest.h>

namespace scanline::test {
namespace {

constexpr Controls turbo{.throttle = Controls::full, .fire = true};
const std::string farGem = R"("gems": [{"at": 3900, "offset": 20}])";
const std::string steepRamp = farGem + R"(, "ramps": [{"at": 1000, "steep": true}])";

TEST_CASE("a gem is worth more the rarer it is, and rings higher through a run") {
    RallyGround ground(
        R"("gems": [{"at": 1000, "count": 3}, {"gem": "sapphire", "at": 1100}, {"gem": "topaz", "at": 1200},
        {"gem": "ruby", "at": 1300}, {"gem": "diamond", "at": 1400}, {"at": 3900}])");
    ground.run(10, flatOut);
    CHECK(ground.standing().score == 3 * 10 + 25 + 50 + 100 + 250);
    std::vector<double> pitches;
    for (const Event& event : ground.history) {
        if (event.sound.starts_with("gem-")) {
            pitches.push_back(event.pitch);
        }
    }
    CHECK(pitches == std::vector{1.0, 1.125, 1.25, 1.0, 1.0, 1.0, 1.0});
}

TEST_CASE("a gem that is missed is there on the next lap, and one that is taken is not") {
    RallyGround ground(
        R"("gems": [{"at": 1000}, {"gem": "ruby", "at": 1000, "offset": 5}, {"at": 1020, "height": 5}])");
    ground.run(3, flatOut);
    CHECK(ground.standing().score == 10);
    ground.place(0, 4900, 0, 50);
    ground.run(3, flatOut);
    CHECK(ground.standing().score == 10);
    ground.place(0, 8900, 5, 50);
    ground.run(3, flatOut);
    CHECK(ground.standing().score == 110);
}

TEST_CASE("the turbo is faster, runs out in 3 s and recharges in 18") {
    RallyGround ground(farGem);
    ground.run(2.9, turbo);
    CHECK(ground.player().speed > 1.25 * ground.world.spec.topSpeed);
    ground.run(0.15, turbo);
    CHECK(ground.player().power == 1);
    ground.run(9, flatOut);
    CHECK(ground.rules.collector(0).stunts.charge == doctest::Approx(0.5).epsilon(0.02));
}

TEST_CASE("a flip or a spin that is landed earns turbo, and one that is not costs speed") {
    const auto after = [](double delay, Controls trick) {
        RallyGround ground(steepRamp);
        ground.runUntil([&] { return ground.player().airborne; });
        ground.rules.collector(0).stunts.charge = 0;
        ground.run(delay, flatOut);
        ground.run(0.1, trick);
        ground.runUntil([&] { return ground.count(EventKind::Land) > 0; });
        CHECK((ground.player().pose.flip + ground.player().pose.spin == 0) ==
              (ground.heard("flop") == 0));
        return std::pair(ground.rules.collector(0).stunts.charge, ground.player().speed);
    };
    CHECK(after(0.2, flatOut).first < 0.15);
    CHECK(after(0.2, fullBrake).first > 0.55);
    CHECK(after(0.2, turbo).first > 0.55);
    CHECK(after(0.2, fullBrake).second > 50);
    CHECK(after(1.25, fullBrake).first < 0.15);
    CHECK(after(1.25, fullBrake).second < 30);
}

TEST_CASE("a car that flops rights itself by degrees, within 0.4 s") {
    for (const auto& [trick, angle] : {std::pair{fullBrake, &Pose::flip}, {turbo, &Pose::spin}}) {
        RallyGround ground(steepRamp);
        ground.runUntil([&] { return ground.player().airborne; });
        ground.run(1.2, flatOut);
        ground.run(0.1, trick);
        ground.runUntil([&] { return ground.heard("flop") > 0; });
        const Car& car = ground.player();
        CHECK(std::abs(car.pose.*angle) > std::numbers::pi / 2);
        ground.run(0.4, flatOut,
                   [&] { REQUIRE(std::abs(car.pose.*angle - car.before.*angle) < 0.1); });
        CHECK(car.pose.*angle == 0);
    }
}

TEST_CASE("a turbo that is held on to a ramp is no spin") {
    RallyGround ground(steepRamp);
    ground.run(5, turbo);
    CHECK(ground.count(EventKind::Launch) == 1);
    CHECK(ground.heard("trick") == 0);
}

TEST_CASE(
    "the pass score is never shown; on reaching it the player is told, and may go on or stay") {
    const std::string gems =
        R"("gems": [{"gem": "diamond", "at": 1000}, {"at": 1200}, {"at": 1400}])";
    const std::string level = R"("police": 0, "pass": 237, "seconds": 20)";
    RallyGround ground(gems, level);
    const auto shows = [&ground](auto test) {
        std::vector<HudItem> items;
        ground.rules.listHudItems(ground.world, 0, items);
        return std::ranges::any_of(items, test);
    };
    ground.run(1, {.throttle = Controls::full, .use = true});
    CHECK_FALSE(ground.standing().end);
    CHECK_FALSE(shows([](const HudItem& item) { return item.value == 237 || item.outOf == 237; }));
    ground.run(1, flatOut);
    CHECK(ground.standing().passed);
    CHECK(shows([](const HudItem& item) { return item.label == "LEVEL PASSED!"; }));

    RallyGround leaving = ground;
    leaving.run(tickSeconds, {.use = true});
    CHECK(leaving.standing().end == End::MovedOn);

    ground.run(4, flatOut);
    CHECK(ground.standing().timer == doctest::Approx(20 - 6 + 1.5));
    ground.run(4, flatOut);
    CHECK(ground.standing().end == End::Finished);
}

TEST_CASE("taking every gem pays more the sooner it is done") {
    const auto scoreAfter = [](double seconds) {
        RallyGround ground(R"("gems": [{"at": 2000}])", R"("police": 0, "seconds": 60)");
        ground.run(seconds - toSeconds(ground.world.tick + 1 - greenTick), {});
        ground.place(0, 1999.9, 0, 30);
        ground.run(tickSeconds, {});
        REQUIRE(ground.standing().end == End::Finished);
        return ground.standing().score;
    };
    CHECK(scoreAfter(40) == 10 + 5000 + 3000);
    CHECK(scoreAfter(20) == 10 + 5000 + 6000);
    CHECK(scoreAfter(10) == 10 + 5000 + 8000);
}

TEST_CASE("the clock ends a rally, and a free run has none") {
    RallyGround timed(farGem, R"("police": 0, "seconds": 10)");
    RallyGround free(farGem, R"("police": 0, "seconds": 10)", {{freeRunTerm, 1}});
    timed.run(10, {});
    free.run(20, {});
    CHECK(timed.standing().end == End::Time);
    CHECK_FALSE(timed.standing().passed);
    CHECK_FALSE(free.standing().end);
}

TEST_CASE("a circuit with no gems of its own gets a trail that can be driven") {
    const Course course = loadCourse("lakeside", {"gems"});
    const std::vector<Gem> gems = generateGems(*course.road);
    CHECK(gems.size() > 80);
    CHECK(std::ranges::all_of(gems, [&](const Gem& gem) {
        return std::abs(gem.offset) < course.road->at(gem.distance).halfWidth + 1;
    }));
    CHECK(raceToEnd(course, "expert", 1).standing().passed);
}

TEST_CASE("cars rebound like billiard balls, to an absurd sound") {
    RallyGround ground(farGem, R"("police": 1)");
    ground.place(1, 906, 0, 10);
    ground.runUntil([&] { return ground.count(EventKind::Touch) > 0; });
    CHECK(ground.player().speed < 11);
    CHECK(ground.world.cars[1].speed > 53);
    CHECK(ground.heard("bonk") == 1);
}

TEST_CASE("the police are very fast out of sight, a little faster in sight, and equal in contact") {
    RallyGround ground(farGem, R"("police": 1)");
    const Car& police = ground.place(1, 300, 0, 50);
    const double top = ground.world.spec.topSpeed;
    ground.run(8, flatOut);
    CHECK(police.speed > 1.5 * top);
    ground.runUntil([&] { return police.pose.distance > ground.player().pose.distance - 30; });
    CHECK(police.power == 1.1);
    ground.runUntil([&] { return ground.heard("bonk") > 0; });
    ground.run(0.1, flatOut);
    CHECK(police.power == 1);
    ground.run(3, turbo);
    CHECK(ground.player().pose.distance - police.pose.distance > 20);
}

TEST_CASE("the police turn more sharply than the player") {
    RallyGround ground(farGem, R"("police": 1)");
    ground.run(0.1, {});
    const auto aside = [&ground](Car car) {
        car.pose = {1000};
        car.speed = 40;
        car.controls = {.steer = Controls::full};
        for (int tick = 0; tick < 50; ++tick) {
            drive(car, ground.world);
        }
        return car.pose.offset;
    };
    CHECK(aside(ground.world.cars[1]) > 1.25 * aside(ground.player()));
}

TEST_CASE("the police find their way round a pit and a building") {
    RallyGround ground(
        farGem +
            R"(, "ground": [{"kind": "lava", "at": 500, "length": 80, "offset": -10, "width": 36}],
        "buildings": [{"at": 760, "offset": 10, "width": 30}])",
        R"("police": 1)");
    const Car& police = ground.place(1, 250, 0, 40);
    ground.runUntil([&] { return police.pose.distance > 900; });
    CHECK(ground.count(EventKind::Sizzle, 1) + ground.count(EventKind::Touch, 1) == 0);
}

TEST_CASE("the police ram towards a hazard, on whichever side it is") {
    for (const std::string offset : {"-16", "16"}) {
        const std::string water =
            R"(, "ground": [{"kind": "water", "at": 1900, "length": 2000, "width": 25, "offset": )" +
            offset + "}]";
        RallyGround ground(farGem + water, R"("police": 1)");
        ground.place(1, 870, 0, 55);
        ground.runUntil([&] { return ground.count(EventKind::Dunk) > 0; });
        CHECK(ground.player().pose.offset * std::stod(offset) > 0);
    }
}

TEST_CASE("a police car can fall in itself") {
    RallyGround ground(
        farGem +
            R"(, "ground": [{"kind": "water", "at": 1900, "length": 2000, "width": 25, "offset": 16}])",
        R"("police": 1)");
    ground.place(1, 900, 2.2, 54);
    ground.run(1.5, {.steer = Controls::full, .throttle = Controls::full});
    CHECK(ground.count(EventKind::Dunk, 1) == 1);
}

TEST_CASE("a police car that is stuck backs out, and goes on") {
    RallyGround ground(farGem + R"(, "buildings": [{"at": 806, "width": 10}])", R"("police": 1)");
    const Car& police = ground.place(1, 797.6, 0, 0);
    ground.runUntil([&] { return police.speed < -3; });
    CHECK(ground.rules.police().front().duty == Duty::BackOut);
    ground.runUntil([&] { return police.pose.distance > 830; });
    CHECK(ground.count(EventKind::Restart, 1) == 0);
}

TEST_CASE("a police car that has sunk sets off forwards") {
    RallyGround ground(R"("ground": [{"kind": "water", "at": 700, "length": 10}])",
                       R"("police": 1)");
    const Car& police = ground.place(1, 694, 0, 20);
    ground.runUntil([&] { return ground.count(EventKind::Restart, 1) > 0; });
    ground.run(1, flatOut, [&] { REQUIRE(police.speed >= 0); });
    CHECK(police.speed > 5);
}

TEST_CASE("a bold police car takes a ramp, and lands a stunt") {
    RallyGround ground(farGem + R"(, "ramps": [{"at": 700, "offset": 4, "steep": true}])",
                       R"("police": 1)");
    const Car& police = ground.place(1, 500, 0, 50);
    ground.runUntil([&] { return police.pose.distance > 1000; });
    CHECK(ground.heard("stunt") == 1);
}

TEST_CASE("a bomb hits a player who holds their line, and misses one who swerves") {
    const auto blasts = [](Controls controls) {
        RallyGround ground(farGem, R"("police": 0, "bomber": true)");
        ground.runUntil([&] { return ground.heard("bomb-drop") > 0; });
        ground.run(0.7, controls);
        ground.runUntil([&] { return ground.heard("bomb-hit") > 0; });
        return ground.count(EventKind::Blast);
    };
    CHECK(blasts(flatOut) == 1);
    CHECK(blasts({.steer = Controls::full, .throttle = Controls::full}) == 0);
}

TEST_CASE("no bomb is dropped on a roof") {
    const auto bombs = [](double height) {
        RallyGround ground(
            R"("buildings": [{"at": 1000, "length": 100, "width": 20, "height": 4}])",
            R"("police": 0, "bomber": true)");
        ground.place(0, height > 0 ? 1000 : 500, 0, 0).pose.height = height;
        ground.run(20, {});
        return ground.heard("bomb-drop");
    };
    CHECK(bombs(0) > 0);
    CHECK(bombs(4) == 0);
}

} // namespace
} // namespace scanline::test
