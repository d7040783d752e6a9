#include "scanline/content/drivers.hpp"
#include "scanline/content/review.hpp"
#include "support/courses.hpp"
#include "support/pictures.hpp"
#include "support/property.hpp"
#include "support/proving_ground.hpp"

#include <fmt/format.h>

namespace scanline::test {
namespace {

std::string warningsOf(const std::string& json) {
    const Course course = courseOf(json);
    return describeWarnings(course, reviewRoad(course)) +
           describeWarnings(course, reviewByDriving(course));
}

TEST_CASE("a group that is repeated and mirrored gives the road that its segments spell out") {
    const Course grouped = courseOf(R"({"groups": {
        "bend": [{"length": 200, "turn": 40, "walls": {"left": "rock"}, "oil": [{"offset": 2}]}],
        "esses": [{"group": "bend"}, {"group": "Bend", "mirror": true}]},
        "segments": [{"length": 900}, {"group": "esses", "repeat": 2, "mirror": true}]})");
    const std::string left =
        R"({"length": 200, "turn": -40, "walls": {"right": "rock"}, "oil": [{"offset": -2}]})";
    const std::string right =
        R"({"length": 200, "turn": 40, "walls": {"left": "rock"}, "oil": [{"offset": 2}]})";
    CHECK(grouped.road->fingerprint() ==
          courseOf(fmt::format(R"([{{"length": 900}}, {0}, {1}, {0}, {1}])", left, right))
              .road->fingerprint());
    CHECK(grouped.road->fingerprint() !=
          courseOf(fmt::format(R"([{{"length": 900}}, {1}, {0}, {1}, {0}])", left, right))
              .road->fingerprint());
}

TEST_CASE("the limits hold after groups are spelt out, and a group cannot contain itself") {
    const auto lapOf = [](const std::string& groups) {
        return faultOf(R"({"segments": [{"group": "a", "repeat": 20000}], "groups": {)" + groups +
                       "}}");
    };
    CHECK(lapOf(R"("a": [{"length": 25}])").empty());
    CHECK(lapOf(R"("a": [{"length": 26}])").contains("500 km"));
    CHECK(lapOf(R"("a": [{"group": "b", "repeat": 20000}], "b": [{"length": 1}])")
              .contains("20,000 segments"));
    CHECK(lapOf(R"("a": [{"length": 20, "scenery": [{"object": "oak", "every": 1}]}])")
              .contains("500,000"));
    CHECK(lapOf(R"("a": [{"length": 0.1, "oil": [{}]}])").contains("200 in 100 m"));
    CHECK(lapOf(R"("a": [{"group": "b"}], "b": [{"group": "a"}])").contains("contain itself"));
    CHECK(lapOf(R"("aa": [{"length": 1}])").contains("`aa` is probably meant"));
}

TEST_CASE("a width changes smoothly, and traffic has merged before the road narrows") {
    const Course course = courseOf(
        R"([{"length": 1500, "lanes": 5}, {"length": 1500, "lanes": 2, "walls": "concrete"}])");
    CHECK(course.road->halfWidthAt(1439) == doctest::Approx(11));
    CHECK(course.road->halfWidthAt(1500) == doctest::Approx(7.7).epsilon(0.02));
    CHECK(course.road->halfWidthAt(1561) == doctest::Approx(4.4));
    ProvingGround ground(course);
    ground.place(0, 0, 0);
    for (const double line : {-8.8, -4.4, 0.0, 4.4, 8.8}) {
        addComputerCar(ground.world, 900 + 12 * ground.world.nextCarId, line,
                       {.pace = 0.5, .line = line})
            .speed = 43;
    }
    ground.run(30, {}, [&] {
        for (const Car& car : ground.world.cars) {
            REQUIRE(std::abs(car.pose.offset) < course.road->halfWidthAt(car.pose.distance));
        }
    });
    CHECK(std::ranges::count_if(ground.world.cars,
                                [](const Car& car) { return car.pose.distance > 1600; }) == 5);
}

TEST_CASE("an author's text shows on a board and on a banner") {
    for (const std::string key : {"boards", "banners"}) {
        const auto picture = [&key](const std::string& text) {
            const VenuePtr venue = venueOf(courseOf(fmt::format(
                R"([{{"length": 2000, "{}": [{{"text": "{}", "at": 1030}}]}}])", key, text)));
            Frame frame;
            drawEmptyRoad(*venue, {.distance = 1000}, {0, 0, 640, 360}, frame);
            return paint(frame);
        };
        CHECK(difference(picture("Olé {0} %s"), picture("")).width() > 50);
    }
}

TEST_CASE("check warns of a hidden bend, an object on the road and a lap that cannot be finished") {
    CHECK(warningsOf("[{\"length\": 1500},\n{\"length\": 150, \"turn\": 90}]").empty());
    CHECK(warningsOf("[{\"length\": 1200}, {\"length\": 300, \"rise\": 45},\n{\"length\": "
                     "150, \"turn\": 90, \"rise\": -25}]")
              .contains("test.json:2:1: warning: the sharp bend"));
    CHECK(warningsOf("[{\"length\": 2000, \"objects\": [\n{\"object\": \"rock\", \"offset\": 1}]}]")
              .contains("test.json:2:1: warning: this `rock` stands on the racing line"));
    CHECK(
        warningsOf(
            R"([{"length": 9000, "rise": 2700, "lanes": 2, "walls": "rock", "oil": [{"width": 28}],
        "objects": [{"object": "grandstand", "offset": 0.5, "at": 900}]}, {"length": 40, "turn": 90}])")
            .contains("stands on"));
    CHECK(
        warningsOf(
            R"({"groups": {"a": [{"length": 30, "objects": [{"object": "grandstand", "offset": 0.5}]}]},
        "segments": [{"length": 900}, {"group": "a", "repeat": 60}]})")
            .contains("the expert cannot finish"));
}

