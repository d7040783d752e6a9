#include "scanline/track/advised_speed.hpp"
#include "scanline/track/bends.hpp"
#include "support/courses.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <ranges>

#include <cmath>

namespace scanline::test {
namespace {

using doctest::Approx;

int countObjects(const Course& course, std::string_view prefix, double from, double to) {
    int count = 0;
    course.road->visitObjects(from, to, [&](const PlacedObject& object, double) {
        count += course.catalogue[object.type].name.starts_with(prefix) ? 1 : 0;
    });
    return count;
}

TEST_CASE("a segment has its own curvature and grade, eased within 60 m of each joint") {
    const Course course =
        courseOf(R"([{"length": 1000}, {"length": 600, "turn": 90, "rise": 30}])");
    const Road& road = *course.road;
    const double curvature = std::numbers::pi / 2 / 600;
    CHECK(road.at(939).curvature == 0);
    CHECK(road.gradeAt(939) == 0);
    CHECK(road.at(1061).curvature / curvature == Approx(1));
    CHECK(road.gradeAt(1061) == Approx(0.05));
    CHECK(road.gradeAt(1000) == Approx(0.025));
    CHECK(road.gradeAt(0) == Approx(0.025)); // the seam is a joint like any other
    CHECK(road.headingAt(3200 + 500) - road.headingAt(500) == Approx(std::numbers::pi));
}

TEST_CASE("the gap between two places is the short way round") {
    const Road& road = *straight().road;
    CHECK(road.gap(5990, 10) == 20);
    CHECK(road.gap(10, 5990) == -20);
    CHECK(road.gap(60'100, 300) == 200);
}

TEST_CASE("a straight lap's par is its length at 315 km/h") {
    CHECK(straight().road->parLap() == Approx(6000 / 87.5));
}

TEST_CASE("the advised speed falls before a bend, not in it") {
    const Course course = courseOf(R"([{"length": 2000}, {"length": 314.159, "turn": 180}])");
    CHECK(course.road->at(1000).advisedSpeed == fullSpeed);
    CHECK(course.road->at(1960).advisedSpeed < 80);
    CHECK(course.road->at(2150).advisedSpeed == Approx(std::sqrt(29.0 * 100)).epsilon(0.001));
}

TEST_CASE("ice makes a gentle bend a sharp one, with its boards") {
    const auto lapOf = [](std::string_view ground) {
        return courseOf(fmt::format(
            R"([{{"length": 2000}}, {{"length": 785.398, "turn": 90, "ground": [{}]}}])", ground));
    };
    const Course dry = lapOf("");
    CHECK(dry.road->at(2400).advisedSpeed == fullSpeed);
    CHECK(countObjects(dry, "bend-", 1000, 2000) == 0);
    const Course icy = lapOf(R"({"kind": "ice"})");
    CHECK(icy.road->at(2400).advisedSpeed == Approx(std::sqrt(0.3 * 29 * 500)).epsilon(0.001));
    CHECK(countObjects(icy, "bend-", 1000, 2000) > 0);
    const Course half = lapOf(R"({"kind": "ice", "offset": -5, "width": 10})");
    CHECK(half.road->at(2400).advisedSpeed == Approx(icy.road->at(2400).advisedSpeed));
    const Course patchy = lapOf(
        R"({"kind": "ice", "at": 200, "length": 20}, {"kind": "ice", "at": 300, "length": 20})");
    CHECK(findSharpBends(*patchy.road).size() == 1);
    const Course beside = lapOf(R"({"kind": "ice", "offset": 20, "width": 10})");
    CHECK(beside.road->parLap() == dry.road->parLap());
}

TEST_CASE("the par of a lap of gravel is at the speed that gravel allows") {
    // 14 (1 - (v / 87.5)^2) = 0.63 v
    const Course course = courseOf(R"([{"length": 2000, "ground": [{"kind": "gravel"}]}])");
    CHECK(course.road->parLap() == Approx(2000 / 20.95).epsilon(0.001));
}

TEST_CASE("a board warns of each sharp bend at least 1.5 s ahead at full speed") {
    const Course bare = courseOf(R"([{"length": 150, "turn": -90}, {"length": 900, "tunnel": true},
                                     {"length": 150, "turn": 90, "tunnel": true}, {"length": 700}])");
    for (const Course* course : {&lakeside(), &bare}) {
        const Road& road = *course->road;
        int bends = 0;
        for (SliceIndex index = 0; index < std::ssize(road.slices()); ++index) {
            if (isSharp(road.slice(index).curvature) && !isSharp(road.slice(index - 1).curvature)) {
                const double start = road.distanceOf(index);
                const double latest = start - 1.5 * fullSpeed;
                ++bends;
                CHECK(countObjects(*course, "bend-", start - 300, latest) +
                          countObjects(*course, "winding-", start - 300, latest) >=
                      2);
            }
        }
        CHECK(bends >= 2);
    }
}

TEST_CASE("every board before a chicane shows the way that its first bend turns") {
    const Course course = courseOf(R"([{"length": 1500}, {"length": 120, "turn": -60},
                                       {"length": 120, "turn": 60}, {"length": 500}])");
    CHECK(countObjects(course, "winding-left", 0, 1500) > 0);
    CHECK(countObjects(course, "winding-right", 0, 1500) == 0);
    CHECK(countObjects(course, "bend-", 0, 1500) == 0);
}

TEST_CASE("a bare list gets a gantry, banners, adverts and trees") {
    CHECK(countObjects(straight(), "gantry", -10, 10) == 1);
    CHECK(countObjects(straight(), "banner", 0, 6000) > 5);
    CHECK(countObjects(straight(), "advert", 0, 6000) > 20);
    CHECK(countObjects(straight(), "oak", 0, 6000) > 20);
}

TEST_CASE("a row of scenery has an object at each multiple of its spacing") {
    const Course course = courseOf(R"([{"length": 1200},
        {"length": 300, "scenery": [{"object": "poplar", "side": "both", "every": 12}]}])");
    CHECK(countObjects(course, "poplar", 0, 1200) == 0);
    CHECK(countObjects(course, "poplar", 1200, 1500) == 50);
}

TEST_CASE("no chevron stands on a warning of the next bend") {
    const Course course = loadCourse("frost-pass");
    std::vector<double> chevrons;
    std::vector<double> warnings;
    course.road->visitObjects(0, course.road->length(), [&](const PlacedObject& object, double at) {
        const std::string& name = course.catalogue[object.type].name;
        if (name.starts_with("chevron-") || name.starts_with("bend-")) {
            (name.starts_with("bend-") ? warnings : chevrons).push_back(at);
        }
    });
    double least = unlimited;
    for (const auto [chevron, warning] : std::views::cartesian_product(chevrons, warnings)) {
        least = std::min(least, std::abs(chevron - warning));
    }
    CHECK(least > 8);
    CHECK(least < 30);
}

} // namespace
} // namespace scanline::test
