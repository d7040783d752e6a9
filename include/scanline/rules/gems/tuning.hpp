// The numbers of a Gem Rally: its cars, its gems, its stunts and its enemies.
#pragma once

#include "scanline/sim/car_spec.hpp"
#include "scanline/track/feature.hpp"
#include <array>
#include <cstdint>

namespace scanline {

struct TurboTuning {
    double power = 1;
    double seconds = 0;  ///< for which a full charge burns
    double recharge = 0; ///< seconds from empty to full
    double stunt = 0;    ///< share of a charge that a landed stunt earns
};

/// Powers are multiples of the player's.
struct PoliceTuning {
    double agility = 1;
    double unseenPower = 1;
    double seenPower = 1;
    double contactPower = 1;
    double rest = 0; ///< seconds, at least, for which they hang back after a ram
};

struct GemTuning {
    // As multiples of the car's own.
    double speed = 1;
    double acceleration = 1;
    double steering = 1;
    double vergeDrag = 1;

    std::array<std::int64_t, gemNames.size()> worth{};
    std::int64_t everyGemPoints = 0;
    std::int64_t speedPoints = 0; ///< on top, if that takes the level's time; double in half of it
    double extraSeconds = 0;      ///< for each gem, once the level is passed

    // For a circuit that does not say.
    double metresPerSecond = 0; ///< of the lap, for each second on the clock
    double passShare = 0;       ///< of the worth of all the gems

    double stuntSeconds = 0;
    TurboTuning turbo{};
    PoliceTuning police{};
    double bombInterval = 0; ///< seconds
    double bombReach = 0;    ///< metres

    [[nodiscard]] std::int64_t worthOf(GemKind kind) const {
        return worth.at(static_cast<std::size_t>(kind));
    }

    /// A racing car made slower and nimbler.
    [[nodiscard]] CarSpec rallyCar(CarSpec spec) const {
        spec.topSpeed *= speed;
        spec.acceleration *= acceleration;
        spec.lock *= steering;
        spec.grip *= steering;
        spec.grassDrag *= vergeDrag;
        return spec;
    }
};

} // namespace scanline
