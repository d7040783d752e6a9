// The JSON that the commands print and dump.
#pragma once

#include "scanline/content/course.hpp"
#include "scanline/view/frame.hpp"

namespace scanline {

/// One line, without its line break.
std::string resultLine(const Course& course, std::string_view driver, std::uint64_t seed,
                       const Race& race);

struct PixelReport {
    int x = 0;
    int y = 0;
    std::vector<std::size_t> draws{}; ///< the indices of those that change it, in order
    std::optional<Line> line{};
};

/// What a Frame does not know of itself.
struct FrameFacts {
    std::string_view mode; ///< the name of the GameMode state
    double lag = 0;
    CarId player = 0; ///< whose half of a split screen it describes
    std::optional<std::size_t> until{};
    std::optional<PixelReport> pixel{};
};

/// With no race, the frame is of an empty road.
std::string frameJson(const Frame& frame, const Race* race, const FrameFacts& facts);

/// One line, without its line break.
std::string pixelLine(const Frame& frame, const PixelReport& pixel, Tick tick);

struct BenchResult {
    std::string circuit;
    std::string race;
    std::size_t players = 1;
    Size size;
    int threads = 1;
    std::size_t frames = 0;
    double medianMs = 0;
    double p99Ms = 0;
    double busiestMs = 0; ///< of the frame with the most shapes
    double copyMs = 0;
    std::size_t allocatingFrames = 0; ///< in which anything was taken from the heap
    double residentMib = 0;           ///< the most that the process has had
    std::optional<double> showMs{};   ///< of a painted canvas, in the game's window
    std::optional<double> bareMs{};   ///< the same in a BareWindow
};

/// A measurement of something other than frames.
struct Figure {
    std::string name;
    double value = 0;
    std::string_view unit;
};

std::string benchJson(std::span<const BenchResult> results, std::span<const Figure> figures);

} // namespace scanline
