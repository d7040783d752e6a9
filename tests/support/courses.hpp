// Circuits and races for tests to run on.
#pragma once

#include "scanline/content/course.hpp"

#include <string>

namespace scanline::test {

/// A Grand Prix on a circuit given as JSON.
Course courseOf(const std::string& json);

/// What reading that JSON says is wrong with it, or nothing.
std::string faultOf(const std::string& json);

const Course& lakeside();

/// Six level kilometres with no bend.
const Course& straight();

/// Drives a race to its end with a reference driver.
Race raceToEnd(const Course& course, const std::string& driver, std::uint64_t seed);

} // namespace scanline::test
