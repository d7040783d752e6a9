#include "scanline/content/circuit_text.hpp"
#include "scanline/content/png.hpp"
#include "scanline/content/review.hpp"
#include "scanline/track/generator.hpp"
#include "scanline/track/plan.hpp"
#include "scanline/view/overlay.hpp"
#include "support/courses.hpp"
#include "support/property.hpp"
#include "support/shell.hpp"

namespace scanline::test {
namespace {

bool passesCheck(const std::string& text) {
    const Course course = courseOf(text);
    return reviewRoad(course).empty() && reviewByDriving(course).empty();
}

std::string routeFault(std::string_view letters) {
    try {
        followRoute(letters);
    } catch (const RouteError& error) {
        return error.what();
    }
    return "";
}

TEST_CASE_FIXTURE(Shell,
                  "new writes a circuit that passes check and has a map, and never overwrites") {
    require("scanline new 'my \"first\".json' && test -s circuit.schema.json");
    const std::string text = read("my \"first\".json");
    CHECK(courseOf(text).circuit.name == "my \"first\"");
    CHECK(run("scanline check my*.json").err.empty());
    require("scanline map my*.json --out map.png");
    CHECK(readPng(*this / "map.png").size().width == 1500);
    CHECK(run("scanline new my*.json --seed 3").status == 1);
    CHECK(read("my \"first\".json") == text);
}

TEST_CASE("a generated circuit has hills, a tunnel and bends each way, and passes check") {
    checkProperty(20, [] {
        const std::string text =
            generatedText("any", static_cast<std::uint64_t>(anyBetween(0, 1'000'000)));
        RC_ASSERT(text.contains("\"rise\"") && text.contains("\"tunnel\"") &&
                  text.contains("\"turn\": -"));
        RC_ASSERT(passesCheck(text));
    });
}

TEST_CASE("a route gives a walled lap that turns once round") {
    for (const std::string_view route :
         {"rrrddrrrddddllluullllddllluuuuuurrr", "rdlu", "RDL", "rdrdrdlllluuu"}) {
        const Course course = courseOf(routeText("any", route));
        CHECK(course.road->headingAt(course.road->length()) ==
              doctest::Approx(2 * std::numbers::pi));
        CHECK(course.road->at(0).wall.left == Wall::Concrete);
        CHECK_MESSAGE(passesCheck(routeText("any", route)), route);
    }
}

TEST_CASE("an open, reversing or unknown step is refused with its position") {
    CHECK(routeFault("rrxd").starts_with("step 3 of the route is `x`"));
    CHECK(routeFault("rrddud").starts_with("step 5 of the route reverses"));
    CHECK(routeFault("rrrdd").starts_with("step 5 of the route leaves it open"));
    CHECK(routeFault("r").starts_with("step 1 "));
    CHECK(routeFault("").contains("empty"));
}

TEST_CASE("a plan has a closed lap's true shape, and closes one that is open") {
    const Plan circle(*courseOf(R"([{"length": 3141.593, "turn": 360, "rise": 50}])").road);
    CHECK(circle.width() == doctest::Approx(1000).epsilon(0.001));
    CHECK(circle.depth() == doctest::Approx(1000).epsilon(0.001));
    const Plan open(*courseOf(R"([{"length": 1500}, {"length": 300, "turn": 90}])").road);
    CHECK(open.points().back().east == doctest::Approx(open.points().front().east));
    CHECK(open.depth() > 200);
}

TEST_CASE_FIXTURE(Shell, "the map of a lap that only climbs shows it climbing") {
    write("c.json", R"([{"length": 1600, "rise": 400}])");
    require("scanline map c.json --out map.png");
    const Canvas map = readPng(*this / "map.png");
    const auto rowOfCurve = [&map](int x) {
        int y = 900; // the top of the elevation chart
        while (y < 1110 && map.at(x, y) != toPixel(ink::good)) {
            ++y;
        }
        return y;
    };
    CHECK(rowOfCurve(120) < 1110);
    CHECK(rowOfCurve(120) > rowOfCurve(1430) + 120);
}

} // namespace
} // namespace scanline::test
