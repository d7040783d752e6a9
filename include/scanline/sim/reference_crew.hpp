// A reference driver for each player of a race.
#pragma once

#include "scanline/sim/race.hpp"
#include "scanline/sim/reference_driver.hpp"
#include <vector>

namespace scanline {

class ReferenceCrew {
public:
    ReferenceCrew(const Race& race, const DriverSkill& skill, std::uint64_t seed) {
        for (CarId player = 0; player < race.world().players.size(); ++player) {
            drivers_.emplace_back(skill, player, seed);
        }
    }

    /// The keys held for the next tick. Call it once a tick.
    PlayerControls drive(const Race& race) {
        PlayerControls controls{};
        for (std::size_t player = 0; player < drivers_.size(); ++player) {
            controls.at(player) = drivers_[player].drive(race.world(), &race.rules());
        }
        return controls;
    }

private:
    std::vector<ReferenceDriver> drivers_;
};

/// Has reference drivers drive until the race is over or `isEnough(race)`.
template <typename Test>
void driveUntil(Race& race, const DriverSkill& skill, std::uint64_t seed, Test isEnough) {
    for (ReferenceCrew crew(race, skill, seed); !race.over() && !isEnough(race);) {
        race.step(crew.drive(race));
    }
}

inline void driveToEnd(Race& race, const DriverSkill& skill, std::uint64_t seed) {
    driveUntil(race, skill, seed, [](const Race&) { return false; });
}

} // namespace scanline
