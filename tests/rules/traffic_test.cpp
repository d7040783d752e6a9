#include "scanline/content/drivers.hpp"
#include "support/proving_ground.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <map>

namespace scanline::test {
namespace {

/// Calls `watch` after each tick of an expert's race.
void watchRace(std::uint64_t seed, const std::function<void(const World&)>& watch) {
    Race race = lakeside().startRace(seed);
    ReferenceDriver driver(loadDriver("expert"), 0, seed);
    watch(race.world());
    while (!race.over()) {
        const Controls controls = driver.drive(race.world());
        race.step({&controls, 1});
        watch(race.world());
    }
}

/// Whether computer cars stand in all three lanes within a car's length and a half.
bool isRoadClosed(const World& world) {
    return std::ranges::any_of(world.cars, [&world](const Car& last) {
        return std::ranges::all_of(std::array{-4.4, 0.0, 4.4}, [&](double lane) {
            return std::ranges::any_of(world.cars, [&](const Car& car) {
                const double ahead = car.pose.distance - last.pose.distance;
                return car.driver && ahead >= 0 && ahead < 7 &&
                       std::abs(car.pose.offset - lane) < 1;
            });
        });
    });
}

TEST_CASE("traffic comes and goes out of sight, and grows with the laps") {
    std::map<CarId, double> gaps;
    std::map<int, std::size_t> mostCars;
    watchRace(1, [&](const World& world) {
        std::erase_if(gaps, [&world](const auto& known) {
            const bool gone = findCar(world, known.first) == nullptr;
            if (gone) {
                CHECK(std::abs(known.second) > sight);
            }
            return gone;
        });
        for (const Car& car : world.cars) {
            const double gap = car.pose.distance - world.cars.front().pose.distance;
            if (gaps.insert_or_assign(car.id, gap).second && world.tick > 0) {
                CHECK(std::abs(gap) > sight);
            }
        }
        std::size_t& most = mostCars[world.cars.front().laps];
        most = std::max(most, world.cars.size());
    });
    CHECK(mostCars[4] > mostCars[0] * 3 / 2);
}

TEST_CASE("traffic comes from behind when the player is slow") {
    ProvingGround ground(straight(), Judging::ByRules);
    ground.run(1, {});
    REQUIRE(ground.world.cars.size() > 1);
    CHECK(ground.world.cars.back().pose.distance < 1000 - 500);
}

TEST_CASE("players who only hold the throttle get off the grid without a wreck") {
    for (const std::string& circuit : shippedCircuits()) {
        for (const std::size_t players : {1UZ, 2UZ}) {
            Race race = loadCourse(circuit, {.players = players}).startRace(players);
            bool wrecked = false;
            while (race.world().tick < greenTick + toTicks(6)) {
                race.step(std::array{flatOut, flatOut});
                wrecked = wrecked || std::ranges::any_of(race.world().playerCars(), &Car::wrecked);
            }
            CHECK_MESSAGE(!wrecked, circuit, ", players: ", players);
        }
    }
}

TEST_CASE("traffic never closes the road for as long as a second") {
    Tick closed = 0;
    Tick longest = 0;
    watchRace(2, [&](const World& world) {
        if (world.tick % 12 == 0) {
            closed = isRoadClosed(world) ? closed + 12 : 0;
            longest = std::max(longest, closed);
        }
    });
    CHECK(longest < ticksPerSecond);
}

TEST_CASE("golden cars are the fastest on the road, and can be passed") {
    double golden = 0;
    double others = 0;
    int passed = 0;
    watchRace(3, [&](const World& world) {
        for (const Car& car : std::span(world.cars).subspan(1)) {
            double& best = car.paint == Paint::Golden ? golden : others;
            best = std::max(best, car.speed);
        }
        passed +=
            static_cast<int>(std::ranges::count(world.events, EventKind::Bonus, &Event::kind));
    });
    CHECK(golden > others + 5);
    CHECK(passed > 0);
}

TEST_CASE("a copy of a race goes on as the race does, and another seed differs") {
    Race race = lakeside().startRace(7);
    Race other = lakeside().startRace(8);
    const auto run = [](Race& each) {
        for (int tick = 0; tick < 1500; ++tick) {
            each.step({&flatOut, 1});
        }
        return each.stateHash();
    };
    CHECK(run(race) != run(other));
    other = race;
    CHECK(run(race) == run(other));
}

TEST_CASE("traffic leaves no safe path along the line between two lanes") {
    std::map<CarId, int> ticksInTheWay;
    watchRace(1, [&](const World& world) {
        for (const Car& car : world.cars) {
            const bool straight = world.road->at(car.pose.distance).curvature == 0;
            if (car.driver && straight && car.driver->line == 0 &&
                std::abs(car.speedAcross()) < 0.02) {
                ticksInTheWay[car.id] += std::abs(car.pose.offset - 2.2) < world.spec.width ? 1 : 0;
            }
        }
    });
    // A third of those that hold the middle lane sit over 0.2 m to its right.
    const auto blockers =
        std::ranges::count_if(ticksInTheWay, [](const auto& car) { return car.second > 60; });
    CHECK(blockers > std::ssize(ticksInTheWay) / 8);
}

} // namespace
} // namespace scanline::test
