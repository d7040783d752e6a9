// All that a player, a computer driver or a recording can do to a car.
#pragma once

#include <algorithm>
#include <array>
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

constexpr std::size_t mostPlayers = 2;
using PlayerControls = std::array<Controls, mostPlayers>;

constexpr double shareOf(std::int8_t control) {
    return control * (1.0 / Controls::full);
}

/// For a computer driver: a share of full lock, and the metres per second that it wants to gain.
constexpr Controls computerControls(double steer, double shortfall) {
    const auto level = [](double share, double least) {
        return static_cast<std::int8_t>(std::clamp(share, least, 1.0) * Controls::full);
    };
    return {level(steer, -1), level(shortfall, 0), level(-(shortfall + 0.5) / 2, 0)};
}

constexpr Controls keyControls(bool throttle, bool brake, bool left, bool right) {
    const auto level = [](bool held) {
        return held ? Controls::full : std::int8_t{0};
    };
    return {static_cast<std::int8_t>(level(right) - level(left)), level(throttle), level(brake)};
}

} // namespace scanline
