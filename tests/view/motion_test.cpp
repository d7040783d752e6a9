// What would pop, jump or strobe from one frame to the next.
#include "support/pictures.hpp"
#include "support/proving_ground.hpp"

#include <doctest/doctest.h>

#include <ranges>

namespace scanline::test {
namespace {

/// From behind the player's car, which is put at a distance.
Canvas chase(ProvingGround& ground, const Presentation& presentation, double distance,
             const Looks& looks = meadowLooks()) {
    ground.player().pose.distance = ground.player().before.distance = distance;
    Frame frame;
    drawWorld(looks,
              {.world = ground.world, .presentation = presentation, .followed = &ground.player()},
              {.distance = distance - Mount::trail}, {0, 0, 640, 360}, frame);
    return paint(frame);
}

TEST_CASE("a wall that the camera all but touches reaches the edge of a wide picture") {
    const auto edgeOf = [](const std::string& keys) {
        const Course course = courseOf(R"([{"length": 2000)" + keys + "}]");
        Frame frame;
        return photograph(ProvingGround(course).world, 500, frame, {1280, 360}).at(0, 100);
    };
    // Its wall is 0.3 m to the left.
    CHECK(edgeOf(R"(, "buildings": [{"at": 500, "offset": -2.3, "width": 4, "length": 40}])") !=
          edgeOf(""));
}

TEST_CASE("the camera falls in behind a car that shaves a building, and keeps its distance") {
    // The wall is 4 m to the right, and the car passes 0.2 m outside it.
    const Course course = courseOf(
        R"([{"length": 2000, "buildings": [{"at": 1000, "offset": 0, "width": 8, "length": 40}]}])");
    ProvingGround ground(course);
    ground.place(900, 4.2 + ground.world.spec.width / 2, 54);
    Presentation presentation(ground.world);
    ground.run(2.5, flatOut, [&] {
        presentation.step(ground.world);
        REQUIRE(ground.player().pose.distance - presentation.mount(0, 0, {}).distance > 7.3);
    });
    CHECK(ground.player().pose.distance > 1030);
}

TEST_CASE("a bridge's planks give way to a pattern that is too long to strobe") {
    const Course course =
        courseOf(R"([{"length": 2000, "bridges": [{"at": 1000, "width": 12, "length": 100}]}])");
    ProvingGround ground(course);
    const Presentation presentation(ground.world);
    const auto repeatsAfter = [&](double metres, double speed) {
        ground.place(990, 0, speed);
        const Canvas first = chase(ground, presentation, 990);
        const Canvas second = chase(ground, presentation, 990 + metres);
        return std::ranges::all_of(std::views::iota(280, 360), [&](int row) {
            const Box dot{200, row, 201, row + 1};
            return std::abs(brightness(first, dot) - brightness(second, dot)) < 3;
        });
    };
    CHECK(repeatsAfter(1.6, 5));
    // At 60 frames a second these are the steps of 48 and 96 m/s.
    CHECK_FALSE(repeatsAfter(0.8, 48));
    CHECK_FALSE(repeatsAfter(1.6, 96));
}

TEST_CASE("a car keeps its shadow as it passes the camera") {
    ProvingGround ground(straight());
    const Presentation presentation(ground.world);
    const Canvas empty = chase(ground, presentation, 1000);
    Car& rival = ground.car(ground.addRival(900, 1, 0));
    const auto pixelsChangedAt = [&](double depth) {
        rival.pose = rival.before = {1000 - Mount::trail + depth, -2.5};
        const Canvas seen = chase(ground, presentation, 1000);
        return static_cast<double>(
            std::ranges::count_if(std::views::zip(empty.pixels(), seen.pixels()),
                                  [](const auto& pair) { return get<0>(pair) != get<1>(pair); }));
    };
    for (int step = 0; step < 8; ++step) {
        const double depth = 2.75 + 0.25 * step;
        CHECK(pixelsChangedAt(depth - 0.002) > 0.98 * pixelsChangedAt(depth + 0.002));
    }
}

TEST_CASE("a car that is put back on the road fades in") {
    ProvingGround ground(straight());
    Presentation presentation(ground.world);
    const auto redness = [&] {
        const Canvas canvas = chase(ground, presentation, 1000);
        return std::ranges::max(std::views::iota(240, 300) | std::views::transform([&](int row) {
                                    const Pixel pixel = canvas.at(316, row);
                                    return static_cast<int>(pixel >> 16U & 0xffU) -
                                           static_cast<int>(pixel & 0xffU);
                                }));
    };
    const int solid = redness();
    ground.world.events = {{EventKind::Restart, 0}};
    presentation.step(ground.world);
    CHECK(redness() < 10);
    ground.world.tick += toTicks(0.15);
    CHECK(redness() > 30);
    CHECK(redness() < solid - 30);
    ground.world.tick += toTicks(0.2);
    CHECK(redness() == solid);
}

TEST_CASE("a car close behind stays solid as it hops, and is seen through only if it is tall") {
    ProvingGround ground(straight());
    const Presentation presentation(ground.world);
    Car& rival = ground.car(ground.addRival(996, 1, 0));
    // Whatever is solid looks the same with the player's car behind it and without.
    const auto pixelsHidden = [&](const Looks& looks) {
        const auto withPlayerAt = [&](double offset) {
            ground.player().pose.offset = ground.player().before.offset = offset;
            return chase(ground, presentation, 1000, looks);
        };
        const Canvas without = withPlayerAt(40);
        const Canvas with = withPlayerAt(0);
        return std::ranges::count_if(std::views::iota(255, 305), [&](int row) {
            return with.at(320, row) == without.at(320, row);
        });
    };
    rival.pose.height = rival.before.height = 0.3;
    CHECK(pixelsHidden(meadowLooks()) > 10);

    Looks tall = meadowLooks();
    for (Part& part : tall.car.parts) {
        part.reach.y += 1;
    }
    CHECK(pixelsHidden(tall) < 3);
}

TEST_CASE("a car that oil turns in one tick is shown to swing round") {
    ProvingGround ground(straight());
    Presentation presentation(ground.world);
    ground.player().pose.facing = 0.3;
    presentation.step(ground.world);
    const double now = toSeconds(ground.world.tick);
    CHECK(presentation.yawToCome(0, now - tickSeconds / 2) == doctest::Approx(0.15));
    CHECK(presentation.yawToCome(0, now) == doctest::Approx(0.3));
    CHECK(presentation.yawToCome(0, now + 0.06) == doctest::Approx(0.15));
    CHECK(presentation.yawToCome(0, now + 0.2) == 0);
    CHECK(presentation.yawToCome(1, now) == 0);
}

TEST_CASE("a car that flies between the camera and the player's is not in the way") {
    ProvingGround ground(straight());
    const Presentation presentation(ground.world);
    const auto look = [&] {
        return brightness(chase(ground, presentation, 1000), {300, 100, 340, 150});
    };
    const double clear = look();
    Car& rival = ground.world.cars[ground.addRival(996, 1, 0)];
    rival.pose.height = 2.6;
    rival.before = rival.pose;
    CHECK(look() == clear);
    rival.pose.distance = rival.before.distance = 1004;
    CHECK(look() < 0.9 * clear);
}

TEST_CASE("a building that the car has backed against does not hide it") {
    const auto lookWith = [](const std::string& objects) {
        const VenuePtr venue =
            venueOf(courseOf(R"([{"length": 2000, "objects": [)" + objects + "]}]"));
        ProvingGround ground(venue->course);
        return brightness(chase(ground, Presentation(ground.world), 1000, venue->looks),
                          {290, 260, 350, 320});
    };
    // A solid barn would change it by about 90.
    CHECK(std::abs(lookWith(R"({"object": "barn", "offset": 0, "at": 997.2})") - lookWith("")) <
          25);
}

TEST_CASE("a shaken camera goes on from where it was a tick ago") {
    ProvingGround ground(straight());
    CameraRig rig(ground.player());
    rig.shake(0.4);
    double moved = 0;
    for (int tick = 0; tick < 10; ++tick, ++ground.world.tick) {
        const double before = rig.mount(0, {}).height;
        rig.follow(ground.world, ground.player());
        CHECK(rig.mount(1, {}).height == doctest::Approx(before));
        moved += std::abs(rig.mount(0, {}).height - before);
    }
    CHECK(moved > 0.1);
}

TEST_CASE("a car that has only just reached a ramp is still level") {
    ProvingGround ground(straight());
    const Presentation presentation(ground.world);
    ground.place(1000, 0, 50);
    const Canvas level = chase(ground, presentation, 1000);
    ground.player().rise = 12;
    CHECK(chase(ground, presentation, 1000) == level);
}

} // namespace
} // namespace scanline::test
