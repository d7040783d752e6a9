// What a battle keeps of each car, and of each shot.
#pragma once

#include "scanline/rules/battle/tuning.hpp"
#include "scanline/sim/car.hpp"

#include <bitset>

namespace scanline {

enum class Tactic : std::uint8_t { Race, Pass, Attack, Ram, Block, Collect, Dodge, Flee, Weave };

/// Something on the road, as a rival sees it.
struct Sighting {
    CarId car = 0;
    double gap = 0; ///< metres ahead
    double offset = 0;
};

/// The nearest of each, if any is near enough to matter.
struct Facts {
    std::optional<Sighting> ahead{};
    std::optional<Sighting> behind{};
    std::optional<Sighting> beside{};
    std::optional<Sighting> danger{}; ///< a wreck, an obstacle or oil in its path
    std::optional<Sighting> pickup{};
    bool underFire = false;
};

/// A rival gathers facts, decides at intervals, and carries out its tactic for a limited time.
struct Mind {
    Facts facts{};
    Tactic tactic = Tactic::Race;
    std::string_view reason{};
    Tick until = 0;
    double side = 1;  ///< which way it passes, flees or weaves
    double line = 0;  ///< the offset that it is making for
    Tick armedAt = 0; ///< it uses no weapon before this
    Tick salvoEnd = 0;
};

/// What a car that has been thrown into the air owes as it lands.
struct Throw {
    double damage = 0;
    double slow = 0; ///< a share of its speed
    CarId by = 0;
};

/// A car's id is its place among the Fighters.
struct Fighter {
    std::int64_t score = 0; ///< only a player's is shown
    double energy = 0;
    int bullets = 0;
    std::optional<Weapon> held{};
    std::bitset<upgradeStep> upgrades{};

    Tick gunReady = 0;
    Tick nitroUntil = 0;
    Tick stalledUntil = 0;
    Tick lastShot = -ticksPerSecond * 60;
    Tick lastHit = -ticksPerSecond * 60;
    Tick lastCrash = -ticksPerSecond * 60;
    std::optional<Throw> thrown{};

    double distance = 0; ///< how far it has come, kept once it has left the road
    std::optional<Tick> finished{};
    Mind mind{};

    [[nodiscard]] bool destroyed() const { return energy <= 0; }
    /// Only such a car can fire, be harmed or gain a place.
    [[nodiscard]] bool racing() const { return !destroyed() && !finished; }
    /// The stronger form of a weapon, if it has that.
    [[nodiscard]] Weapon formOf(Weapon weapon) const {
        const auto index = static_cast<std::size_t>(weapon);
        return index < upgradeStep && upgrades[index] ? static_cast<Weapon>(index + upgradeStep)
                                                      : weapon;
    }
};

struct Shot {
    Weapon weapon{};
    CarId owner = 0;
    Pose pose{};
    Pose before{};
    // Metres per second.
    double along = 0;
    double across = 0;
    double rise = 0;
    Tick born = 0;
    Tick ends = 0;
    std::optional<CarId> target{};
    bool planted = false; ///< stuck to its target, or open on the road
    bool turned = false;  ///< by a hammer, against the car that fired it
    std::bitset<fieldSize> struck{};
    double length = 0; ///< of a beam, as far as what stops it
};

/// The burst where a shot ended. It is only for show.
struct Burst {
    Pose pose{};
    double size = 0;
    Tick born = 0;
    double along = 0; ///< metres per second: it keeps up with a car that was struck
};

} // namespace scanline
