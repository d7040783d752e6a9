#include "scanline/view/presentation.hpp"
#include "support/proving_ground.hpp"
#include "support/rally_ground.hpp"

#include <doctest/doctest.h>

#include <ranges>

namespace scanline::test {
namespace {

TEST_CASE(
    "the camera moves close rather than enter the building that the car has just gone round") {
    RallyGround ground(R"("buildings": [{"at": 1000}])");
    ground.place(0, 1010, 0, 0);
    Presentation presentation(ground.world);
    ground.run(0.1, {}, [&] { presentation.step(ground.world); });
    const double close = presentation.mount(0, 0, {}).distance;
    CHECK(close > 1006);
    CHECK(close < 1007);
    ground.run(2, flatOut, [&] { presentation.step(ground.world); });
    CHECK(ground.player().pose.distance - presentation.mount(0, 0, {}).distance ==
          doctest::Approx(7.4));
}

TEST_CASE("the camera draws in by degrees as a slow car drops behind a building") {
    RallyGround ground(R"("buildings": [{"at": 1000, "length": 40, "height": 4}])");
    ground.place(0, 1010, 0, 0).pose.height = 4;
    Presentation presentation(ground.world);
    ground.run(1, {}, [&] { presentation.step(ground.world); });
    double closest = unlimited;
    ground.run(4, {}, [&] {
        ground.player().speed = 5;
        presentation.step(ground.world);
        const double distance = presentation.mount(0, 0, {}).distance;
        REQUIRE(distance - presentation.mount(0, 1, {}).distance < 0.5);
        closest = std::min(closest, ground.player().pose.distance - distance);
    });
    CHECK(closest < 5);
}

TEST_CASE("however a gem level is driven, the camera is never in a wall, a roof or the ground") {
    int close = 0;
    const std::vector<std::string> levels = shippedLevels("gems");
    for (const auto& [level, seed] :
         std::views::cartesian_product(levels, std::views::iota(7U, 11U))) {
        const Course course = loadCourse(level, {"gems"});
        const Road& road = *course.road;
        Race race = course.startRace(1);
        Presentation presentation(race.world());
        Random random(seed);
        Controls controls = flatOut;
        while (!race.over()) {
            controls.steer = race.world().tick % 40 == 0
                                 ? static_cast<std::int8_t>(random.between(-100, 100))
                                 : controls.steer;
            race.step({&controls, 1});
            presentation.step(race.world());
            const Mount mount = presentation.mount(0, 0, {});
            const Slice& slice = road.at(mount.distance);
            const bool clear =
                mount.height >
                    road.terrain().floorAt(mount.distance, mount.offset, unlimited).height &&
                (!slice.tunnel || (mount.height < slice.roof &&
                                   std::abs(mount.offset) < slice.halfWidth + layout::tunnelWall));
            REQUIRE_MESSAGE(clear, level, " at tick ", race.world().tick);
            close += race.world().cars.front().pose.distance - mount.distance < 7 ? 1 : 0;
        }
    }
    CHECK(close > 0);
}

} // namespace
} // namespace scanline::test
