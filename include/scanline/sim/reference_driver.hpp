// A stand-in for a person at the keyboard, by which the game's difficulty is measured.
//
// It sees only what the screen shows, presses only on/off keys, makes mistakes, and its keys
// arrive a reaction time after what caused them.
#pragma once

#include "scanline/sim/hazards.hpp"

#include "scanline/core/room.hpp"
#include "scanline/sim/rules.hpp"
#include <string>
#include <vector>

namespace scanline {

struct DriverSkill {
    std::string name;
    bool steers = true;   ///< without this it only holds the throttle down
    double reaction = 0;  ///< seconds from seeing to pressing
    double tap = 0;       ///< seconds for which keys stay as they are, at least
    double nerve = 1;     ///< share of the advised speed that it takes bends at
    double braking = 0;   ///< the deceleration that it counts on
    double foresight = 0; ///< seconds of traffic that it plans for
    double margin = 0;    ///< metres that it tries to leave beside other cars

    double speedError = 0;  ///< how far it misjudges a bend's speed, as a share
    double placeError = 0;  ///< how far it misjudges its place across the road, in metres
    double lapses = 0;      ///< times a minute that its attention wanders
    double lapseLength = 0; ///< seconds for which its keys then stay as they were
};

class ReferenceDriver {
public:
    ReferenceDriver(DriverSkill skill, CarId car, std::uint64_t seed);

    /// The keys held for the next tick. Call it once a tick. With the rules it sees their lures.
    Controls drive(const World& world, const Rules* rules = nullptr);

private:
    /// Where it reckons its car will be when the keys chosen now arrive.
    struct Forecast {
        double distance;
        double offset;
        double speed;
        double speedAcross;
        double wheel;
    };

    Controls decide(const World& world, const Rules* rules);
    [[nodiscard]] Forecast forecast(const World& world) const;
    [[nodiscard]] double bendLimit(const World& world, const Forecast& self, double view) const;
    [[nodiscard]] double trafficLimit(const World& world, const Forecast& self,
                                      const Hazards& hazards) const;
    [[nodiscard]] double costOfLine(const World& world, const Forecast& self,
                                    const Hazards& hazards, double line) const;
    [[nodiscard]] double pullOfLures(const Forecast& self, double line) const;
    [[nodiscard]] bool wantsTurbo(const Forecast& self, double limit) const;
    void chooseLine(const World& world, const Forecast& self, const Hazards& hazards);
    [[nodiscard]] int chooseSteering(const World& world, const Forecast& self) const;

    /// Metres to a hazard at the moment that a Forecast is for.
    [[nodiscard]] double gapThen(const Hazard& hazard, const Forecast& self) const;

    DriverSkill skill_;
    CarId car_;
    Random random_;
    std::uint64_t errorSeed_;
    std::vector<Controls> pending_; ///< a ring of keys on their way to the car
    std::size_t next_ = 0;
    std::vector<Lure> lures_ = withRoomFor<Lure>(256);
    Controls chosen_{};
    Tick ticksToDecision_ = 0;
    double line_ = 0; ///< the offset that it is making for
};

/// Metres of road that a car's driver can see, before a crest, a bend or the haze takes it.
double viewDistance(const Road& road, double distance);

} // namespace scanline
