// A battle that a test may arrange as it likes, with the weapons live and the rivals coasting.
#pragma once

#include "scanline/content/course.hpp"
#include "scanline/rules/battle/battle.hpp"

#include <functional>

namespace scanline::test {

BattleTuning shippedBattleTuning();

class Arena {
public:
    /// The player is 1,000 m along a walled straight, and the rivals are parked far behind.
    explicit Arena(const BattleTuning& tuning = shippedBattleTuning());

    Car& place(CarId id, double distance, double offset = 0, double speed = 0);
    /// Fires a weapon from a car at once.
    void fire(Weapon weapon, CarId id = 0);
    /// Calls `watch` after each tick.
    void run(double seconds, Controls controls = {}, const std::function<void()>& watch = {});

    Car& car(CarId id) { return *findCar(world, id); }
    Fighter& fighter(CarId id) { return battle.fray().fighters.at(id); }
    double lost(CarId id) { return 2 * battle.fray().tuning->barEnergy - fighter(id).energy; }
    [[nodiscard]] const WeaponSpec& spec(Weapon weapon) const {
        return (*battle.fray().tuning)[weapon];
    }

    World world;
    Battle battle;
    std::vector<Event> history;
};

} // namespace scanline::test
