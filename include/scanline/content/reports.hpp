// The JSON that the commands print and dump.
#pragma once

#include "scanline/content/course.hpp"
#include "scanline/view/frame.hpp"

namespace scanline {

/// One line, without its line break.
std::string resultLine(const Course& course, std::string_view driver, std::uint64_t seed,
                       const Race& race);

/// `mode` is the name of the GameMode state. With no race, the frame is of an empty road.
std::string frameJson(const Frame& frame, const Race* race, std::string_view mode);

struct BenchResult {
    std::string circuit;
    std::string race;
    Size size;
    int threads = 1;
    std::size_t frames = 0;
    double medianMs = 0;
    double p99Ms = 0;
    double copyMs = 0;
    std::optional<double> bareMs{};
};

std::string benchJson(std::span<const BenchResult> results);

} // namespace scanline
