// A car in road coordinates.
#pragma once

#include "scanline/sim/controls.hpp"
#include "scanline/sim/time.hpp"

#include <cstdint>
#include <optional>

namespace scanline {

/// Never reused within a race. The players' cars come first, from 0.
using CarId = std::uint32_t;

struct Pose {
    double distance = 0; ///< of its middle from the start line; never wrapped
    double offset = 0;   ///< right of the centre of the road
    double facing = 0;   ///< radians right of the road's direction
    double height = 0;   ///< above the road
    double flip = 0;     ///< radians, nose up, in a stunt
    double spin = 0;     ///< the same to the right
};

constexpr Pose mix(const Pose& from, const Pose& to, double share) {
    return {mix(from.distance, to.distance, share), mix(from.offset, to.offset, share),
            mix(from.facing, to.facing, share),     mix(from.height, to.height, share),
            mix(from.flip, to.flip, share),         mix(from.spin, to.spin, share)};
}

struct ComputerDriver {
    double pace = 1;     ///< share of the advised speed that it aims for
    double weaving = 0;  ///< needless changes of lane per second
    double courtesy = 3; ///< seconds of room left to a faster car behind, when changing lane
    double line = 0;     ///< the offset that it is at or making for
    double stance = 0;   ///< where it sits in its lane, from -1 for the left to 1
};

enum class Paint : std::uint8_t { Player, Rival, Golden, Police };

/// A hulk has stopped for good, and is still in the way.
enum class Harm : std::uint8_t { None, Smoking, Burning, Hulk };

struct Car {
    CarId id = 0;
    Paint paint = Paint::Rival;
    Pose pose{};
    Pose before{};     ///< a tick ago
    double speed = 0;  ///< along `travel`; negative in reverse
    double travel = 0; ///< radians right of the road's direction
    double wheel = 0;  ///< steering, from -1 to 1
    double skid = 0;   ///< 0 while the tyres hold, up to 1
    double tow = 0;    ///< 0 in clean air, up to 1 in a slipstream
    int gear = 1;
    double power = 1;   ///< scales its top speed and acceleration
    double agility = 1; ///< scales its steering and grip
    double rise = 0;    ///< metres per second, upwards
    bool airborne = false;
    bool sunk = false; ///< it is wrecked in a pit
    Harm harm = Harm::None;
    Controls controls{};

    // Counted down to zero.
    Tick wreckTicks = 0; ///< until an exploded car may restart
    Tick slickTicks = 0; ///< of oil on the tyres
    Tick wetTicks = 0;   ///< of skating on a puddle
    Tick shoveTicks = 0; ///< in which a car hit from behind is not to blame for what it hits
    Tick touchTicks = 0; ///< in which further touches belong to the last one

    // Counted up.
    Tick reverseTicks = 0; ///< of holding the brake at rest
    Tick strandedTicks = 0;
    Tick vainTicks = 0; ///< of throttle, since it last got well clear of `vainFrom`
    double vainFrom = 0;

    int laps = 0; ///< completed
    std::optional<ComputerDriver> driver{};

    /// A wrecked car is in pieces, or has sunk: nothing can hit it.
    [[nodiscard]] bool wrecked() const { return wreckTicks > 0; }

    [[nodiscard]] bool hulk() const { return harm == Harm::Hulk; }
    [[nodiscard]] double speedAlong() const { return speed * cosine(travel); }
    [[nodiscard]] double speedAcross() const { return speed * sine(travel); }
};

} // namespace scanline
