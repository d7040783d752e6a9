// The one loop, and the subcommands that run it.
#include "commands.hpp"
#include "scanline/content/art.hpp"
#include "scanline/game_mode/game_mode.hpp"
#include "scanline/platform/speakers.hpp"
#include "scanline/platform/window.hpp"

#include <chrono>
#include <random>
#include <utility>

namespace scanline {
namespace {

using Clock = std::chrono::steady_clock;

/// Returns false once the window has been closed.
bool takeEvents(Window& window, Buttons& buttons) {
    while (const std::optional<InputEvent> event = window.poll()) {
        if (std::holds_alternative<CloseRequested>(*event)) {
            return false;
        }
        const auto* key = std::get_if<KeyEvent>(&*event);
        if (key != nullptr && key->key == Key::F11 && key->pressed) {
            window.toggleFullScreen();
            buttons.handle(FocusLost{}); // the old window's keys will never be released
        } else {
            buttons.handle(*event);
        }
    }
    return true;
}

void runLoop(Window& window, GameMode& gameMode) {
    std::optional<Speakers> speakers;
    if (hasAudioDevice()) {
        speakers.emplace(loadMixer());
    }
    Buttons buttons;
    Frame frame;
    Painter painter;
    Canvas canvas;
    for (auto last = Clock::now(); !gameMode.game().quit && takeEvents(window, buttons);) {
        const auto now = Clock::now();
        gameMode.advance(std::chrono::duration<double>(now - std::exchange(last, now)).count(),
                         buttons);
        if (speakers) {
            speakers->hear(gameMode.game().sound);
        }
        if (canvas.size() != window.size()) {
            canvas = Canvas(window.size());
        }
        gameMode.draw(boxOf(canvas.size()), frame);
        painter.paint(frame.list.shapes(), frame.list.runs(), canvas);
        window.show(canvas);
    }
}

void runGame(const Options& options, Opening opening) {
    const Course course = loadCourse(options.circuit, options.race);
    const Looks looks = loadLooks(course);
    Window window(options.size.value_or(usualSize), loadIcon(), Pacing::Display);
    GameMode gameMode(
        {course, looks, loadDriver(defaultDriver), options.seed.value_or(std::random_device()())},
        opening);
    runLoop(window, gameMode);
}

} // namespace

void openTitle(const Options& options) {
    runGame(options, Opening::Title);
}

void play(const Options& options) {
    runGame(options, Opening::Grid);
}

} // namespace scanline
