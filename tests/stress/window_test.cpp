// Random keys, clicks, resizes, focus changes and full-screen toggles, in the real window.
#include "scanline/core/random.hpp"
#include "support/desktop.hpp"
#include "support/stress.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace scanline::test {
namespace {

/// As arguments of xdotool, which has found the window.
std::string anyDeed(Random& random) {
    constexpr auto keys = std::to_array<std::string_view>(
        {"Up",    "Down",   "Down", "Left", "Right",  "Return", "Return", "Return", "Escape", "Tab",
         "space", "Delete", "F1",   "F9",   "ctrl+z", "ctrl+s", "comma",  "1",      "4",      "6",
         "b",     "f",      "g",    "i",    "o",      "r",      "t",      "v"});
    constexpr auto sizes =
        std::to_array<std::string_view>({"1 1", "2 400", "700 1", "41 23", "640 360", "333 555"});
    const double luck = random.unit();
    if (luck < 0.7) {
        return fmt::format("key {}", keys.at(random.below(keys.size())));
    }
    if (luck < 0.8) {
        return fmt::format("windowsize %1 {}", sizes.at(random.below(sizes.size())));
    }
    if (luck < 0.95) {
        const std::array numbers{random.below(640), random.below(360), 1 + random.below(5)};
        return fmt::format("mousemove {} {} click {}", numbers[0], numbers[1], numbers[2]);
    }
    return "windowunmap %1 sleep 0.05 windowmap %1 sleep 0.05 windowfocus %1";
}

TEST_CASE_FIXTURE(
    ManagedDesktop,
    "the real window stands up to random keys, resizes, focus changes and full screen") {
    Random random(1982);
    shell.require("scanline new mine.json && scanline simulate --race battle --players 2 --ticks "
                  "900 --record r.sgr");
    for (const std::string command :
         {"", "studio mine.json --size 640x360", "debug --recording r.sgr --size 640x360"}) {
        // It is opened again whenever it quits, until it is told to stop or ends badly.
        shell.require("rm -f failed");
        const Process game = shell.start(fmt::format(
            R"(sh -c 'trap "kill \$!; exit" TERM; while scanline {} 2>>errors & wait $!; do :; done; echo $? >failed')",
            command));
        focusGame();
        // Each burst that is lost with its window is made up for, within reason.
        const int wanted = shortOrLong(3, 120);
        int delivered = 0;
        for (int burst = 0; delivered < wanted; ++burst) {
            REQUIRE(burst < 10 + 2 * wanted);
            std::string deeds;
            for (int deed = 0; deed < 12; ++deed) {
                deeds += anyDeed(random) + " sleep 0.03 ";
            }
            // The window may go at any moment, and xdotool then fails.
            const Outcome sent = shell.run("timeout 20 xdotool search --sync --onlyvisible --name "
                                           "'^Scanline GP$' windowmove %1 0 0 windowfocus %1 " +
                                           deeds + (burst % 3 == 1 ? "key F11 sleep 0.3" : ""));
            delivered += sent.status == 0 ? 1 : 0;
        }
        // A game that has not frozen answers F11.
        CHECK(eventually([this] {
            focusGame();
            const bool before = isFullScreen();
            std::ignore = shell.run("xdotool key F11 sleep 0.5");
            return isFullScreen() != before;
        }));
        const std::string errors = shell.read("errors");
        CHECK_MESSAGE(!std::filesystem::exists(shell / "failed"), command, ": ", errors);
    }
}

} // namespace
} // namespace scanline::test
