#include "scanline/content/drivers.hpp"
#include "scanline/track/racing_line.hpp"
#include "support/arena.hpp"
#include "support/courses.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

/// The speed and the energy that are left of 60 m/s and a full car, after meeting a wall.
std::pair<double, double> afterWall(double degrees, double room = 0.01) {
    Arena arena;
    Car& car = arena.place(0, 1000, 7.8 - room, 60);
    car.travel = car.pose.facing = degrees * radiansPerDegree;
    arena.run(2 * tickSeconds);
    return {arena.car(0).speed, arena.lost(0)};
}

TEST_CASE("a wall is scraped for nothing, glanced for some speed, and hit head on for all") {
    CHECK(afterWall(4).first >
          afterWall(4, 0.08).first - 0.05); // the verge slows both, and this one just misses
    CHECK(afterWall(4).second == 0);
    CHECK(afterWall(6).first == doctest::Approx(42).epsilon(0.08));
    CHECK(afterWall(15).first == doctest::Approx(18).epsilon(0.08));
    CHECK(afterWall(15).second > 0);
    CHECK(afterWall(50).first < 0);
    CHECK(afterWall(50).second > afterWall(15).second);
}

TEST_CASE_FIXTURE(Arena,
                  "a ram shoves a car on, and at a wide angle both lose most of their speed") {
    place(0, 1000, 0, 60);
    place(1, 1005, 0, 45);
    run(0.1);
    CHECK(car(0).speed > 52);
    CHECK(car(1).speed > 52);
    place(2, 2000, 0, 60);
    place(3, 2004.7, 0.5, 45).pose.facing = 0.9;
    run(2 * tickSeconds);
    CHECK(std::max(car(2).speed, car(3).speed) < 20);
    CHECK(car(2).travel < 0);
    CHECK(car(3).travel > 0);
}

TEST_CASE_FIXTURE(
    Arena, "a car smokes, is crippled, leaks, burns and stays as a wreck, and the player is paid") {
    const double bar = battle.fray().tuning->barEnergy;
    place(1, 1100, 0, 30);
    run(tickSeconds);
    const double sound = car(1).power;
    for (const auto& [share, harmed] : {std::pair{0.9, Harm::Smoking},
                                        {0.2, Harm::Smoking},
                                        {0.6, Harm::Burning},
                                        {0.4, Harm::Hulk}}) {
        harm(battle.fray(), world, car(1), share * bar, 0);
        run(7);
        CHECK(car(1).harm == harmed);
        CHECK((car(1).power < sound) == (lost(1) > bar));
        CHECK(world.oil.empty() == (lost(1) < bar));
    }
    CHECK(car(1).speed == 0);
    CHECK(fighter(0).score == 1000 + 3000);
    CHECK(battle.fray().positionOf(1) == 8);
}

TEST_CASE_FIXTURE(
    Arena, "backing over the line gains nothing, and a finished car goes once out of sight") {
    place(0, 5999, 0, 5);
    run(1);
    const std::int64_t paid = fighter(0).score;
    CHECK(paid == 1000);
    run(4, {.brake = Controls::full});
    REQUIRE(car(0).pose.distance < 6000);
    run(4, {.throttle = Controls::full});
    CHECK(car(0).laps == 1);
    CHECK(fighter(0).score == paid);
    place(1, 6000 * battleLaps(*battle.fray().tuning, *world.road) - 1, 0, 30);
    run(0.2);
    CHECK(findCar(world, 1) != nullptr);
    place(0, 7000);
    run(0.1);
    CHECK(findCar(world, 1) == nullptr);
    CHECK(battle.fray().positionOf(1) == 1);
}

TEST_CASE_FIXTURE(Arena, "at a lap, rings mark the cars one place ahead and one behind") {
    place(0, 5999, 0, 30);
    place(3, 6050);
    place(5, 5950);
    run(0.2);
    std::vector<Marker> markers;
    battle.listMarkers(world, 0, markers);
    std::erase_if(markers, [](const Marker& marker) { return marker.kind != MarkerKind::Ring; });
    REQUIRE(markers.size() == 2);
    CHECK((markers[0].tone == HudTone::Good && markers[0].pose.distance > 6040));
    CHECK((markers[1].tone == HudTone::Alarm && markers[1].pose.distance < 5960));
}

