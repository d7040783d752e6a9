#include "lap_timer.hpp"
#include "scanline/content/png.hpp"
#include "scanline/content/race_kinds.hpp"
#include "scanline/platform/bare_window.hpp"

#include <fmt/core.h>

#include <list>

namespace scanline {
namespace {

/// As asked for; and for `--compare`, with twice the threads, twice the width and height, and two
/// players.
std::vector<Options> trialsFor(const Options& options) {
    std::vector trials{options};
    if (options.compare) {
        const Size size = options.size.value_or(benchSize);
        if (2 * std::max(size.width, size.height) > largestSide) {
            throw std::runtime_error(fmt::format(
                "--compare doubles the size, so its sides may be {} at most", largestSide / 2));
        }
        trials.emplace_back(options).threads *= 2;
        trials.emplace_back(options).size = Size{2 * size.width, 2 * size.height};
        if (options.players < findRaceKind(options.race).seats) {
            trials.emplace_back(options).players = mostPlayers;
        }
    }
    return trials;
}

/// The trials take turns, so that a change in the machine's pace falls on them all.
void timeLaps(const std::string& circuit, const Options& options,
              std::vector<BenchResult>& results) {
    ArtStore art;
    std::list<LapTimer> timers;
    for (const Options& trial : trialsFor(options)) {
        timers.emplace_back(circuit, trial, art);
    }
    while (!std::ranges::all_of(timers, &LapTimer::done)) {
        std::ranges::for_each(timers, &LapTimer::timeStretch);
    }
    std::ranges::transform(timers, std::back_inserter(results), &LapTimer::result);
}

double timeBareWindow(Size size) {
    const Canvas canvas(size);
    BareWindow window(size);
    Timings showings;
    for (int burst = 0; burst < 10; ++burst) {
        showings.timeBurst([&] { window.show(canvas); });
    }
    return showings.quantile(0.5);
}

void printTimes(const BenchResult& result) {
    printResult(fmt::format("{}, {}, {} player(s), {}x{}, {} thread(s), {} vectors, {} frames",
                            result.circuit, result.race, result.players, result.size.width,
                            result.size.height, result.threads, vectorPath(), result.frames));
    printResult(fmt::format("median  {:7.3f} ms  {:.1f} copies of the canvas", result.medianMs,
                            result.medianMs / result.copyMs));
    printResult(fmt::format("99%     {:7.3f} ms  {:.2f} medians", result.p99Ms,
                            result.p99Ms / result.medianMs));
    printResult(fmt::format("busiest {:7.3f} ms", result.busiestMs));
    printResult(fmt::format("copy    {:7.3f} ms", result.copyMs));
    printResult(fmt::format("memory  {:7.1f} MiB, and {} frames took any more from the heap",
                            result.residentMib, result.allocatingFrames));
    if (result.showMs && result.bareMs) {
        printResult(fmt::format("showing {:7.3f} ms  of each frame", *result.showMs));
        printResult(fmt::format("bare    {:7.3f} ms  a frame is {:.2f} times this", *result.bareMs,
                                result.medianMs / *result.bareMs));
    }
}

} // namespace

ExitStatus bench(const Options& options) {
    std::vector<BenchResult> results;
    for (const std::string& circuit :
         options.allCircuits ? shippedFor(options.race) : std::vector{options.circuit}) {
        timeLaps(circuit, options, results);
    }
    std::vector<Figure> figures = options.tools ? timeTools() : std::vector<Figure>();
    if (options.window) {
        // After the laps, so that its memory is not counted as the game's.
        for (BenchResult& result : results) {
            result.bareMs = timeBareWindow(result.size);
        }
        figures.append_range(timeLaunches());
    }
    if (options.json) {
        printResult(benchJson(results, figures));
        return ExitStatus::Done;
    }
    std::ranges::for_each(results, printTimes);
    for (const Figure& figure : figures) {
        printResult(fmt::format("{:<44}{:9.1f} {}", figure.name, figure.value, figure.unit));
    }
    return ExitStatus::Done;
}

} // namespace scanline
