// Reads one segment of a circuit.
#pragma once

#include "readers.hpp"

namespace scanline {

constexpr std::size_t mostSegments = 20'000;
constexpr std::size_t mostObjects = 500'000;
constexpr double longestLap = 500'000; ///< metres
/// Towards the limits, a patch, bridge or building counts once for each so many metres of it.
constexpr double featureStride = 20;
constexpr Range varietyRange{0, 0.8};

/// In the order of Wall.
constexpr auto wallNames = std::to_array<std::string_view>({"none", "rail", "concrete", "rock"});

Surface readSurface(const Value& value);

/// The keys that a circuit may give for all its segments, and each segment for itself.
void readCrossSection(Fields& fields, Segment& segment);

/// What is left out stays as in `usual`. A faulty length reads as 0, so that nothing more is said
/// of what depends on it.
Segment readSegment(Fields& fields, const Segment& usual, const ObjectNames& objects);

/// How many objects, spills, features and gems it can place.
double countObjects(const Segment& segment);

} // namespace scanline
