// All that a player, a computer driver or a recording can do to a car.
#pragma once

#include <cstdint>

namespace scanline {

/// Whole numbers, so that a recording holds them exactly. A key gives `full`.
struct Controls {
    static constexpr std::int8_t full = 100;

    std::int8_t steer = 0; ///< positive to the right
    std::int8_t throttle = 0;
    std::int8_t brake = 0;
    std::int8_t gear = 0; ///< 0 leaves it to the automatic box
    bool fire = false;
    bool use = false; ///< whatever the car has picked up

    bool operator==(const Controls&) const = default;
};

constexpr double shareOf(std::int8_t control) {
    return control * (1.0 / Controls::full);
}

constexpr Controls keyControls(bool throttle, bool brake, bool left, bool right) {
    const auto level = [](bool held) {
        return held ? Controls::full : std::int8_t{0};
    };
    return {static_cast<std::int8_t>(level(right) - level(left)), level(throttle), level(brake)};
}

} // namespace scanline
