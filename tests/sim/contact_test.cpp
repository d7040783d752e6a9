#include "scanline/track/layout.hpp"
#include "support/property.hpp"
#include "support/proving_ground.hpp"

#include <cmath>

namespace scanline::test {
namespace {

const Course& tunnel() {
    static const Course course =
        courseOf(R"([{"length": 1200}, {"length": 2000, "tunnel": true}])");
    return course;
}

Controls anyKeys() {
    return {static_cast<std::int8_t>(100 * anyBetween(-1, 1)),
            static_cast<std::int8_t>(100 * anyBetween(0, 1)),
            static_cast<std::int8_t>(anyBetween(0, 3) == 0 ? 100 : 0)};
}

TEST_CASE("whatever the keys, cars never overlap each other or a tunnel's wall") {
    checkProperty(40, [] {
        ProvingGround ground(tunnel());
        ground.place(anyBetween(1100, 1160), anyBetween(-14, 14), anyBetween(0, 87));
        for (int rival = 0; rival < 9; ++rival) {
            ground.addRival(1170 + 7 * rival, anyBetween(0, 2), anyBetween(0, 60));
        }
        for (int press = 0; press < 10; ++press) {
            ground.run(0.5, anyKeys(), [&ground] {
                RC_ASSERT(!anyCarsOverlap(ground.world));
                for (const Car& car : ground.world.cars) {
                    RC_ASSERT(car.pose.distance < 1200 || std::abs(car.pose.offset) + 1 <= 8.4);
                }
            });
        }
    });
}

TEST_CASE("at full speed a car cannot pass through one that stands, even on the start line") {
    for (const double place : {1100.0, 6001.0}) {
        ProvingGround ground(straight());
        const CarId rival = ground.addRival(place, 1, 0);
        ground.place(place - 20, 0, 87);
        ground.run(0.5, flatOut, [&] {
            CHECK(ground.player().pose.distance < ground.car(rival).pose.distance - 4.5);
        });
    }
}

TEST_CASE("a long scrape along a wall is one touch, and costs speed") {
    ProvingGround ground(tunnel());
    ground.place(1400, 6, 70);
    ground.run(2, {.steer = 60, .throttle = Controls::full});
    CHECK(ground.count(EventKind::Touch) == 1);
    CHECK(ground.player().speed < 60);
}

TEST_CASE("a car that scrapes along a wall is led into the tunnel at its end") {
    const Course course =
        courseOf(R"([{"length": 1200, "walls": "rock"}, {"length": 2000, "tunnel": true}])");
    ProvingGround ground(course);
    ground.place(1170, 7.7, 60);
    ground.run(1, {.steer = 40, .throttle = Controls::full});
    CHECK_FALSE(ground.player().wrecked());
    CHECK(ground.player().pose.distance > 1200);
}

TEST_CASE("a car that pushes in vain against the scenery is put back on the road") {
    ProvingGround ground(tunnel());
    ground.place(1197, 24, 0);
    ground.run(5, flatOut);
    CHECK(std::abs(ground.player().pose.offset) < 6.6);
    CHECK(ground.player().speed > 10);
}

TEST_CASE("so is one whose driver keeps lifting off") {
    ProvingGround ground(tunnel());
    ground.place(1197, 24, 0);
    for (int push = 0; push < 3; ++push) {
        ground.run(0.5, flatOut);
        ground.run(0.7, {});
    }
    CHECK(std::abs(ground.player().pose.offset) < 6.6);
}

TEST_CASE("a car that creeps along a clear road is left where it is") {
    ProvingGround ground(straight());
    ground.place(1000, 1, 0);
    for (int tap = 0; tap < 30; ++tap) {
        ground.run(0.15, flatOut);
        ground.run(1.8, {});
    }
    REQUIRE(ground.player().pose.distance > 1030);
    CHECK(ground.player().pose.offset == 1);
}

TEST_CASE("a shore's rail leads a car into a tunnel, and not into its portal") {
    ProvingGround ground(
        courseOf(R"([{"length": 1100, "water": "left"}, {"length": 900, "tunnel": true}])"));
    ground.place(1050, -9.7, 40);
    ground.run(3, flatOut, [&ground] { REQUIRE(ground.player().speed > 10); });
    CHECK(ground.player().pose.distance > 1110);
}

} // namespace
} // namespace scanline::test
