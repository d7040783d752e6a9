// The one model of how a car moves, for players and computer drivers alike.
#pragma once

#include "scanline/sim/car.hpp"
#include "scanline/sim/car_spec.hpp"
#include "scanline/sim/world.hpp"
#include "scanline/track/profile.hpp"

namespace scanline {

/// Moves a car on by one tick under its controls.
void drive(Car& car, const World& world);

/// How a car of some agility steers.
CarSpec sharpened(CarSpec spec, double agility);

/// Where the steering wheel is `seconds` later, while `steer` is asked for.
double turnWheel(const CarSpec& spec, double wheel, double steer, double seconds);

/// How fast full lock carries a car across a straight road.
double steeringAuthority(const CarSpec& spec, double speed);

/// Seconds by which travel trails the wheel.
double steeringLag(const CarSpec& spec, double speed);

/// How fast a bend carries an unsteered car towards its outside: positive in a right-hander.
double bendDrift(const CarSpec& spec, double speed, double curvature);

/// What a car stands on, other than the road itself.
struct Footing {
    Surface surface = Surface::Tarmac;
    double share = 0; ///< of its width
    bool kerb = false;
    double overEdge = 0; ///< metres of its width that are off the road, where no ground is laid

    /// The share that is on something softer than tarmac.
    [[nodiscard]] double soft() const { return surface < Surface::Tarmac ? share : 0; }
};

Footing footingOf(const Car& car, const World& world);

/// The weight on a car's tyres, as a share of its own: less over a crest, more in a dip.
double tyreLoad(const Car& car, const Profile& road);

/// How much harder than the advised speeds allow for the cars can corner, in this weather.
double corneringOf(const World& world);

/// The share of full lock that takes a car `aside` metres across a bend, at no more than
/// `crossingSpeed`.
double steeringFor(const CarSpec& spec, const Car& car, double aside, double crossingSpeed,
                   double curvature);

} // namespace scanline
