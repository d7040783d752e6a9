// A Gem Rally that a test may arrange as it likes, with the lights already green.
#pragma once

#include "scanline/content/course.hpp"
#include "scanline/rules/gems/gem_rally.hpp"
#include <functional>

namespace scanline::test {

class RallyGround {
public:
    /// `keys` are those of a straight of 4,000 m, and `rally` those of the level. The player is
    /// 900 m along it at top speed, and any police are far behind.
    explicit RallyGround(const std::string& keys, const std::string& rally = R"("police": 0)",
                         const Terms& terms = {});

    Car& player() { return world.cars.front(); }
    Car& place(CarId id, double distance, double offset, double speed);
    /// Calls `watch` after each tick.
    void run(double seconds, Controls controls, const std::function<void()>& watch = {});
    /// Holds the throttle until something is true, which it must be within a minute.
    void runUntil(const std::function<bool()>& holds);

    [[nodiscard]] Standing standing() const { return rules.standing(world, 0); }
    [[nodiscard]] int count(EventKind kind, CarId car = 0) const;
    [[nodiscard]] int heard(std::string_view start) const;

    Course course;
    World world;
    GemRally rules;
    std::vector<Event> history;
};

} // namespace scanline::test
