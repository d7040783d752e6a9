// The police: each finds its way to the nearest player, and rams them towards a hazard.
#pragma once

#include "scanline/rules/gems/stunts.hpp"
#include <string_view>

namespace scanline {

enum class Duty : std::uint8_t { Chase, Ram, Rest, BackOut };

struct Officer {
    CarId car = 0;
    bool bold = false; ///< it seeks out ramps, and tries stunts
    /// The player whom it keeps to. With none, it goes after the nearest.
    std::optional<CarId> beat{};

    Duty duty = Duty::Chase;
    Tick until = 0; ///< when any duty but the chase ends
    CarId quarry = 0;
    double push = 1; ///< the way across the road in which it would send its quarry
    double line = 0;
    Tick stuckTicks = 0;
    Tick touchingUntil = 0;
    Stunts stunts{};

    /// Sets its car's controls and power.
    void drive(World& world, const GemTuning& tuning);
    /// It has hit a player, or been hit by one.
    void touch(const World& world);
    void rest(const World& world, double seconds);
    void hash(Hasher& hasher) const;
};

/// Metres behind a player from which a police car is out of their sight.
constexpr double rearSight = 45;

std::string_view nameOf(Duty duty);

} // namespace scanline
