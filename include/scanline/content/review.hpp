// Finds what plays badly in a valid circuit.
#pragma once

#include "scanline/content/art.hpp"

namespace scanline {

struct Warning {
    Origin origin = 0;
    std::string message;
};

/// What can be told from the road alone, and so at once.
std::vector<Warning> reviewRoad(const Course& course);

/// Finds letters of the circuit's name and boards that the type lacks. It has all of ASCII, and
/// is loaded only if there are others.
std::vector<Warning> reviewLettering(const Course& course, ArtStore& art);

/// Has the expert drive the first lap of the Course's race.
std::vector<Warning> reviewByDriving(const Course& course);

/// As diagnostics, in the order of the file, each ending in a line break.
std::string describeWarnings(const Course& course, std::vector<Warning> warnings);

} // namespace scanline
