#include "scanline/content/drivers.hpp"
#include "scanline/sim/computer_driver.hpp"
#include "support/proving_ground.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace scanline::test {
namespace {

using doctest::Approx;

/// The second lap of an empty circuit.
double flyingLap(const DriverSkill& skill, bool mayBrake, std::uint64_t seed,
                 const Course& course = lakeside()) {
    ProvingGround ground(course);
    ground.place(0, 0, 0);
    ReferenceDriver driver(skill, 0, seed);
    while (ground.player().laps < 2) {
        Controls controls = driver.drive(ground.world);
        controls.brake = mayBrake ? controls.brake : std::int8_t{0};
        ground.run(tickSeconds, controls);
    }
    return toSeconds(ground.world.players.front().lapTicks.back());
}

TEST_CASE("a computer car keeps its lane and the advised speed round a lap") {
    ProvingGround ground(lakeside());
    ground.place(0, 20, 0);
    const CarId rival = ground.addRival(100, 0, 70);
    ground.run(60, {}, [&] {
        const Car& car = ground.car(rival);
        REQUIRE(std::abs(car.pose.offset + 4.4) < 1.2);
        REQUIRE(car.speed < 0.8 * ground.world.road->at(car.pose.distance).advisedSpeed + 4);
    });
    CHECK(ground.car(rival).pose.distance > 3500);
}

TEST_CASE("a player whose race is over goes round a wreck while another still races") {
    ProvingGround ground(straight());
    ground.place(1000, 0, 50);
    ground.car(ground.addRival(1200, 1, 0)).harm = Harm::Hulk;
    for (Tick tick = 0; tick < toTicks(15); ++tick) {
        ground.run(tickSeconds, pullUp(ground.world, ground.player()));
        REQUIRE_FALSE(anyCarsOverlap(ground.world));
    }
    CHECK(ground.player().pose.distance > 1500);
}

TEST_CASE("a computer car changes lane round a stopped car and round oil") {
    ProvingGround ground(straight());
    ground.world.oil.push_back({{SpillKind::Oil, 1400, -4.4}, 0});
    ground.world.oil.push_back({{SpillKind::Oil, 1400, 4.4}, 0});
    const CarId rival = ground.addRival(700, 1, 50);
    ground.run(20, {}, [&] {
        REQUIRE(ground.world.contacts.empty());
        REQUIRE(ground.car(rival).slickTicks == 0);
    });
    CHECK(ground.car(rival).pose.distance > 1500);
}

TEST_CASE("a computer car does not turn across a player who is coming up between two lanes") {
    const auto offsetWithPlayerAt = [](double offset) {
        ProvingGround ground(straight());
        ground.place(1000, offset, 70);
        const CarId rival = ground.addRival(1045, 2, 45);
        ground.addRival(1130, 2, 25);
        ground.run(1, flatOut);
        return ground.car(rival).pose.offset;
    };
    CHECK(offsetWithPlayerAt(-4.4) < 3.6);
    CHECK(offsetWithPlayerAt(2.7) > 4.2);
}

TEST_CASE("three computer cars abreast open a way through") {
    ProvingGround ground(straight());
    ground.world.tick += toTicks(10); // well after the start
    for (int lane = 0; lane < 3; ++lane) {
        ground.addRival(1100 + lane, lane, 50);
    }
    ground.run(6, {});
    CHECK(ground.car(3).pose.distance - ground.car(1).pose.distance > 20);
}

TEST_CASE("the reference drivers' keys are on or off, and come 400, 300 and 200 ms late") {
    for (const auto& [name, ticks] : {std::pair{"novice", 48}, {"average", 36}, {"expert", 24}}) {
        ProvingGround ground(lakeside());
        ReferenceDriver driver(loadDriver(name), 0, 1);
        for (int tick = 0; tick < 2000; ++tick) {
            const Controls keys = driver.drive(ground.world);
            if (tick <= ticks) {
                REQUIRE((keys == Controls{}) == (tick < ticks));
            }
            REQUIRE(keys.steer % 100 + keys.throttle % 100 + keys.brake % 100 == 0);
            ground.run(tickSeconds, keys);
        }
    }
}

TEST_CASE("a reference driver cannot see past a crest") {
    const Course hill =
        courseOf(R"([{"length": 1000, "rise": 120}, {"length": 1000, "rise": -120}])");
    CHECK(viewDistance(*hill.road, 900) < 130);
    CHECK(viewDistance(*hill.road, 300) > 200);
}

TEST_CASE("a clean lap of lakeside takes 45 to 48 s, and 3 s more without the brake") {
    const DriverSkill expert = loadDriver("expert");
    DriverSkill coasting = expert;
    coasting.braking = 3; // it knows that it can only lift off
    double clean = 0;
    double unbraked = 0;
    double coasted = 0;
    constexpr int runs = 20;
    for (std::uint64_t seed = 1; seed <= runs; ++seed) {
        clean += flyingLap(expert, true, seed) / runs;
        unbraked += flyingLap(expert, false, seed) / runs;
        coasted += flyingLap(coasting, false, seed) / runs;
    }
    MESSAGE("clean ", clean, ", unbraked ", unbraked, ", coasting ", coasted);
    CHECK(clean > 45);
    CHECK(clean < 48);
    CHECK(unbraked > clean + 3);
    CHECK(coasted > clean + 3);
}

TEST_CASE("on no circuit is it quicker to bounce off the walls than to brake") {
    const DriverSkill expert = loadDriver("expert");
    DriverSkill reckless = expert;
    reckless.nerve = 10; // so that it never slows for a bend
    for (const std::string& circuit : shippedCircuits()) {
        const Course course = loadCourse(circuit);
        constexpr int runs = 5;
        double loss = 0;
        for (std::uint64_t seed = 1; seed <= runs; ++seed) {
            loss +=
                (flyingLap(reckless, false, seed, course) - flyingLap(expert, true, seed, course)) /
                runs;
        }
        MESSAGE(circuit, ": flat out loses ", loss);
        CHECK(loss > 0);
    }
}

} // namespace
} // namespace scanline::test
