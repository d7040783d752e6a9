#include "scanline/sim/hazards.hpp"

#include "scanline/track/layout.hpp"

namespace scanline {

// The list is scanned thousands of times a second, so its unused part is left as it is.
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init)
Hazards::Hazards(const World& world, const Car& car, double behind, double ahead) {
    constexpr double driftSeconds = 0.6;
    const Road& road = *world.road;
    const double here = car.pose.distance;
    for (const Car& other : world.cars) {
        const double gap = road.gap(here, other.pose.distance);
        if (gap > -behind && gap < ahead && other.id != car.id && !other.wrecked()) {
            const double now = other.pose.offset;
            const double soon = now + other.speedAcross() * driftSeconds;
            add({gap, std::min(now, soon) - world.spec.width / 2,
                 std::max(now, soon) + world.spec.width / 2, other.speedAlong(),
                 other.driver ? HazardKind::Traffic : HazardKind::OtherCar});
        }
    }
    road.visitBlockers(here - world.spec.length, here + ahead,
                       [&](const Obstacle& obstacle, double at) {
                           add({at - here, obstacle.offset - obstacle.halfWidth,
                                obstacle.offset + obstacle.halfWidth, 0, HazardKind::Obstacle});
                       });
    visitSpills(world, here, -world.spec.length, ahead, [this](const Spill& spill, double gap) {
        add({gap, spill.offset - spill.halfWidth, spill.offset + spill.halfWidth, 0,
             HazardKind::Spill});
    });
}

void Hazards::add(const Hazard& hazard) {
    if (count_ < hazards_.size()) {
        hazards_[count_++] = hazard;
    }
}

double followingSpeed(double speedAhead, double room, double braking) {
    return speedAhead + (room > 0 ? std::sqrt(2 * braking * room) : std::max(room, -8.0));
}

bool isOutOfSight(const World& world, double distance) {
    // Cameras trail their cars, and things have length.
    constexpr double margin = 15;
    return std::ranges::all_of(world.playerCars(), [&](const Car& player) {
        return std::abs(world.road->gap(player.pose.distance, distance)) > sight + margin;
    });
}

} // namespace scanline
