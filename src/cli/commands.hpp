// The subcommands. Each throws on faulty input or a failed write.
#pragma once

#include "scanline/cli/options.hpp"
#include "scanline/debug/playback.hpp"

namespace scanline {

constexpr Size usualSize{1280, 720};
constexpr std::uint64_t usualSeed = 1;

ExitStatus openTitle(const Options& options);
ExitStatus play(const Options& options);
ExitStatus debug(const Options& options);
ExitStatus replay(const Options& options);
ExitStatus studio(const Options& options);

ExitStatus list(const Options& options);
ExitStatus simulate(const Options& options);
ExitStatus verifyRecording(const Options& options);
ExitStatus dump(const Options& options);
ExitStatus diff(const Options& options);

ExitStatus check(const Options& options);
ExitStatus map(const Options& options);
ExitStatus writeNew(const Options& options);

ExitStatus bench(const Options& options);
/// The figures of `bench --tools`.
std::vector<Figure> timeTools();
/// Those of `bench --window`. It launches this program again, with `showFirstFrame` to run.
std::vector<Figure> timeLaunches();
ExitStatus showFirstFrame(const Options& options);

/// The recording that the options name, or else their driver's race as far as `lastTick`.
/// Throws if it ends before `wantedTick`.
Playback openPlayback(const Options& options, ArtStore& art, Tick wantedTick, Tick lastTick);

/// Prints a line on standard output, or throws.
void printResult(std::string_view line);
/// Prints a line on standard error.
void printRemark(std::string_view line);
/// Says so if no kind of race was asked for, and the circuit was made for another than the usual.
void remarkOnKind(const Course& course, const Options& options);

} // namespace scanline