TEST_CASE("the racing line goes outside, apex, outside") {
    const Course course =
        courseOf(R"([{"length": 1000}, {"length": 120, "turn": 70}, {"length": 1000}])");
    CHECK(racingLine(*course.road, 930, 2) < -2);
    CHECK(racingLine(*course.road, 1060, 2) > 4);
    CHECK(racingLine(*course.road, 1190, 2) < -2);
    CHECK(racingLine(*course.road, 500, 2) == 0);
}

struct Habits {
    double distance = 0;
    double bullets = 0;
    double swerving = 0;          ///< metres across the road
    double swervingUnderFire = 0; ///< the same, for each second after being hit
};

/// Of a field in which all have one personality, and nobody can be wrecked.
Habits habitsOf(const Personality& personality) {
    static const Course course = loadCourse("grand-arena", {"battle"});
    BattleTuning tuning = shippedBattleTuning();
    tuning.barEnergy = 10000;
    for (RivalSpec& rival : tuning.rivals) {
        rival.personality = personality;
    }
    Habits habits;
    double secondsUnderFire = 0;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Race race(World(course.road, course.car.spec, seed),
                  std::make_unique<Battle>(std::make_shared<const BattleTuning>(tuning)));
        const Fray& fray = dynamic_cast<const Battle&>(race.rules()).fray();
        for (const Controls parked; race.world().tick < toTicks(150);) {
            race.step({&parked, 1});
            for (const Car& car : std::span(race.world().cars).subspan(1)) {
                const double across = std::abs(car.pose.offset - car.before.offset);
                const bool underFire = fray.fighters.at(car.id).mind.facts.underFire;
                habits.distance += car.pose.distance - car.before.distance;
                habits.swerving += across;
                habits.swervingUnderFire += underFire ? across : 0;
                secondsUnderFire += underFire ? tickSeconds : 0;
            }
        }
        for (const Fighter& fighter : fray.fighters) {
            habits.bullets += tuning.bullets - fighter.bullets;
        }
    }
    habits.swervingUnderFire /= secondsUnderFire;
    return habits;
}

TEST_CASE("each of a rival's four numbers changes what its name says") {
    const Habits plain = habitsOf({0.2, 0.3, 0, 0});
    CHECK(habitsOf({1, 0.3, 0, 0}).distance > 1.04 * plain.distance);
    CHECK(habitsOf({0.2, 1, 0, 0}).bullets > 1.5 * plain.bullets);
    CHECK(habitsOf({0.2, 0.3, 1, 0}).swerving > 1.1 * plain.swerving);
    CHECK(habitsOf({0.2, 0.3, 0, 1}).swervingUnderFire > 1.2 * plain.swervingUnderFire);
}

TEST_CASE_FIXTURE(Arena, "a wreck that slides over the line gains no lap and no points") {
    place(0, 5995, 0, 60);
    harm(battle.fray(), world, car(0), 1000, 0);
    run(1);
    REQUIRE(car(0).pose.distance > 6000);
    CHECK(battle.standing(world, 0).laps == 0);
    CHECK(fighter(0).score == 0);
    CHECK_FALSE(std::ranges::contains(history, EventKind::Lap, &Event::kind));
}

TEST_CASE_FIXTURE(Arena, "oil goes after 70 s, but never while it can be seen") {
    world.oil = {{{SpillKind::Oil, 1100}, world.tick}, {{SpillKind::Oil, 3000}, world.tick}};
    run(69);
    CHECK(world.oil.size() == 2);
    run(2);
    REQUIRE(world.oil.size() == 1);
    CHECK(world.oil.front().distance == 1100);
}

TEST_CASE("a second player takes the place of the weakest rival") {
    const Race race = loadCourse("grand-arena", {.kind = "battle", .players = 2}).startRace(1);
    const Fray& fray = dynamic_cast<const Battle&>(race.rules()).fray();
    CHECK(fray.rivalOf(race.world(), 2).name == "METRONOME");
    CHECK(fray.rivalOf(race.world(), 7).name == "ANVIL");
}

TEST_CASE_FIXTURE(Arena,
                  "a badge keeps its kind while it is in view, and is seen until it is passed") {
    const auto badges = [this] {
        std::vector<Marker> markers;
        battle.listMarkers(world, 0, markers);
        return markers | std::views::transform(&Marker::name) |
               std::views::filter([](std::string_view name) { return name.starts_with("icon"); }) |
               std::ranges::to<std::vector>();
    };
    place(0, 1400);
    const std::vector<std::string_view> first = badges();
    CHECK(first.size() == 3);
    run(45);
    place(0, 1505); // the camera is still behind them
    CHECK(badges() == first);
}

} // namespace
} // namespace scanline::test
