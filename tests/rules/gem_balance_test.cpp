#include "scanline/content/review.hpp"
#include "support/courses.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

TEST_CASE("of 100 seeds the expert passes each gem level in 80, the novice the first in 50, and "
          "flat-out none") {
    const std::vector<std::string> levels = shippedLevels("gems");
    REQUIRE(levels.size() == 4);
    for (const std::string& level : levels) {
        const Course course = loadCourse(level, {"gems"});
        const auto passes = [&course](const std::string& driver) {
            int count = 0;
            for (std::uint64_t seed = 1; seed <= 100; ++seed) {
                count += raceToEnd(course, driver, seed).standing().passed ? 1 : 0;
            }
            return count;
        };
        const std::array counts{passes("expert"), passes("novice"), passes("flat-out")};
        MESSAGE(level, ": ", counts[0], ", ", counts[1], ", ", counts[2]);
        CHECK(counts[0] >= 80);
        CHECK(counts[1] >= (level == levels.front() ? 50 : 0));
        CHECK(counts[2] == 0);
        CHECK(reviewRoad(course).size() + reviewByDriving(course).size() == 0);
    }
}

} // namespace
} // namespace scanline::test
