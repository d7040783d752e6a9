#include "scanline/content/gems/painted_level.hpp"
#include "scanline/content/png.hpp"
#include "scanline/content/review.hpp"
#include "support/courses.hpp"
#include "support/shell.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

std::string warningsOn(const std::string& keys) {
    const Course course = courseOf(R"([{"length": 2000, )" + keys + "}]");
    return describeWarnings(course, reviewRoad(course));
}

TEST_CASE("check warns of a gem that cannot be reached, and of no other") {
    CHECK(warningsOn(R"("gems": [{"height": 4}])").contains("higher than any ramp"));
    CHECK(warningsOn(R"("gems": [{"height": 7}], "ramps": [{"at": 970}])")
              .contains("higher than any ramp"));
    CHECK(warningsOn(
              R"("gems": [{"height": 7, "offset": 15}], "ramps": [{"at": 970, "steep": true}])")
              .contains("higher than any ramp"));
    CHECK(warningsOn(R"("gems": [{"offset": 32}])").contains("behind the fence"));
    CHECK(warningsOn(R"("gems": [{}], "buildings": [{}])").contains("inside what is built"));
    CHECK(warningsOn(R"("gems": [{"height": 8}], "ceiling": 6)").contains("above the ceiling"));
    CHECK(warningsOn(R"("gems": [{}], "ground": [{"kind": "lava", "width": 8}])")
              .contains("in a pit"));
    CHECK(warningsOn(R"("gems": [{"height": 7}], "ramps": [{"at": 970, "steep": true}])").empty());
    CHECK(warningsOn(R"("gems": [{}], "ground": [{"kind": "lava", "width": 8}], "bridges": [{}])")
              .empty());
}

TEST_CASE("check warns of a gem on an island, in a yard or on a roof that nothing leads to") {
    const std::string island = R"("gems": [{"offset": 12}], "ground": [
        {"kind": "water", "at": 1000, "length": 80, "offset": 16, "width": 24},
        {"kind": "sand", "at": 1000, "length": 20, "offset": 12, "width": 6}])";
    CHECK(warningsOn(island).contains("cut off"));
    for (const char* way : {R"("bridges": [{"at": 975, "length": 40, "offset": 12, "width": 4}])",
                            R"("bridges": [{"at": 1025, "length": 40, "offset": 12, "width": 4}])",
                            R"("ramps": [{"at": 950, "offset": 12}])"}) {
        CHECK(warningsOn(island + ", " + way).empty());
    }
    CHECK(warningsOn(island + R"(, "ramps": [{"at": 700, "offset": 12}])").contains("cut off"));

    const std::string yard = R"("gems": [{"offset": 16}], "buildings": [
        {"at": 970, "offset": 22, "width": 24, "length": 20},
        {"at": 1000, "offset": 10, "width": 4, "length": 60})";
    CHECK(warningsOn(yard + "]").empty());
    CHECK(warningsOn(yard + R"(, {"at": 1030, "offset": 22, "width": 24, "length": 20}])")
              .contains("cut off"));

    // The gem is at the far end of a roof that is longer than any jump.
    const std::string roof = R"("gems": [{"at": 1380, "offset": 12, "height": 3}],
        "buildings": [{"at": 1300, "offset": 12, "length": 200, "height": 3},
                      {"at": 1100, "offset": 12, "length": 200, "height": 3}])";
    CHECK(warningsOn(roof).contains("higher than any ramp"));
    CHECK(warningsOn(roof + R"(, "ramps": [{"at": 970, "offset": 12, "steep": true}])").empty());
}

TEST_CASE("check lets a car fall from roofs, and take a ramp off its centre") {
    const std::string roof =
        R"("ramps": [{"at": 550, "width": 14, "steep": true}], "walls": "concrete",
        "buildings": [{"at": 720, "length": 280, "height": 6, "width": 26})";
    CHECK(warningsOn(roof + R"(], "gems": [{"at": 880, "height": 5}])").empty());
    CHECK(warningsOn(roof + R"(], "gems": [{"at": 960, "height": 5}])").contains("higher than"));
    CHECK(warningsOn(roof + R"(, {"at": 920, "length": 80, "height": 2, "width": 26}])").empty());
    CHECK(warningsOn(roof + R"(, {"at": 920, "length": 80, "height": 9, "width": 26}])")
              .contains("no way past this at 880 m"));
    CHECK(warningsOn(R"("ramps": [{"at": 550, "width": 14, "steep": true}],
        "ground": [{"kind": "water", "at": 755, "length": 400}],
        "bridges": [{"at": 780, "length": 350, "offset": 4, "width": 6}])")
              .empty());
}

TEST_CASE("check warns of a pit on the starting grid") {
    CHECK(
        warningsOn(
            R"("ground": [{"kind": "water", "at": 1970, "length": 60, "offset": -8, "width": 14}])")
            .contains("cars start in this"));
    CHECK(
        warningsOn(
            R"("ground": [{"kind": "water", "at": 1910, "length": 60, "offset": -8, "width": 14}])")
            .empty());
}

