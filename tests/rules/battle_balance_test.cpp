#include "scanline/content/drivers.hpp"
#include "support/arena.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

struct Outcomes {
    int podiums = 0;
    double meanWrecks = 0;
    Tick longestStuck = 0; ///< that any running car went without gaining 5 m
};

/// Over seeds 1 to 100.
Outcomes battleOutcomes(const Course& course, const DriverSkill& skill) {
    Outcomes outcomes;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        Race race = course.startRace(seed);
        const auto& battle = dynamic_cast<const Battle&>(race.rules());
        ReferenceDriver driver(skill, 0, seed);
        std::vector<std::pair<double, Tick>> gains(fieldSize, {-unlimited, greenTick});
        while (!race.over()) {
            const Controls controls = driver.drive(race.world());
            race.step({&controls, 1});
            const Tick tick = race.world().tick;
            if (tick < greenTick || tick % 12 != 0) {
                continue;
            }
            for (const Car& car : race.world().cars) {
                auto& [distance, since] = gains[car.id];
                if (car.hulk() || car.pose.distance > distance + 5) {
                    gains[car.id] = {car.pose.distance, tick};
                }
                outcomes.longestStuck = std::max(outcomes.longestStuck, tick - since);
            }
        }
        outcomes.podiums += battle.finalPosition().value_or(fieldSize) <= 3 ? 1 : 0;
        outcomes.meanWrecks += static_cast<double>(std::ranges::count_if(battle.fray().fighters,
                                                                         &Fighter::destroyed)) /
                               100;
    }
    return outcomes;
}

TEST_CASE("a battle has one to three wrecks, podiums for the expert and few for the novice, and "
          "nobody stuck") {
    std::vector<Round> rounds = shippedBattleTuning().rounds;
    rounds.push_back({"lakeside"});
    for (const Round& round : rounds) {
        const Course course = loadCourse(round.circuit, {"battle"});
        const Outcomes expert = battleOutcomes(course, loadDriver("expert"));
        const Outcomes novice = battleOutcomes(course, loadDriver("novice"));
        MESSAGE(round.circuit, ": podiums ", expert.podiums, " and ", novice.podiums, ", wrecks ",
                expert.meanWrecks, " and ", novice.meanWrecks, ", stuck ",
                toSeconds(std::max(expert.longestStuck, novice.longestStuck)));
        CHECK(expert.podiums >= 60);
        CHECK(expert.podiums <= 95);
        CHECK(novice.podiums < 30);
        for (const Outcomes& outcomes : {expert, novice}) {
            CHECK(outcomes.meanWrecks >= 1);
            CHECK(outcomes.meanWrecks <= 3);
            CHECK(outcomes.longestStuck < toTicks(5));
        }
    }
}

TEST_CASE("a driver who never brakes for a bend does worse in the championship than one who does") {
    DriverSkill reckless = loadDriver("expert");
    reckless.nerve = 10;
    for (const Round& round : shippedBattleTuning().rounds) {
        const int podiums = battleOutcomes(loadCourse(round.circuit, {"battle"}), reckless).podiums;
        MESSAGE(round.circuit, ": podiums flat out ", podiums);
        CHECK(podiums < 60); // the least that the expert must reach
    }
}

} // namespace
} // namespace scanline::test
