#include "support/pictures.hpp"
#include "support/proving_ground.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace scanline::test {
namespace {

const Course& hill() {
    static const Course course =
        courseOf(R"([{"length": 1000, "rise": 80}, {"length": 1000, "rise": -80}])");
    return course;
}

Box boxOfDraws(const Frame& frame, DrawKind kind) {
    Box box;
    for (const Draw& draw : frame.list.draws()) {
        if (draw.kind == kind) {
            box = box.empty() ? draw.box() : enclosing(box, draw.box());
        }
    }
    return box;
}

/// A car's box, and the part of the picture that it changes.
struct Sighting {
    Box whole;
    Box seen;
};

Sighting sightCar(const Course& course, double camera, double distance, double offset = 0) {
    ProvingGround ground(course);
    Frame frame;
    ground.place(camera - 50, 0, 0);
    const Canvas empty = photograph(ground.world, camera, frame, {1280, 720});
    ground.place(distance, offset, 0);
    const Canvas withCar = photograph(ground.world, camera, frame, {1280, 720});
    return {boxOfDraws(frame, DrawKind::Car), difference(empty, withCar)};
}

TEST_CASE("a car beyond a crest is hidden by the hill, and rises over it roof first") {
    const Sighting beyond = sightCar(hill(), 940, 1060);
    CHECK_FALSE(beyond.whole.empty());
    CHECK(beyond.seen.empty());

    const Sighting rising = sightCar(hill(), 940, 1022);
    CHECK(std::abs(rising.seen.top - rising.whole.top) <= 1);
    CHECK(rising.seen.bottom < rising.whole.bottom - 2);

    const Sighting before = sightCar(hill(), 940, 960);
    CHECK(before.seen.bottom >= before.whole.bottom - 1);
}

TEST_CASE("a tunnel's wall hides a car round the bend") {
    const Course bend = courseOf(R"([{"length": 3000, "turn": 1400, "tunnel": true}])");
    CHECK(sightCar(bend, 1000, 1110, 5).seen.empty());
    CHECK_FALSE(sightCar(bend, 1000, 1025, 5).seen.empty());
}

TEST_CASE("a car that is turned into a wall does not reach through it") {
    const auto rightEdgeOn = [](const Course& course) {
        ProvingGround ground(course);
        ground.place(1000, 7.8, 0);
        ground.player().pose.facing = ground.player().before.facing = 0.4;
        Frame frame;
        std::ignore = photograph(ground.world, 980, frame, {1280, 720});
        return boxOfDraws(frame, DrawKind::Car).right;
    };
    CHECK(rightEdgeOn(courseOf(R"([{"length": 6000, "walls": "rail"}])")) <
          rightEdgeOn(straight()) - 10);
}

TEST_CASE("haze hides a car at the limit of sight, so none pops in") {
    CHECK(sightCar(straight(), 1000, 1000 + sight - 2).seen.empty());
}

TEST_CASE("a tunnel darkens the road and the cars") {
    const auto lightOn = [](const Course& course) {
        const ProvingGround ground(course);
        Frame frame;
        const Canvas canvas = photograph(ground.world, 992, frame);
        return std::pair(brightness(canvas, {100, 340, 200, 360}),
                         brightness(canvas, {305, 245, 335, 275}));
    };
    const auto [road, car] = lightOn(straight());
    const auto [darkRoad, darkCar] = lightOn(courseOf(R"([{"length": 6000, "tunnel": true}])"));
    CHECK(darkRoad < 0.8 * road);
    CHECK(darkCar < 0.8 * car);
}

TEST_CASE("oil lies flat on a slope, on the rows of the road that it covers") {
    ProvingGround ground(hill());
    Frame frame;
    const Canvas clean = photograph(ground.world, 400, frame);
    ground.world.oil.push_back({{SpillKind::Oil, 412, 0}, 0});
    const Box stain = difference(clean, photograph(ground.world, 400, frame));
    const auto depthAt = [&frame](int row) {
        return frame.road.lines()[static_cast<std::size_t>(359 - row)].z;
    };
    CHECK(std::abs(depthAt(stain.top) - 15.4) < 0.4);
    CHECK(std::abs(depthAt(stain.bottom - 1) - 8.4) < 0.4);
}

TEST_CASE("draws go from back to front, cars and signs among the road's lines") {
    Frame frame;
    photograph(lakeside().startRace(1).world(), -70, frame);
    const auto draws = frame.list.draws();
    CHECK(std::ranges::is_sorted(draws, std::greater(), &Draw::z));
    const auto car = std::ranges::find(draws, DrawKind::Car, &Draw::kind);
    CHECK(std::ranges::find(draws, DrawKind::Road, &Draw::kind) < car);
    CHECK(std::ranges::count(car, draws.end(), DrawKind::Road, &Draw::kind) > 100);
}

TEST_CASE("the backdrop sinks on a climb and rises on a descent") {
    const auto skylineAt = [](double distance) {
        Frame frame;
        photograph(ProvingGround(hill()).world, distance, frame);
        return boxOfDraws(frame, DrawKind::Backdrop).top;
    };
    CHECK(skylineAt(500) > skylineAt(1500) + 30);
}

TEST_CASE("clouds drift while the camera stands") {
    ProvingGround ground(straight());
    Frame frame;
    const Canvas earlier = photograph(ground.world, 2000, frame);
    ground.world.tick += 600;
    const Box moved = difference(earlier, photograph(ground.world, 2000, frame));
    CHECK_FALSE(moved.empty());
    CHECK(moved.bottom < frame.camera.horizon);
}

TEST_CASE("every pixel is painted, at any size and shape") {
    const World world = lakeside().startRace(1).world();
    for (const Size size : {Size{1, 1}, {3, 500}, {900, 2}, {333, 777}, {2100, 400}}) {
        for (const double distance : {0.0, 1700.0, 2020.0, 2200.0}) {
            Frame frame;
            const Canvas canvas = photograph(world, distance, frame, size);
            CHECK(!std::ranges::contains(canvas.pixels(), toPixel(black)));
        }
    }
}

TEST_CASE("night darkens the land but not the lit signs, and fog takes the distance but not what "
          "is near") {
    const auto pictureIn = [](const std::string& weather) {
        const VenuePtr venue = venueOf(courseOf(
            R"({"segments": [{"length": 2000, "boards": [{"text": "", "at": 1020}]}], "theme": {"scatter": [], "weather": [{)" +
            weather + "}]}}"));
        Frame frame;
        drawEmptyRoad(*venue, {.distance = 1000}, {0, 0, 640, 360}, frame);
        return paint(frame);
    };
    const Canvas day = pictureIn("");
    const Canvas night = pictureIn(R"("night": 1)");
    const Canvas fog = pictureIn(R"("fog": 1)");
    constexpr Box board{540, 145, 580, 160};
    constexpr Box nearRoad{300, 330, 340, 350};
    constexpr Box farRoad{316, 172, 324, 175};
    CHECK(brightness(night, {0, 0, 640, 140}) < 0.5 * brightness(day, {0, 0, 640, 140}));
    CHECK(brightness(night, board) == doctest::Approx(brightness(day, board)).epsilon(0.03));
    CHECK(brightness(fog, nearRoad) == doctest::Approx(brightness(day, nearRoad)).epsilon(0.03));
    CHECK(brightness(fog, farRoad) > brightness(day, farRoad) + 40);
}

TEST_CASE("a ghost is drawn where its lap had come to") {
    const VenuePtr venue =
        venueOf(buildCourse({"test.json", R"([{"length": 3000}])"}, {"time-trial"}));
    const auto pictureWith = [&venue](const std::shared_ptr<const Ghost>& ghost) {
        Frame frame;
        Session(venue, {.toBeat = {0, ghost}}).drawScene(0, {0, 0, 640, 360}, frame);
        return paint(frame);
    };
    const Box changed = difference(
        pictureWith(nullptr),
        pictureWith(std::make_shared<const Ghost>(Ghost{{1, 2, 3}, 1, {{10, 3}, {11, 3}}})));
    // It is 25.4 m from the camera and 5.4 m to its right, and the focal length is 331 pixels.
    CHECK(changed.contains(320 + 71, 196));
    CHECK(changed.width() < 50);
}

TEST_CASE("no piece of the ramp or roof that a car is on is painted over it") {
    const Course course = courseOf(R"([{"length": 2000, "ramps": [{"at": 500, "offset": 0}],
        "buildings": [{"at": 1000, "offset": 0, "length": 30, "width": 8, "height": 2}]}])");
    ProvingGround ground(course);
    Frame frame;
    for (const double start : {499.0, 992.0}) {
        for (int step = 0; step < 12; ++step) {
            const double distance = start + 0.4 * step;
            CAPTURE(distance);
            ground.place(distance, 0, 0);
            ground.player().pose.height = course.road->terrain().floorAt(distance, 0, 3).height;
            ground.player().before = ground.player().pose;
            photograph(ground.world, distance - Mount::trail, frame);
            const auto draws = frame.list.draws();
            const auto car = std::ranges::find(draws, DrawKind::Car, &Draw::kind);
            REQUIRE(car != draws.end());
            const double tail = Mount::trail - ground.world.spec.length / 2;
            // The first that is painted after the car must end before the car begins.
            const auto after =
                std::ranges::find(car, draws.end(), DrawKind::Structure, &Draw::kind);
            const double length = start < 900 ? 1.5 : 3.75;
            CHECK((after == draws.end() || (*after).z + length <= tail));
        }
    }
}

TEST_CASE("a turbo's flame turns with the tail of its car") {
    ProvingGround ground(straight());
    const Presentation presentation(ground.world);
    Looks looks = meadowLooks();
    looks.markers["flame"] = looks.effects.flame;
    const auto look = [&](std::span<const Marker> markers) {
        Frame frame;
        drawWorld(looks, {.world = ground.world, .presentation = presentation, .markers = markers},
                  {.distance = 1000 - Mount::trail}, {0, 0, 640, 360}, frame);
        return paint(frame);
    };
    const auto middleOfFlame = [&](double facing) {
        ground.player().pose.facing = ground.player().before.facing = facing;
        const Box box =
            difference(look({}), look(std::array{exhaustMarker("flame", ground.player())}));
        REQUIRE_FALSE(box.empty());
        return (box.left + box.right) / 2;
    };
    CHECK(std::abs(middleOfFlame(0) - 320) < 6);
    CHECK(middleOfFlame(0.3) < 290);
}

} // namespace
} // namespace scanline::test
