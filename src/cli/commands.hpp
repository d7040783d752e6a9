// The subcommands. Each throws on faulty input or a failed write.
#pragma once

#include "scanline/cli/options.hpp"

namespace scanline {

constexpr Size usualSize{1280, 720};
constexpr std::uint64_t usualSeed = 1;

void openTitle(const Options& options);
void play(const Options& options);
void listCircuits(const Options& options);
void simulate(const Options& options);
void dump(const Options& options);
void bench(const Options& options);

/// Prints a line on standard output, or throws.
void printResult(std::string_view line);

} // namespace scanline
