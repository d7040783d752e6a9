// Random input to the whole game with no window, which gets through far more than a real one can.
#include "scanline/authoring/studio.hpp"
#include "scanline/content/circuit_text.hpp"
#include "scanline/content/drivers.hpp"
#include "scanline/debug/stepper.hpp"
#include "support/pictures.hpp"
#include "support/player.hpp"
#include "support/stress.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

InputEvent anyEvent(Random& random) {
    constexpr std::array likely{Key::Up,    Key::Down,  Key::Left,   Key::Right,
                                Key::Enter, Key::Enter, Key::Escape, Key::Tab};
    const auto pixel = [&random] {
        return static_cast<int>(random.between(-50, 1330));
    };
    const std::size_t pad = random.below(3);
    const double luck = random.unit();
    if (luck < 0.8) {
        return KeyEvent{luck < 0.45 ? likely.at(random.below(likely.size()))
                                    : static_cast<Key>(random.below(keyCount)),
                        true};
    }
    if (luck < 0.9) {
        return MouseEvent{pixel(), pixel() / 2, random.chance(0.5),
                          static_cast<int>(random.between(-2, 2))};
    }
    return std::array<InputEvent, 7>{
        TextEvent{U"0123456789-.aZé\U0001F600"[random.below(16)]},
        PadFound{pad},
        PadLost{pad},
        FocusLost{},
        PadButtonEvent{pad, random.below(10), random.chance(0.5)},
        PadAxisEvent{pad, static_cast<Axis>(random.below(axisCount)), random.between(-1, 1)},
        TextEvent{'1'}}
        .at(random.below(7));
}

struct Monkey : Player {
    /// Opens the screen again whenever it quits. Returns the modes that it has been through.
    std::set<Mode> maul(const std::function<std::unique_ptr<Screen>(Game&)>& first) {
        constexpr std::array sizes{Size{1, 1},   Size{2, 300},   Size{300, 1},
                                   Size{33, 17}, Size{320, 180}, Size{1280, 720}};
        Random random(1982);
        std::set<Mode> modes;
        for (int step = 0; step < shortOrLong(250, 15'000); ++step) {
            if (!game || game->quit) {
                open(first);
            }
            const InputEvent event = anyEvent(random);
            buttons.handle(event);
            wait(random.chance(0.03) ? 4 : 0.03);
            if (const auto* key = std::get_if<KeyEvent>(&event);
                key != nullptr && random.chance(0.97)) {
                buttons.handle(KeyEvent{key->key, false});
            }
            if (random.chance(0.1)) {
                std::ignore = look(sizes.at(random.below(sizes.size())));
            }
            if (step % 25 == 24) {
                tapWithControl(Key::S);
            }
            modes.insert(mode());
        }
        return modes;
    }
};

TEST_CASE_FIXTURE(Monkey, "random input does the menus and the races no harm") {
    const std::set<Mode> modes = maul([](Game& fresh) {
        fresh.venue = lakesideVenue();
        return showTitle();
    });
    CHECK(modes.size() >= 4);
    quit();
    CHECK(Saves(folders()).takeNotices().empty());
}

TEST_CASE_FIXTURE(Monkey, "random input leaves the studio's file a valid circuit") {
    write("mine.json", starterText("mine"));
    maul([this](Game& fresh) { return showStudio(fresh, *this / "mine.json", {}); });
    CHECK(read("mine.json") != starterText("mine"));
    CHECK_NOTHROW(loadCourse(*this / "mine.json"));
}

TEST_CASE_FIXTURE(Monkey, "random input does the stepper no harm") {
    const VenuePtr venue = venueOf(loadCourse("gem-islands", {.kind = "gems", .players = 2}));
    const Playback playback(venue, driveScript(venue->course, loadDriver("expert"), 1, 3000));
    CHECK(maul([&](Game&) {
              return showStepper(playback, StepperStart::Playing);
          }).contains(Mode::Tool));
}

} // namespace
} // namespace scanline::test
