#include "support/arena.hpp"
#include "support/courses.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

TEST_CASE_FIXTURE(Arena, "the gun drains and scores, has so many bullets and no more, and is dead "
                         "until weapons are live") {
    place(1, 1040);
    fighter(0).bullets = 5;
    world.armed = false;
    run(1, {.fire = true});
    CHECK(fighter(0).bullets == 5);
    world.armed = true;
    run(3, {.fire = true});
    CHECK(lost(1) == doctest::Approx(5 * spec(Weapon::Gun).damage));
    CHECK(fighter(0).score == 5 * 20);
}

TEST_CASE("no shot passes through a car at any speed, or acts differently at the seam") {
    for (const double speed : {130.0, 900.0, 5000.0}) {
        for (const double start : {1000.0, 5975.0}) {
            BattleTuning tuning = shippedBattleTuning();
            tuning.weapons.front().speed = speed;
            Arena arena(tuning);
            for (CarId parked = 3; parked < fieldSize; ++parked) {
                arena.place(parked, 300 + 10 * parked);
            }
            arena.place(0, start);
            arena.place(1, wrap(start + 33, 6000));
            arena.place(2, wrap(start + 39, 6000));
            arena.fire(Weapon::Gun);
            arena.run(1);
            CHECK(arena.lost(1) == doctest::Approx(arena.spec(Weapon::Gun).damage));
            CHECK(arena.lost(2) == 0);
        }
    }
}

TEST_CASE_FIXTURE(Arena, "a mine clears a wreck, homes, sticks and then explodes") {
    place(2, 1020);
    fighter(2).energy = 0;
    place(1, 1100, 5);
    fire(Weapon::Mine);
    run(3.2);
    REQUIRE(battle.fray().shots.size() == 1);
    CHECK(battle.fray().shots[0].planted);
    CHECK(lost(1) == 0);
    run(1.2);
    CHECK(lost(1) == spec(Weapon::Mine).damage);
}

TEST_CASE_FIXTURE(Arena, "a mine passes over a car that another will finish") {
    place(1, 1020);
    fighter(1).energy = 5;
    place(2, 1060);
    fire(Weapon::Mine);
    run(0.2);
    fire(Weapon::Mine);
    run(4);
    CHECK(car(1).hulk());
    CHECK(lost(2) == spec(Weapon::Mine).damage);
}

TEST_CASE_FIXTURE(Arena, "a hammer throws a car up, and the damage comes as it lands") {
    place(1, 1030);
    fire(Weapon::Hammer);
    double highest = 0;
    run(2, {}, [&] {
        highest = std::max(highest, car(1).pose.height);
        REQUIRE((car(1).pose.height == 0 || lost(1) == 0));
    });
    CHECK(highest > 2);
    CHECK(lost(1) == spec(Weapon::Hammer).damage);
    CHECK(std::ranges::count(history, EventKind::Blast, &Event::kind) == 1);
}

TEST_CASE_FIXTURE(Arena, "a hammer turns a mine against its owner") {
    place(1, 1005, 2.6);
    fire(Weapon::Mine, 1);
    fire(Weapon::Hammer);
    run(6);
    CHECK(lost(1) == spec(Weapon::Mine).damage);
}

TEST_CASE("a hammer destroys a bullet") {
    const auto harmDone = [](bool hammer) {
        Arena arena;
        arena.place(2, 1080, -2.6);
        arena.place(1, 990, -2.6);
        if (hammer) {
            arena.fire(Weapon::Hammer);
        }
        arena.fire(Weapon::Gun, 1);
        arena.run(1);
        return arena.lost(2);
    };
    CHECK(harmDone(false) > 0);
    CHECK(harmDone(true) == 0);
}

TEST_CASE_FIXTURE(Arena,
                  "a grenade's blast falls off with distance, and a black hole drags cars first") {
    place(1, 1041, 3);
    place(2, 1050, -3);
    place(3, 1070, 0);
    fire(Weapon::Grenade);
    run(2);
    CHECK(lost(1) > lost(2));
    CHECK(lost(2) > 0);
    CHECK(lost(3) == 0);
    fire(Weapon::BlackHole);
    run(2.2);
    CHECK(car(3).speed > 5);
    CHECK(lost(3) == 0);
    run(1.5);
    CHECK(lost(3) > 0);
}

