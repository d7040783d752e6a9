// A World that a test may arrange as it likes, with the lights already green.
#pragma once

#include "support/courses.hpp"

#include <functional>

namespace scanline::test {

constexpr Controls flatOut{.throttle = Controls::full};
constexpr Controls fullBrake{.brake = Controls::full};

enum class Judging : std::uint8_t {
    None,   ///< no traffic comes and nothing explodes
    ByRules ///< those of the course
};

class ProvingGround {
public:
    /// The player is alone, at rest in the middle of the road, 1,000 m along it.
    explicit ProvingGround(const Course& course, Judging judging = Judging::None);

    Car& player() { return world.cars.front(); }
    void place(double distance, double offset, double speed);
    /// A computer car that means to keep its speed. Returns its id.
    CarId addRival(double distance, int lane, double speed);
    Car& car(CarId id) { return *findCar(world, id); }

    /// Calls `watch` after each tick.
    void run(double seconds, Controls controls, const std::function<void()>& watch = {});
    /// How often something has happened to the player.
    [[nodiscard]] int count(EventKind kind) const;

    World world;
    std::unique_ptr<Rules> rules;

private:
    std::vector<Event> history_;
};

/// Whether the hit boxes of any two cars overlap.
bool anyCarsOverlap(const World& world);

} // namespace scanline::test