std::string anySegment() {
    const int length = anyBetween(0, 3) == 0 ? anyBetween(1, 30) : anyBetween(30, 500);
    const auto anyOf = [](std::initializer_list<std::string_view> choices) {
        return *(choices.begin() + anyBetween(0, static_cast<int>(choices.size()) - 1));
    };
    const double turn = length * 0.0229 * anyBetween(-100, 100) * anyBetween(0, 1);
    const double rise = length * 0.003 * anyBetween(-100, 100) * anyBetween(0, 1);
    const int lanes = anyBetween(2, 6);
    const std::string_view tunnel = anyOf({"true", "false", "false"});
    const std::string_view wall = anyOf({"none", "rail", "concrete", "rock"});
    const std::string_view verge = anyOf({"grass", "sand", "gravel", "snow", "paved"});
    const int offset = anyBetween(-14, 14);
    const std::string_view extra =
        anyOf({R"("water": "both")", R"("oil": [{"width": 20}])", R"("puddles": [{"length": 40}])",
               R"("banners": [{"text": "A"}])", R"("scenery": [{"object": "barn", "offset": 0}])"});
    return fmt::format(
        R"({{"length": {}, "turn": {}, "rise": {}, "lanes": {}, "tunnel": {}, "walls": {{"left": "{}"}}, "verge": "{}", "objects": [{{"object": "rock", "offset": {}}}], {}}})",
        length, turn, rise, lanes, tunnel, wall, verge, offset, extra);
}

TEST_CASE("any circuit that is accepted can be drawn and driven") {
    checkProperty(40, [] {
        std::string json = "[";
        for (int count = anyBetween(1, 14); count > 0; --count) {
            json += anySegment() + ",";
        }
        const VenuePtr venue = venueOf(courseOf(json + R"({"length": 1500}])"));
        Session session(venue, {1});
        ReferenceDriver driver(loadDriver("expert"), 0, 1);
        Frame frame;
        for (Tick tick = 1; tick <= toTicks(40) && !session.race().over(); ++tick) {
            session.step({{driver.drive(session.world())}});
            if (tick % 160 == 0) {
                session.drawWithHud(0, {0, 0, 96, 54}, frame);
                paint(frame);
                RC_ASSERT(!frame.road.lines().empty());
                RC_ASSERT(std::ranges::all_of(frame.road.lines(), [](const Line& line) {
                    return std::isfinite(line.x + line.z + line.halfWidth);
                }));
                RC_ASSERT(std::ranges::all_of(session.world().cars, [](const Car& car) {
                    return std::abs(car.pose.offset) < 36 && std::abs(car.speed) < 150;
                }));
            }
        }
        RC_ASSERT(session.player().pose.distance > 100);
    });
}

TEST_CASE("a letter that the type lacks is warned of, and a word processor's punctuation is not") {
    const auto warningsFor = [](std::string_view name, std::string_view text) {
        ArtStore art = sharedArt();
        const Course course = courseOf(fmt::format(
            R"({{"name": "{}", "segments": [{{"length": 2000, "boards": [
            {{"text": "{}"}}]}}]}})",
            name, text));
        return describeWarnings(course, reviewLettering(course, art));
    };
    CHECK(warningsFor("Zoë’s “ring” – 2", "5 € …").empty());
    CHECK(warningsFor("Poznań", "Go").contains("the circuit's name has `ń` (U+0144)"));
    CHECK(warningsFor("Ring", "Go Ω").contains(":2:13: warning: this board's text has `Ω`"));
}

TEST_CASE("a mirrored group turns its left-handed objects into right-handed ones") {
    const Course course =
        courseOf(R"({"segments": [{"group": "a", "mirror": true}], "groups": {"a": [
        {"length": 1500, "scenery": [{"object": "city-lamp-right", "side": "right"}],
         "objects": [{"object": "chevron-left", "offset": 12}, {"object": "oak", "offset": 20}]}]}})");
    const Segment& segment = course.circuit.segments.at(0);
    CHECK(course.catalogue[segment.scenery.at(0).object].name == "city-lamp-left");
    CHECK(course.catalogue[segment.props.at(0).object].name == "chevron-right");
    CHECK(course.catalogue[segment.props.at(1).object].name == "oak");
}

TEST_CASE("text that will not be seen is warned of") {
    const auto warningsFor = [](std::string_view keys) {
        const Course course =
            courseOf(fmt::format(R"([{{"length": 1500}}, {{"length": 400, {}}}])", keys));
        return describeWarnings(course, reviewRoad(course));
    };
    CHECK(warningsFor(R"("banners": [{"text": "A"}])").empty());
    CHECK(warningsFor(R"("banners": [{"text": "A"}], "ceiling": 12)").empty());
    CHECK(warningsFor(R"("banners": [{"text": "A"}], "tunnel": true)").contains("the roof cuts"));
    CHECK(warningsFor(R"("objects": [{"object": "oak", "offset": 20, "text": "A"}])")
              .contains("`oak` has no `panel`"));
}

TEST_CASE("a theme's banner does not stand in lava") {
    const auto countBanners = [](std::string_view ground) {
        const Course course = courseOf(fmt::format(
            R"([{{"length": 200}}, {{"length": 1200, "ground": [{{"kind": "{}"}}]}}, {{"length": 200}}])",
            ground));
        int count = 0;
        course.road->visitObjects(200, 1400, [&count](const PlacedObject& object, double) {
            count += object.offset == 0 ? 1 : 0;
        });
        return count;
    };
    CHECK(countBanners("sand") > 0);
    CHECK(countBanners("lava") == 0);
}

} // namespace
} // namespace scanline::test
