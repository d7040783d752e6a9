// The whole simulated state of a race, less its rules. Copying it is rewinding.
#pragma once

#include "scanline/core/random.hpp"
#include "scanline/sim/car.hpp"
#include "scanline/sim/car_spec.hpp"
#include "scanline/sim/event.hpp"
#include "scanline/track/road.hpp"

#include <memory>
#include <vector>

namespace scanline {

struct OilPool {
    static constexpr double halfLength = 3.4;
    static constexpr double halfWidth = 1.7;

    double distance = 0;
    double offset = 0;
    Tick spilt = 0;
};

/// What is kept of a player's race, whatever its kind.
struct PlayerLog {
    std::vector<Tick> lapTicks{};
    Tick lapStart = 0;
    int crashes = 0;
};

constexpr int startingLights = 3;
constexpr Tick ticksPerLight = 100;
constexpr Tick greenTick = (startingLights + 1) * ticksPerLight - ticksPerLight / 2;

struct World {
    World(std::shared_ptr<const Road> circuit, const CarSpec& carSpec, std::uint64_t seed);

    std::shared_ptr<const Road> road;
    CarSpec spec;
    Random random;
    Tick tick = 0;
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
};

/// How many red lights are on.
int lightsLit(Tick tick);

/// Players must be added before any other car.
Car& addPlayer(World& world, double distance, double offset);
Car& addComputerCar(World& world, double distance, double offset, const ComputerDriver& driver);

/// Null if the car has left the race.
Car* findCar(World& world, CarId id);
const Car* findCar(const World& world, CarId id);

void hashWorld(const World& world, Hasher& hasher);

} // namespace scanline
