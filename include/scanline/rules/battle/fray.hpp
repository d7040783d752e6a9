// The state of a battle beside its World, and what acts on the two together.
#pragma once

#include "scanline/core/few.hpp"
#include "scanline/rules/battle/fighter.hpp"
#include "scanline/sim/world.hpp"

namespace scanline {

struct TakenPickup {
    std::int64_t index = 0;
    Tick back = 0;
};

struct Fray {
    std::shared_ptr<const BattleTuning> tuning;
    std::array<Fighter, fieldSize> fighters{};
    std::vector<Shot> shots{};
    std::vector<Burst> bursts{};
    std::vector<TakenPickup> taken{};
    /// From the leader: those that have finished, those that are running, and the wrecks.
    [[nodiscard]] std::array<CarId, fieldSize> order() const;
    /// From 1.
    [[nodiscard]] int positionOf(CarId car) const;
    /// Rivals come strongest first, so a second player takes the place of the weakest.
    [[nodiscard]] const auto& rivalOf(const World& world, CarId car) const {
        return tuning->rivals.at(car - world.players.size());
    }
};

// damage.cpp

/// `by` is the car itself where no other is to blame.
void harm(Fray& fray, World& world, Car& car, double damage, CarId by);
void throwUp(Fray& fray, Car& car, const Shot& shot);
/// Gives each of the tick's contacts its outcome.
void judgeCrashes(Fray& fray, World& world);
/// Sets each car's power and looks from its energy, lands those in the air, and leaks oil.
void updateCondition(Fray& fray, World& world);

// armoury.cpp

struct Pickup {
    std::int64_t index = 0;
    Pose pose{};
    Weapon weapon{};
};

using Pickups = Few<Pickup, 12>;

/// The first of those that are there to be taken between two distances.
Pickups pickupsBetween(const Fray& fray, const World& world, double from, double to);
/// Hands out pickups, and fires what the cars' controls ask for.
void workWeapons(Fray& fray, World& world);

// shots.cpp

/// Whether it is a wreck, or the mines that are stuck to it will make it one.
bool isDoomed(const Fray& fray, CarId car);
/// The nearest car ahead of a homing shot that it may strike. `skip` counts on through those beyond
/// it.
std::optional<CarId> chooseTarget(const Fray& fray, const World& world, const Shot& shot,
                                  std::size_t skip = 0);
void moveShots(Fray& fray, World& world);

// rival.cpp

/// Sets the controls of all cars but the players'.
void driveRivals(Fray& fray, World& world);
std::string_view nameOf(Tactic tactic);

} // namespace scanline
