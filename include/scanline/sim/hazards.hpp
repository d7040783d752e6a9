// What a driver has to steer round or brake for.
#pragma once

#include "scanline/sim/world.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace scanline {

enum class HazardKind : std::uint8_t { Traffic, OtherCar, Obstacle, Spill };

struct Hazard {
    double gap;  ///< metres ahead, from middle to middle
    double left; ///< the offsets that it takes up, and soon will at the rate that it is drifting
    double right;
    double speed;
    HazardKind kind;

    [[nodiscard]] bool crosses(double offset, double halfWidth) const {
        return left < offset + halfWidth && right > offset - halfWidth;
    }
};

/// The hazards round one car. They are only what an onlooker could see: no driver's intentions.
class Hazards {
public:
    Hazards(const World& world, const Car& car, double behind, double ahead);

    [[nodiscard]] std::span<const Hazard> all() const { return {hazards_.data(), count_}; }

private:
    void add(const Hazard& hazard);

    std::array<Hazard, 96> hazards_;
    std::size_t count_ = 0;
};

/// The highest speed from which `braking` slows a car to `speedAhead` within `room` metres.
/// With less room than none it is slower than that, and so wins the room back.
double followingSpeed(double speedAhead, double room, double braking);

/// Whether no player could see a place, looking either way.
bool isOutOfSight(const World& world, double distance);

} // namespace scanline