TEST_CASE("check warns of a jump that ends against a tunnel's portal") {
    const auto warningsWithRampAt = [](int metres) {
        const Course course =
            courseOf(R"([{"length": 1000, "ramps": [{"steep": true, "at": )" +
                     std::to_string(metres) + R"(}]}, {"length": 1000, "ceiling": 5}])");
        return describeWarnings(course, reviewRoad(course));
    };
    CHECK(warningsWithRampAt(975).contains("portal"));
    CHECK(warningsWithRampAt(800).empty());
}

TEST_CASE("check warns of a jump that cannot be made, and of a gap with no way over") {
    const auto gap = [](int metres) {
        return R"("ground": [{"kind": "water", "length": )" + std::to_string(metres) +
               R"(, "at": )" + std::to_string(1005 + metres / 2) + "}]";
    };
    CHECK(warningsOn(gap(40) + R"(, "ramps": [{}])").empty());
    // A Gem Rally's cars are slower.
    CHECK(warningsOn(gap(120) + R"(, "ramps": [{}], "gems": [{"at": 50}])")
              .contains("this jump cannot be made"));
    CHECK(warningsOn(gap(120) + R"(, "ramps": [{}])").empty());
    CHECK(warningsOn(gap(120) + R"(, "ramps": [{"steep": true}])").empty());
    CHECK(warningsOn(gap(120) + R"(, "ramps": [{"steep": true}], "ceiling": 6)")
              .contains("this jump cannot be made"));
    CHECK(warningsOn(R"("ramps": [{}], "buildings": [{"at": 1025}])")
              .contains("this jump cannot be made"));
    CHECK(warningsOn(gap(40)).contains("no way past"));
    CHECK(warningsOn(gap(120) + R"(, "ramps": [{"steep": true}], "ceiling": 6)")
              .contains("no way past"));
    CHECK(warningsOn(gap(300) + R"(, "ramps": [{"at": 930}])").contains("no way past"));
    CHECK(warningsOn(gap(40) + R"(, "ramps": [{"offset": 150}])").contains("no way past"));
    CHECK(warningsOn(R"("ramps": [{"at": 930}], "buildings": [{"width": 100, "height": 40}])")
              .contains("no way past"));
}

TEST_CASE_FIXTURE(Shell,
                  "check takes a rally that is won early as sound, and weighs a generated trail") {
    write("short.json", R"([{"length": 2000, "gems": [{"at": 300, "count": 5}]}])");
    CHECK_FALSE(run("scanline check short.json 2>&1").out.contains("warning"));
    write("greedy.json", R"({"rally": {"pass": 999999}, "segments": [{"length": 2000}]})");
    CHECK(run("scanline check greedy.json 2>&1").out.contains("the pass score is more than"));
    CHECK(run("scanline simulate short.json --ticks 1 2>&1").out.contains("--race gems"));
}

TEST_CASE(
    "a mirrored group mirrors its terrain and its gems, and terrain reaches over the lap's seam") {
    const Course course = courseOf(
        R"({"groups": {"a": [{"length": 2000, "gems": [{"offset": 2, "count": 2, "drift": 3}],
        "ground": [{"kind": "ice", "at": 0, "length": 100, "offset": 5, "width": 4}]}]}, "segments": [{"group": "a", "mirror": true}]})");
    CHECK(course.road->gems().back().offset == -5);
    for (const double distance : {-49.0, 49.0, 1951.0, 4049.0}) {
        CHECK(course.road->terrain().surfaceAt(distance, -5) == Surface::Ice);
    }
    CHECK_FALSE(course.road->terrain().surfaceAt(-51, -5));
    CHECK_FALSE(course.road->terrain().surfaceAt(0, 5));
}

struct PaintBox : Shell {
    PaintBox() { std::ranges::fill(ground.pixels(), toPixel(white)); }

    static void daub(Canvas& canvas, const Box& box, std::uint32_t colour) {
        for (int y = box.top; y < box.bottom; ++y) {
            std::fill_n(&canvas.at(box.left, y), box.width(), toPixel(rgb(colour)));
        }
    }

    [[nodiscard]] Outcome build() const {
        writePng(*this / "ground.png", ground);
        writePng(*this / "things.png", things);
        return run("scanline new level.json --paint ground.png things.png");
    }

    Canvas ground{{25, 200}};
    Canvas things{{25, 200}};
};

