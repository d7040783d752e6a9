#include "scanline/rules/gems/bomber.hpp"

#include "scanline/sim/flight.hpp"

namespace scanline {
namespace {

constexpr Tick waveLength = toTicks(26);
constexpr Tick calmLength = toTicks(12); // at the start of each
constexpr double bomberLead = 24;        // metres
constexpr double bomberHeight = 8.5;
constexpr double bomberDrift = 5; // metres per second across
constexpr double bombFall = 1.3;  // seconds
constexpr double bombGravity = 2 * bomberHeight / square(bombFall);
constexpr double blastRise = 10;
constexpr double blastKeeps = 0.55; // share of speed

} // namespace

void Bomber::update(World& world, const Car& quarry, const GemTuning& tuning) {
    const Road& road = *world.road;
    const double here = quarry.pose.distance;
    const bool wanted = world.tick % waveLength > calmLength && !world.players[quarry.id].done &&
                        std::ranges::none_of(std::array{0, 30, 60, 90, 120}, [&](int ahead) {
                            return road.at(here + ahead).tunnel;
                        });
    presence = approach(presence, wanted ? 1 : 0, tickSeconds);
    const double away = square(1 - presence);
    before = pose;
    pose = {here + bomberLead + 20 * away,
            approach(pose.offset, quarry.pose.offset, bomberDrift * tickSeconds), 0,
            bomberHeight + 30 * away};

    if (presence == 1 && !bomb && world.tick >= nextDrop && !quarry.wrecked()) {
        nextDrop = world.tick + toTicks(tuning.bombInterval);
        drop(world, quarry);
    }
    if (bomb) {
        bomb->before = bomb->pose;
        bomb->rise -= bombGravity * tickSeconds;
        bomb->pose.distance += bomb->along * tickSeconds;
        bomb->pose.height += bomb->rise * tickSeconds;
        if (bomb->pose.height <= 0) {
            explode(world, bomb->target, tuning.bombReach);
            bomb.reset();
        }
    }
}

/// It aims just ahead of where the quarry will be, if that holds its line and its speed.
void Bomber::drop(World& world, const Car& quarry) {
    const Pose target{quarry.pose.distance + quarry.speedAlong() * bombFall + world.spec.length / 2,
                      pose.offset};
    if (const Floor floor =
            world.road->terrain().floorAt(target.distance, target.offset, unlimited);
        floor.height > 0 && floor.slope == 0) {
        return; // it spares the buildings
    }
    bomb = Bomb{pose, pose, target, (target.distance - pose.distance) / bombFall};
    world.events.push_back({EventKind::Effect, quarry.id, 0.6, "bomb-drop"});
}

void Bomber::explode(World& world, const Pose& place, double reach) {
    burst = place;
    burstAt = world.tick;
    CarId nearest = 0;
    double leastRange = unlimited;
    for (Car& car : world.cars) {
        const double aside = car.pose.offset - place.offset;
        // The blast reaches further along the road than across it, as a car is longer than wide.
        const double range =
            std::sqrt(square(world.road->gap(place.distance, car.pose.distance) / 2) +
                      square(aside) + square(car.pose.height));
        nearest = range < leastRange ? car.id : nearest;
        leastRange = std::min(leastRange, range);
        if (range < reach && !car.wrecked()) {
            car.speed *= blastKeeps;
            car.travel = signOf(aside) * 0.15;
            toss(car, blastRise);
            world.events.push_back({EventKind::Blast, car.id, 0.5});
        }
    }
    world.events.push_back({EventKind::Effect, nearest, 0.9, "bomb-hit"});
}

void Bomber::hash(Hasher& hasher) const {
    hasher.add(pose.offset, presence, nextDrop, bomb ? bomb->pose.height : 0.0);
}

} // namespace scanline
