// The subcommands that write and compare frames.
#include "commands.hpp"

#include "scanline/content/dump_diff.hpp"
#include "scanline/content/png.hpp"

#include <fmt/format.h>

#include <unistd.h>

#include <iostream>

namespace scanline {
namespace {

constexpr Size sheetCellSize{480, 270};

/// Calls `dumpOne` with each index, under a progress bar if there is a terminal to show one.
template <typename DumpOne>
void dumpEach(const Options& options, std::size_t frames, DumpOne dumpOne) {
    constexpr std::size_t barWidth = 40;
    const DumpForm filed = options.sheet ? DumpForm::Sheet : DumpForm::Files;
    Dumper dumper({options.out, options.size.value_or(options.sheet ? sheetCellSize : usualSize),
                   frames, options.raw ? DumpForm::Raw : filed, options.inspection},
                  std::cout);
    const bool showing = frames > 1 && isatty(STDERR_FILENO) != 0;
    for (std::size_t index = 0; index < frames; ++index) {
        dumpOne(dumper, index);
        if (showing) {
            std::cerr << fmt::format("[{:<{}}] {} of {}{}",
                                     std::string(barWidth * (index + 1) / frames, '#'), barWidth,
                                     index + 1, frames, index + 1 < frames ? '\r' : '\n');
        }
    }
    dumper.finish();
}

} // namespace

ExitStatus dump(const Options& options) {
    if (options.raw && isatty(STDOUT_FILENO) != 0) {
        throw std::runtime_error(
            "raw frames are not for a terminal; pipe them to a program or a file");
    }
    ArtStore art;
    const auto course = [&] {
        return options.recording ? readRecording(*options.recording).course
                                 : loadCourse(options.circuit, options.choice());
    };
    if (const auto& ticks = options.ticks) {
        const Tick last = (*ticks)[ticks->count() - 1];
        Playback playback = openPlayback(options, art, last, last);
        dumpEach(options, ticks->count(), [&](Dumper& dumper, std::size_t index) {
            playback.seek((*ticks)[index]);
            dumper.dumpTick(playback.session(), options.fraction);
        });
    } else if (const auto& places = options.places) {
        const VenuePtr venue = openVenue(
            options.raceGiven || options.recording ? course() : asItsAuthorMeant(course()), art);
        dumpEach(options, places->count(), [&](Dumper& dumper, std::size_t index) {
            dumper.dumpPlace(*venue, (*places)[index]);
        });
    } else if (const auto& screen = options.screen) {
        const Course shown = course();
        dumpEach(options, 1,
                 [&](Dumper& dumper, std::size_t) { dumper.dumpScreen(shown, *screen); });
    }
    return ExitStatus::Done;
}

ExitStatus diff(const Options& options) {
    const auto [framesAlike, difference] = compareDumps(options.files[0], options.files[1]);
    if (!difference) {
        printResult(
            fmt::format("no difference in {} frame{}", framesAlike, framesAlike == 1 ? "" : "s"));
        return ExitStatus::Done;
    }
    const std::string file =
        options.out.empty() ? fmt::format("diff-{}.png", difference->frame) : options.out;
    printResult(fmt::format("{} is the first that differs\n{}", difference->frame,
                            difference->report.substr(0, difference->report.size() - 1)));
    if (difference->picture) {
        writePng(file, *difference->picture);
        printResult("  picture: " + file);
    }
    return options.exitCode ? ExitStatus::Failed : ExitStatus::Done;
}

} // namespace scanline