TEST_CASE_FIXTURE(
    Arena, "a beam is short and stops at the first car, and a gamma ray goes through all in line") {
    place(1, 1030);
    place(2, 1045);
    place(3, 1100);
    place(4, 1020, 4);
    fire(Weapon::Beam);
    run(1);
    CHECK(lost(1) == doctest::Approx(spec(Weapon::Beam).damage).epsilon(0.02));
    CHECK(lost(2) + lost(3) + lost(4) == 0);
    fire(Weapon::GammaRay);
    run(1);
    CHECK(lost(2) == lost(3));
    CHECK(lost(3) > 0);
    CHECK(car(3).power < 0.7);
    CHECK(lost(4) == 0);
}

TEST_CASE("a particle storm and a sonic boom each reach several cars") {
    for (const Weapon weapon : {Weapon::ParticleStorm, Weapon::SonicBoom}) {
        Arena arena;
        arena.place(1, 1050, -4);
        arena.place(2, 1070, 4);
        arena.place(3, 1090, 0);
        arena.fire(weapon);
        arena.run(5);
        CHECK(std::min({arena.lost(1), arena.lost(2), arena.lost(3)}) > 0);
    }
}

TEST_CASE_FIXTURE(Arena, "a pulse knocks a car aside, and nitro takes a car past its top speed") {
    place(1, 1020, 0.5, 30);
    fire(Weapon::PulseCannon);
    run(0.6);
    CHECK(car(1).pose.offset > 0.6);
    place(0, 2000, 0, 87.5);
    fire(Weapon::Nitro);
    run(2.4, {.throttle = Controls::full});
    CHECK(car(0).speed > 97);
}

TEST_CASE_FIXTURE(Arena,
                  "driving through a pickup takes it, in its stronger form if that has been won") {
    const Pickup pickup = pickupsBetween(battle.fray(), world, 1000, 2000).begin()[1];
    fighter(0).upgrades.set();
    place(0, pickup.pose.distance - 10, pickup.pose.offset, 60);
    run(0.3);
    CHECK(fighter(0).held == fighter(0).formOf(pickup.weapon));
    CHECK(fighter(0).held >= Weapon::PulseCannon);
    CHECK(pickupsBetween(battle.fray(), world, 1000, 2000).size() == 2);
}

TEST_CASE_FIXTURE(Arena, "no pickup lies over a pit") {
    const Course causeway =
        courseOf(R"([{"length": 6000, "ground": [{"kind": "water"}], "bridges": [{"width": 4}]}])");
    const Pickups pickups =
        pickupsBetween(battle.fray(), World(causeway.road, world.spec, 1), 1000, 2000);
    REQUIRE(pickups.size() == 1);
    CHECK(pickups.begin()->pose.offset == 0);
}

TEST_CASE_FIXTURE(Arena, "five rows of pickups hold three of each kind") {
    std::map<Weapon, int> counts;
    for (int row = 0; row < 5; ++row) {
        for (const Pickup& pickup :
             pickupsBetween(battle.fray(), world, 1000.0 * row, 1000.0 * (row + 1))) {
            ++counts[pickup.weapon];
        }
    }
    CHECK(counts.size() == 5);
    CHECK(std::ranges::all_of(counts, [](const auto& kind) { return kind.second == 3; }));
}

TEST_CASE_FIXTURE(Arena, "a plasma beam does not cure the stall of a gamma ray") {
    place(1, 1030);
    fire(Weapon::GammaRay);
    run(0.5);
    fire(Weapon::Beam);
    run(0.5);
    CHECK(car(1).power < 0.7);
    run(1.5);
    CHECK(car(1).power > 0.9);
}

TEST_CASE("a thrown car is slowed as much as the weapon that threw it says") {
    const auto speedAfter = [](double slow) {
        BattleTuning tuning = shippedBattleTuning();
        tuning.weapons.at(static_cast<std::size_t>(Weapon::SonicBoom)).slow = slow;
        Arena arena(tuning);
        arena.place(1, 1010, 0, 30);
        arena.fire(Weapon::SonicBoom);
        while (arena.lost(1) == 0) {
            arena.run(tickSeconds);
        }
        return arena.car(1).speed;
    };
    CHECK(speedAfter(0.5) == doctest::Approx(speedAfter(0) / 2));
}

TEST_CASE_FIXTURE(Arena, "a car that has finished draws no mine, and pays nothing for a hit") {
    place(1, 1030);
    place(2, 1080, 5);
    fighter(1).finished = world.tick;
    fire(Weapon::Beam);
    run(1);
    CHECK(fighter(0).score == 0);
    fire(Weapon::Mine);
    run(5);
    CHECK(lost(2) == spec(Weapon::Mine).damage);
}

} // namespace
} // namespace scanline::test
