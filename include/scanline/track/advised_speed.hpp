// How fast a road can be taken. These figures belong to the road and to no car, so tuning a car
// changes no circuit's par lap.
#pragma once

#include "scanline/track/profile.hpp"

#include <span>

namespace scanline {

constexpr double fullSpeed = 87.5; ///< metres per second

/// The speed at which a steady bend is comfortable.
double bendSpeed(double curvature);

/// Whether a bend needs the brake, and so a warning.
bool isSharp(double curvature);

/// Gives each slice its bend speed, lowered where a slower slice must be braked for.
void adviseSpeeds(std::span<Slice> slices, double sliceLength);

/// Seconds for a lap at the advised speeds, with the time that it takes to regain them.
double timeFlyingLap(std::span<const Slice> slices, double sliceLength);

} // namespace scanline
