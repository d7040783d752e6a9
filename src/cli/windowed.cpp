// The one loop, and the subcommands that run it.
#include "commands.hpp"
#include "interruption.hpp"
#include "late_speakers.hpp"

#include "scanline/authoring/studio.hpp"
#include "scanline/content/race_kinds.hpp"
#include "scanline/debug/stepper.hpp"
#include "scanline/game_mode/game_mode.hpp"
#include "scanline/platform/window.hpp"

#include <chrono>
#include <functional>
#include <future>
#include <random>
#include <thread>
#include <utility>

namespace scanline {
namespace {

using Clock = std::chrono::steady_clock;

/// If a launch is being `timed`, it ends after one frame.
void runLoop(Game& game, Window& window, std::unique_ptr<Screen> first, bool timed) {
    GameMode gameMode(game, std::move(first));
    LateSpeakers speakers(game);
    Buttons buttons;
    Crew crew(std::clamp(std::thread::hardware_concurrency(), 1U, 4U));
    Frame frame;
    frame.crew = &crew;
    Painter painter(crew);
    Canvas canvas;
    for (auto last = Clock::now(); !game.quit;) {
        window.setFullScreen(game.settings().fullScreen);
        window.showPointer(gameMode.screen().mode() == Mode::Tool || !game.settings().fullScreen);
        while (const std::optional<InputEvent> event = window.poll()) {
            buttons.handle(*event);
        }
        const Interruption interruption = takeInterruption();
        if (interruption == Interruption::End) {
            return;
        }
        if (interruption == Interruption::Close) {
            buttons.handle(CloseRequested{});
        }
        const auto now = Clock::now();
        std::ranges::for_each(
            gameMode.advance(std::chrono::duration<double>(now - std::exchange(last, now)).count(),
                             buttons),
            printRemark);
        speakers.hear();
        const Size size = gameMode.canvasSize(window.size());
        if (gameMode.isAtRest() && canvas.size() == size) {
            if (window.rest()) {
                window.show(canvas);
            }
            speakers.prepare();
            continue;
        }
        if (canvas.size() != size) {
            canvas = Canvas(size);
        }
        gameMode.draw(boxOf(size), frame);
        painter.paint(frame.list.runs(), canvas);
        window.show(canvas);
        if (timed) {
            printResult("shown");
            return;
        }
        speakers.prepare();
    }
}

/// Loads the art and gives the first screen. It is called on another thread while the window opens.
using Opening = std::move_only_function<std::unique_ptr<Screen>()>;

Opening alreadyOpen(std::unique_ptr<Screen> screen) {
    return [first = std::move(screen)] mutable {
        return std::move(first);
    };
}

/// `prepare` reads the files that the user named, so that a fault in them opens no window.
ExitStatus runGame(const Options& options, const std::function<Opening(Game&)>& prepare) {
    Game game(Folders::ofUser(), options.seed.value_or(std::random_device()()));
    game.tools = developerTools();
    game.recordTo = options.record;
    const auto report = [&game] {
        std::ranges::for_each(game.notices, printRemark);
        std::ranges::for_each(game.saves.finish(), printRemark);
    };
    try {
        const bool fullScreen = game.settings().fullScreen;
        auto first = std::async(std::launch::async, prepare(game));
        Window window(options.size.value_or(usualSize), loadIcon(), Pacing::Display, fullScreen);
        window.show(Canvas(window.size())); // the driver sets its buffers up meanwhile
        runLoop(game, window, first.get(), options.command == showFirstFrame);
    } catch (const std::exception&) {
        report(); // a damaged save may have been set aside already
        throw;
    }
    report();
    return game.recordingFailed ? ExitStatus::Failed : ExitStatus::Done;
}

ExitStatus runStepper(const Options& options, StepperStart start) {
    return runGame(options, [&](Game& game) {
        Playback playback =
            openPlayback(options, game.art, options.tick.value_or(0), longestRecording);
        playback.seek(options.tick.value_or(0));
        game.replayed = options.recording.value_or("");
        return alreadyOpen(showStepper(std::move(playback), start));
    });
}

} // namespace

ExitStatus openTitle(const Options& options) {
    return runGame(options, [](Game& game) -> Opening {
        return [&game] {
            // What takes one core comes first, as opening the window takes another.
            game.art.screenArt()->pictures.at("logo").wait();
            const Settings& settings = game.settings();
            const bool shipped = std::ranges::contains(shippedCircuits(), settings.circuit);
            game.goTo(loadCourse(shipped ? settings.circuit : std::string(defaultCircuit),
                                 {.car = knownCar(settings.car)}));
            return showTitle();
        };
    });
}

ExitStatus play(const Options& options) {
    return runGame(options, [&options](Game& game) -> Opening {
        Course loaded = loadCourse(
            options.circuit,
            {options.race, options.car.value_or(knownCar(game.settings().car)), options.players});
        remarkOnKind(loaded, options);
        if (options.practice) {
            game.terms[std::string(findRaceKind(options.race).practice)] = 1;
        }
        return [&game, course = std::move(loaded)] mutable {
            game.goTo(std::move(course));
            return showGrid(game);
        };
    });
}

ExitStatus debug(const Options& options) {
    return runStepper(options, StepperStart::Stopped);
}

ExitStatus replay(const Options& options) {
    return options.verify ? verifyRecording(options) : runStepper(options, StepperStart::Playing);
}

ExitStatus studio(const Options& options) {
    return runGame(options, [&](Game& game) {
        return alreadyOpen(showStudio(game, options.circuit, options.choice()));
    });
}

} // namespace scanline
