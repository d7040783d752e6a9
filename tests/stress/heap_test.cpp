#include "cli/heap_count.hpp"
#include "support/courses.hpp"
#include "support/player.hpp"

#include <doctest/doctest.h>

namespace scanline::test {

#ifdef SCANLINE_SANITIZED
constexpr bool heapIsCounted = false; // AddressSanitizer has the heap to itself
#else
constexpr bool heapIsCounted = true;
#endif

TEST_CASE_FIXTURE(Player,
                  "the frames of a race that is being recorded take nothing from the heap") {
    for (const auto& [circuit, kind] : {std::pair{"lakeside", "grand-prix"},
                                        {"lakeside", "time-trial"},
                                        {"neon-city", "battle"},
                                        {"gem-city", "gems"}}) {
        const std::size_t atFirst = allocationsSoFar();
        launch(loadCourse(circuit, {.kind = kind}));
        Crew crew(2);
        Frame frame;
        frame.crew = &crew;
        Painter painter(crew);
        Canvas canvas({320, 180});
        const auto play = [&](int frames) {
            for (int count = 0; count < frames; ++count) {
                wait(0.1, 10);
                gameMode->draw(boxOf(canvas.size()), frame);
                painter.paint(frame.list.runs(), canvas);
            }
        };
        buttons.handle(KeyEvent{Key::Up, true});
        play(50);
        const std::size_t before = allocationsSoFar();
        play(150);
        const std::size_t after = allocationsSoFar();
        CHECK(mode() == Mode::Racing);
        CHECK((before > atFirst) == heapIsCounted);
        CHECK_MESSAGE(after == before, std::string(kind));
    }
}

} // namespace scanline::test
