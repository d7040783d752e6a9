#include "support/courses.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

TEST_CASE("a time trial is three laps alone, and its best lap becomes the ghost") {
    const Race race = raceToEnd(loadCourse("lakeside", {"time-trial"}), "expert", 1);
    CHECK(race.standing().end == End::Finished);
    CHECK(race.standing().laps == 3);
    CHECK(race.world().cars.size() == 1);
    const Ghost& ghost = *race.world().toBeat.ghost;
    CHECK(ghost.lapTicks() == race.world().players.front().bestLap());
    for (std::size_t sector = 0; sector < sectorsPerLap; ++sector) {
        const double distance =
            ghost.poseAt(static_cast<double>(ghost.splits.at(sector))).value_or(Pose{}).distance;
        CHECK(std::abs(distance -
                       race.world().road->length() * static_cast<double>(sector + 1) / 3) < 1);
    }
}

TEST_CASE("a sector is shown against the same sector of the best lap") {
    const Course course = buildCourse({"test.json", R"([{"length": 3000}])"}, {"time-trial"});
    Race race = course.startRace(1, {0, std::make_shared<const Ghost>(Ghost{{1200, 2400, 3600}})});
    const Controls controls{.throttle = Controls::full};
    while (race.world().cars.front().pose.distance < 1000) {
        race.step({&controls, 1});
    }
    std::vector<HudItem> items;
    race.rules().listHudItems(race.world(), 0, items);
    const auto sector = std::ranges::find(items, "SECTOR 1", &HudItem::label);
    REQUIRE(sector != items.end());
    CHECK(sector->value == doctest::Approx(toSeconds(race.world().tick - greenTick) - 10));
}

TEST_CASE("a time trial that goes nowhere is retired after five times its par") {
    const Course course = buildCourse({"test.json", R"([{"length": 1750}])"}, {"time-trial"});
    Race race = course.startRace(1);
    for (const Controls idle; !race.over();) {
        race.step({&idle, 1});
    }
    CHECK(race.standing().end == End::Retired);
    CHECK(toSeconds(race.world().tick - greenTick) == doctest::Approx(5 * 3 * 20).epsilon(0.001));
}

TEST_CASE("a lap that equals the record is not a new one") {
    const Course course = buildCourse({"test.json", R"([{"length": 1750}])"}, {"time-trial"});
    std::shared_ptr<const Ghost> best;
    for (const std::string_view label : {"NEW RECORD", "RECORD"}) {
        Race race = course.startRace(1, {0, best});
        for (const Controls controls{.throttle = Controls::full}; !race.over();) {
            race.step({&controls, 1});
        }
        std::vector<HudItem> rows;
        race.rules().listResults(race.world(), 0, rows);
        CHECK(rows.back().label == label);
        CHECK(rows.back().newRecord == !best);
        best = race.world().toBeat.ghost;
    }
}

} // namespace
} // namespace scanline::test
