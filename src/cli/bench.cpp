#include "commands.hpp"
#include "scanline/content/art.hpp"
#include "scanline/content/reports.hpp"
#include "scanline/platform/window.hpp"

#include <fmt/core.h>

#include "heap_count.hpp"
#include "scanline/sim/reference_crew.hpp"
#include "timings.hpp"
#include <chrono>
#include <cstring>
#include <sys/resource.h>

namespace scanline {
namespace {

constexpr Size benchSize{1920, 1080};
constexpr std::size_t mostFrames = 4000; // of a lap that takes longer, only the start is timed

// The yardsticks are timed in short bursts all through the lap, so that they meet the same
// conditions as the frames.
constexpr std::size_t framesPerBurst = 200;

double peakResidentMib() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

BenchResult timeLap(const std::string& circuit, const Options& options) {
    ArtStore art;
    const VenuePtr venue = openVenue(loadCourse(circuit, options.choice()), art);
    const std::uint64_t seed = options.seed.value_or(usualSeed);
    Session session(venue, {seed});
    ReferenceCrew crew(session.race(), loadDriver(defaultDriver), seed);
    Frame frame;
    Painter painter(options.threads);
    Canvas canvas(options.size.value_or(benchSize));
    Canvas spare(canvas.size());
    std::optional<Window> window;
    if (options.window) {
        window.emplace(canvas.size(), loadIcon(), Pacing::Unlimited);
    }
    const auto show = [&] {
        if (window) {
            while (window->poll()) {
            }
            window->show(canvas);
        }
    };

    const auto makeFrame = [&] {
        session.step({crew.drive(session.race())});
        session.step({crew.drive(session.race())});
        session.drawWithHud(0, boxOf(canvas.size()), frame);
        frame.list.finish();
        painter.paint(frame.list.shapes(), frame.list.runs(), canvas);
    };

    Timings frames;
    Timings copies;
    Timings showings;
    // The second lap is timed: it has more traffic, and weapons are live.
    while (session.player().laps == 0 && session.world().tick < 3 * Tick{mostFrames}) {
        session.step({crew.drive(session.race())});
    }
    makeFrame(); // the first one sets its lists up
    std::pair<std::size_t, double> busiest;
    std::size_t allocatingFrames = 0;
    for (const int lap = session.player().laps;
         session.player().laps == lap && frames.count() < mostFrames;) {
        const std::size_t allocations = allocationsSoFar();
        frames.time([&] {
            makeFrame();
            allocatingFrames += allocationsSoFar() != allocations ? 1U : 0U;
            show();
        });
        busiest = std::max(busiest, {frame.list.shapes().shapes().size(), frames.latest()});
        if (frames.count() % framesPerBurst == 1) {
            copies.timeBurst([&] {
                std::memcpy(spare.pixels().data(), canvas.pixels().data(),
                            canvas.pixels().size_bytes());
            });
            showings.timeBurst(show);
        }
    }
    return {.circuit = venue->course.label,
            .race = options.race,
            .players = options.players,
            .size = canvas.size(),
            .threads = options.threads,
            .frames = frames.count(),
            .medianMs = frames.quantile(0.5),
            .p99Ms = frames.quantile(0.99),
            .busiestMs = busiest.second,
            .copyMs = copies.quantile(0.5),
            .allocatingFrames = allocatingFrames,
            .residentMib = peakResidentMib(),
            .bareMs = window ? std::optional(showings.quantile(0.5)) : std::nullopt};
}

void printTimes(const BenchResult& result) {
    printResult(fmt::format("{}, {}, {}x{}, {} thread(s), {} vectors, {} frames", result.circuit,
                            result.race, result.size.width, result.size.height, result.threads,
                            vectorPath(), result.frames));
    printResult(fmt::format("median  {:7.3f} ms  {:.1f} copies of the canvas", result.medianMs,
                            result.medianMs / result.copyMs));
    printResult(fmt::format("99%     {:7.3f} ms  {:.2f} medians", result.p99Ms,
                            result.p99Ms / result.medianMs));
    printResult(fmt::format("busiest {:7.3f} ms", result.busiestMs));
    printResult(fmt::format("copy     {:7.3f} ms", result.copyMs));
    printResult(fmt::format("memory  {:7.1f} MiB, and {} frames took any more from the heap",
                            result.residentMib, result.allocatingFrames));
    if (result.bareMs) {
        printResult(fmt::format("showing {:7.3f} ms  a frame is {:.2f} times this", *result.bareMs,
                                result.medianMs / *result.bareMs));
    }
}

} // namespace

ExitStatus bench(const Options& options) {
    std::vector<BenchResult> results;
    for (const std::string& circuit :
         options.allCircuits ? shippedFor(options.race) : std::vector{options.circuit}) {
        results.push_back(timeLap(circuit, options));
    }
    std::vector<Figure> figures = options.tools ? timeTools() : std::vector<Figure>();
    if (options.window) {
        std::ranges::copy(timeLaunches(), std::back_inserter(figures));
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
