// The whole simulated state of a race, less its rules. Copying it is rewinding.
#pragma once

#include "scanline/core/random.hpp"
#include "scanline/sim/car.hpp"
#include "scanline/sim/car_spec.hpp"
#include "scanline/sim/event.hpp"
#include "scanline/track/road.hpp"

#include "scanline/core/room.hpp"
#include "scanline/sim/ghost.hpp"
#include <memory>
#include <span>
#include <vector>

namespace scanline {

/// Oil that an explosion left.
struct OilPool : Spill {
    Tick spilt = 0;
};

/// The player's best so far. It changes what is shown, and never how the race goes.
struct ToBeat {
    std::int64_t score = 0;
    std::shared_ptr<const Ghost> ghost{};
};

/// What is kept of a player's race, whatever its kind.
struct PlayerLog {
    std::vector<Tick> lapTicks = withRoomFor<Tick>(256);
    Tick lapStart = 0;
    int crashes = 0;
    bool done = false; ///< their race is over, and their car pulls up by itself

    /// 0 before the first lap is done.
    [[nodiscard]] Tick bestLap() const { return lapTicks.empty() ? 0 : std::ranges::min(lapTicks); }
};

/// What contact takes from a car's speed before the rules judge it.
struct ContactLosses {
    double touch = 0;      ///< share of it, once for each new contact
    double wall = 0;       ///< for each unit of speed that goes into a wall
    double scrape = 0;     ///< share of it per second, along a wall
    double bounce = 0.3;   ///< share of their closing speed with which two cars part
    double parting = 1;    ///< the least metres per second, across the road
    double rebound = 0.25; ///< share of its closing speed with which a car comes off a wall
    double recoil = 0;     ///< the same, head on
    double blow = 0;       ///< share of it, for the hardest hit on a wall from the side
};

/// From 0 for a brush to 1 for a hard hit. That must cost more than the braking which would have
/// avoided it, or the quickest way round a walled bend is to bounce off it.
constexpr double hardnessOf(double closingSpeed) {
    return progress(closingSpeed, 4, 12);
}

constexpr int startingLights = 3;
constexpr Tick ticksPerLight = 100;
constexpr Tick greenTick = (startingLights + 1) * ticksPerLight - ticksPerLight / 2;

struct World {
    World(std::shared_ptr<const Road> circuit, const CarSpec& carSpec, std::uint64_t seed);

    std::shared_ptr<const Road> road;
    CarSpec spec;
    Random random;
    ToBeat toBeat;
    std::size_t seats = 1; ///< how many players the rules are to put on the grid

    Tick tick = 0;
    Weather weather;
    ContactLosses losses{.touch = 0.07, .wall = 1.4, .scrape = 0.9, .blow = 0.65};
    bool armed = false; ///< whether the cars' weapons are live
    CarId nextCarId = 0;
    std::vector<Car> cars; ///< in order of id
    std::vector<PlayerLog> players;
    std::vector<OilPool> oil;

    // Of the last tick only.
    std::vector<Contact> contacts;
    std::vector<Event> events;

    /// Indices of `cars` in their order round the lap. Only a cache: it is sorted before each use.
    std::vector<std::size_t> runningOrder;

    [[nodiscard]] bool started() const { return tick >= greenTick; }
    [[nodiscard]] bool isPlayer(const Car& car) const { return car.id < players.size(); }
    [[nodiscard]] std::span<const Car> playerCars() const {
        return std::span(cars).first(players.size());
    }
};

/// How many red lights are on.
int lightsLit(Tick tick);

/// Whether a race of so many laps, with no clock of its own, has taken five times its par.
bool isOverdue(const World& world, int laps);

/// Calls `visit(spill, gap)` for the oil and puddles whose middles are within a range of gaps from
/// a place.
template <typename Visit>
void visitSpills(const World& world, double here, double leastGap, double mostGap, Visit visit) {
    for (const OilPool& pool : world.oil) {
        if (const double gap = world.road->gap(here, pool.distance);
            gap > leastGap && gap < mostGap) {
            visit(pool, gap);
        }
    }
    world.road->visitSpills(here + leastGap, here + mostGap,
                            [&](const Spill& spill, double at) { visit(spill, at - here); });
}

/// Players must be added before any other car.
Car& addPlayer(World& world, double distance, double offset);
/// One that the rules drive.
Car& addCar(World& world, double distance, double offset);
Car& addComputerCar(World& world, double distance, double offset, const ComputerDriver& driver);

void endRaceOf(World& world, CarId player, bool prize);

/// Null if the car has left the race.
Car* findCar(World& world, CarId id);
const Car* findCar(const World& world, CarId id);

void hashWorld(const World& world, Hasher& hasher);

} // namespace scanline
