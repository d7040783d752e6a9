// Times a launch to its first frame, against that of a window with nothing in it.
#include "commands.hpp"
#include "timings.hpp"

#include "scanline/platform/bare_window.hpp"

#include <cstdio>
#include <fmt/format.h>
#include <unistd.h>

namespace scanline {
namespace {

/// Until the line that the program prints on its first frame.
void timeLaunch(std::string_view what, Timings& timings) {
    const std::string command = fmt::format("exec /proc/{}/exe first-frame {}", getpid(), what);
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> program(nullptr, pclose);
    timings.time([&] {
        // NOLINTNEXTLINE(bugprone-command-processor): nothing in it comes from the user
        program.reset(popen(command.c_str(), "r"));
        if (!program || std::fgetc(program.get()) == EOF) {
            throw std::runtime_error("the launch that was to be timed has failed");
        }
    });
}

} // namespace

ExitStatus showFirstFrame(const Options& options) {
    if (options.listing != "empty") {
        return openTitle(options);
    }
    BareWindow window(usualSize);
    window.showNothing();
    printResult("shown");
    return ExitStatus::Done;
}

std::vector<Figure> timeLaunches() {
    Timings empty;
    Timings title;
    for (int run = 0; run < 7; ++run) {
        timeLaunch("empty", empty);
        timeLaunch("title", title);
    }
    return {{"launching an empty window", empty.quantile(0.5), "ms"},
            {"launching to the title screen", title.quantile(0.5), "ms"}};
}

} // namespace scanline
