#include "support/rally_ground.hpp"

#include "support/proving_ground.hpp"

#include <doctest/doctest.h>

namespace scanline::test {

RallyGround::RallyGround(const std::string& keys, const std::string& rally, const Terms& terms)
    : course(buildCourse(
          {"test.json", R"({"theme": {"scatter": [], "adverts": [], "banners": []}, "rally": {)" +
                            rally + R"(}, "segments": [{"length": 4000, )" + keys + "}]}"},
          {"gems"})),
      world(course.road, course.car.spec, 1), rules(dynamic_cast<const GemRally&>(*course.rules)) {
    rules.agree(terms);
    rules.setUp(world);
    world.tick = greenTick + toTicks(5);
    place(0, 900, 0, world.spec.topSpeed);
}

Car& RallyGround::place(CarId id, double distance, double offset, double speed) {
    Car& car = world.cars.at(id);
    car.pose = car.before = {distance, offset};
    car.speed = speed;
    return car;
}

void RallyGround::run(double seconds, Controls controls, const std::function<void()>& watch) {
    for (Tick tick = 0; tick < toTicks(seconds); ++tick) {
        step(world, rules, {&controls, 1});
        history.append_range(world.events);
        if (watch) {
            watch();
        }
    }
}

void RallyGround::runUntil(const std::function<bool()>& holds) {
    for (Tick tick = 0; tick < toTicks(60) && !holds(); ++tick) {
        run(tickSeconds, flatOut);
    }
    REQUIRE(holds());
}

int RallyGround::count(EventKind kind, CarId car) const {
    return static_cast<int>(std::ranges::count_if(
        history, [&](const Event& event) { return event.kind == kind && event.car == car; }));
}

int RallyGround::heard(std::string_view start) const {
    return static_cast<int>(std::ranges::count_if(
        history, [start](const Event& event) { return event.sound.starts_with(start); }));
}

} // namespace scanline::test
