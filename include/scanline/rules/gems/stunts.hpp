// A rally car's turbo, and the flips and spins that earn more of it.
#pragma once

#include "scanline/rules/gems/tuning.hpp"
#include "scanline/sim/world.hpp"

namespace scanline {

enum class Trick : std::uint8_t { None, Flip, Spin };

/// The fire key burns the turbo on the ground. In the air a fresh press of it spins the car, and
/// one of the brake flips it.
struct Stunts {
    double charge = 0; ///< from 0 to 1
    bool burning = false;

    Trick trick = Trick::None;
    double turned = 0; ///< share of the current one
    int completed = 0; ///< in this flight
    Controls held{};   ///< a tick ago

    // The latest landing after a trick, for the HUD.
    std::optional<Tick> landedAt{};
    int landed = 0; ///< 0 for a flop

    void update(World& world, Car& car, const GemTuning& tuning);
    void hash(Hasher& hasher) const { hasher.add(charge, burning, trick, turned, completed); }

private:
    void tumble(World& world, Car& car, const GemTuning& tuning);
    void touchDown(World& world, Car& car, const GemTuning& tuning);
    void burn(World& world, const Car& car, const TurboTuning& turbo);
};

} // namespace scanline
