#include "support/courses.hpp"

#include <doctest/doctest.h>

#include "scanline/content/review.hpp"
#include <algorithm>

namespace scanline::test {
namespace {

/// The laps of lakeside that a driver completes on seeds 1 to 100, from the fewest.
std::vector<int> lapsOf(const std::string& driver) {
    std::vector<int> laps;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        laps.push_back(raceToEnd(lakeside(), driver, seed).standing().laps);
    }
    std::ranges::sort(laps);
    return laps;
}

TEST_CASE("flat out never makes two laps") {
    CHECK(lapsOf("flat-out").back() < 2);
}

TEST_CASE("the novice nearly always makes a lap, and usually 2 to 4") {
    const std::vector<int> laps = lapsOf("novice");
    CHECK(laps[10] >= 1);
    CHECK(laps[49] >= 2);
    CHECK(laps[50] <= 4);
}

TEST_CASE("the average driver usually makes 5 or 6 laps") {
    const std::vector<int> laps = lapsOf("average");
    CHECK(laps[49] >= 5);
    CHECK(laps[50] <= 6);
}

TEST_CASE("the expert wins gold in 30% to 80% of races, and never passes 20 laps") {
    const std::vector<int> laps = lapsOf("expert");
    CHECK(laps[70] >= 8);
    CHECK(laps[19] < 8);
    CHECK(laps.back() <= 20);
}

TEST_CASE("on every circuit check has no warning and the expert outlasts the novice, and the last "
          "is the hardest") {
    std::vector<double> averages;
    for (const std::string& name : shippedCircuits()) {
        const Course course = loadCourse(name);
        const auto meanLaps = [&course](const std::string& driver) {
            double laps = 0;
            for (std::uint64_t seed = 1; seed <= 20; ++seed) {
                laps += raceToEnd(course, driver, seed).standing().laps / 20.0;
            }
            return laps;
        };
        const std::array laps{meanLaps("novice"), meanLaps("average"), meanLaps("expert")};
        MESSAGE(name, ": ", laps[0], ", ", laps[1], ", ", laps[2]);
        CHECK(reviewRoad(course).size() + reviewByDriving(course).size() == 0);
        CHECK(laps[2] > laps[0] + 1);
        averages.push_back(laps[1]);
    }
    CHECK(averages.back() == std::ranges::min(averages));
    CHECK(averages.front() > averages.back() + 2);
}

} // namespace
} // namespace scanline::test