TEST_CASE_FIXTURE(PaintBox, "new --paint puts each colour where its pixel is") {
    daub(ground, {0, 147, 25, 150}, 0x0000ff);  // 400 to 424 m
    daub(things, {15, 146, 18, 151}, 0x804000); // 5 to 11 m to the right
    daub(things, {11, 150, 14, 151}, 0xff00ff);
    daub(things, {12, 145, 13, 146}, 0xff0000);
    daub(things, {10, 99, 11, 100}, 0x00ff00);
    daub(things, {0, 50, 1, 60}, 0x8000ff);
    REQUIRE(build().status == 0);

    const Course course = loadCourse(*this / "level.json");
    const Road& road = *course.road;
    CHECK(road.length() == 1600);
    CHECK(road.terrain().surfaceAt(401, -26) == Surface::Water);
    CHECK_FALSE(road.terrain().surfaceAt(425, 0));
    CHECK(road.terrain().isBarred(412, 4.9));
    CHECK_FALSE(road.terrain().isBarred(412, 5.1));
    CHECK(road.terrain().floorAt(400, 0, 0).height > 2.5);
    REQUIRE(road.gems().size() == 2);
    CHECK(road.gems()[0].kind == GemKind::Ruby);
    CHECK(road.gems()[0].height > 7);
    CHECK(std::pair(road.gems()[1].distance, road.gems()[1].offset) == std::pair(804.0, -4.0));
    CHECK(road.at(1160).hall);
    CHECK_FALSE(road.at(1210).hall);
    CHECK(run("scanline check level.json").err.empty());
}

TEST_CASE_FIXTURE(PaintBox,
                  "new --paint names the pixel of an unknown colour, and writes nothing") {
    daub(things, {7, 31, 8, 32}, 0x123456);
    const Outcome outcome = build();
    CHECK(outcome.status == 1);
    CHECK(outcome.err.contains("things.png: error: pixel 7,31 has the unknown colour #123456"));
    CHECK_FALSE(std::filesystem::exists(*this / "level.json"));

    things = Canvas({25, 201});
    CHECK(build().err.contains("it must be 25x200"));
}

TEST_CASE_FIXTURE(PaintBox, "new --paint refuses a soft edge on a clear layer") {
    things.at(7, 31) = 0x07ff0000;
    CHECK(build().err.contains("pixel 7,31 is partly clear"));
}

TEST_CASE_FIXTURE(PaintBox, "a painted gem leaves whole what it lies on") {
    daub(ground, {0, 130, 25, 146}, 0x0000ff); // 432 to 560 m
    daub(things, {12, 128, 13, 148}, 0x804000);
    daub(things, {12, 132, 13, 144}, 0xff0000);
    daub(things, {10, 99, 15, 100}, 0xff00ff); // at 804 m
    daub(things, {12, 99, 13, 100}, 0xff0000);
    daub(things, {10, 40, 15, 50}, 0x000000); // 1200 to 1280 m
    daub(things, {12, 44, 13, 45}, 0xff0000);
    REQUIRE(build().status == 0);

    const Course course = loadCourse(*this / "level.json");
    const Terrain& terrain = course.road->terrain();
    CHECK_FALSE(terrain.isBarred(500, 0));
    CHECK(terrain.floorAt(804, 0, unlimited).height > 1);
    CHECK(terrain.floorAt(1244, 0, unlimited).height == 10);
    CHECK(course.road->gems().back().height == 10);
    CHECK(run("scanline check level.json").err.contains("higher than any ramp"));
}

TEST_CASE_FIXTURE(PaintBox, "a painted gem hangs over the start line, after a ramp before it") {
    daub(things, {10, 1, 15, 2}, 0xff00ff);
    daub(things, {12, 196, 13, 197}, 0xff0000);
    REQUIRE(build().status == 0);
    CHECK(loadCourse(*this / "level.json").road->gems().front().height > 7);
}

TEST_CASE("a patch that has a middle needs a length") {
    CHECK(faultOf(R"([{"length": 2000, "ground": [{"kind": "lava", "at": 0}]}])")
              .contains("needs a `length`"));
}

TEST_CASE("the limit on crowding holds across the start line") {
    const auto crowd = [](const std::string& between) {
        return faultOf(R"({"groups": {"a": [{"length": 0.1, "oil": [{}]}]}, "segments": [
            {"group": "a", "repeat": 150}, {"length": 2000}, {"group": "a", "repeat": 150})" +
                       between + "]}");
    };
    CHECK(crowd(R"(, {"length": 100})").empty());
    CHECK(crowd("").contains("200 in 100 m"));
}

TEST_CASE("ice takes away neither a bend's warnings nor the author's rows") {
    const auto count = [](const std::string& ground) {
        const Course course = courseOf(
            R"({"theme": {"scatter": []}, "segments": [{"length": 1000}, {"length": 600, "ground": [{"kind": ")" +
            ground + R"(", "at": 270, "length": 540}],
            "scenery": [{"object": "pine"}]}, {"length": 150, "turn": 90}]})");
        int objects = 0;
        course.road->visitObjects(1000, 1600,
                                  [&objects](const PlacedObject&, double) { ++objects; });
        return objects;
    };
    CHECK(count("ice") > 60);
    CHECK(count("ice") == count("snow"));
}

} // namespace
} // namespace scanline::test
