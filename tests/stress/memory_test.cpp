#include "support/player.hpp"
#include "support/stress.hpp"

#include <doctest/doctest.h>

#ifdef SCANLINE_SANITIZED
#include <sanitizer/allocator_interface.h>
#else
#include <malloc.h>
#endif

namespace scanline::test {
namespace {

double heapMib() {
#ifdef SCANLINE_SANITIZED
    const std::size_t bytes = __sanitizer_get_current_allocated_bytes();
#else
    const std::size_t bytes = mallinfo2().uordblks + mallinfo2().hblkhd;
#endif
    return static_cast<double>(bytes) / mebibyte;
}

TEST_CASE_FIXTURE(Player, "race after race leaves memory flat") {
    // Each takes a minute: a Grand Prix, a time trial, a battle and a Gem Rally in turn.
    const auto playRound = [this] {
        for (int kind = 0; kind < 4; ++kind) {
            for (int step = 0; step < kind; ++step) {
                tap(Key::Down);
            }
            tap({Key::Enter, Key::Enter});
            buttons.handle(KeyEvent{Key::Up, true});
            wait(60);
            std::ignore = look({160, 90});
            buttons.handle(KeyEvent{Key::Up, false});
            tap({Key::Escape, Key::Down, Key::Down, Key::Down, Key::Enter});
            REQUIRE(mode() == Mode::Title);
        }
        std::ignore = game->saves.finish();
        return heapMib();
    };
    launch();
    const double first = playRound();
    double last = first;
    for (int round = 0; round < shortOrLong(1, 15); ++round) {
        last = playRound();
    }
    MESSAGE("heap: ", first, " MiB, and then ", last);
    CHECK(first > 10);
    CHECK(last < first + 0.25);
}

} // namespace
} // namespace scanline::test
