#include "drive.hpp"

#include "scanline/content/race_kinds.hpp"
#include "scanline/game_mode/series.hpp"

namespace scanline {
namespace {

/// The grid and the race differ only in the lights and the music.
class DrivingScreen final : public Screen {
public:
    DrivingScreen(Game& game, Session session, Script script, bool counts)
        : drive_(game, std::move(session), std::move(script), counts) {}

    Next update(Game& game, const Buttons& buttons) override {
        const Session& session = drive_.session();
        const Bindings& bindings = game.settings().bindingsFor(session.world().players.size());
        if (buttons.pressed(Key::F12) && game.tools.dumpFrame) {
            game.tools.dumpFrame(game, session, drive_.script(), shownLag_, shownSize_);
        }
        if (mode() == Mode::GameOver) {
            drive_.finish();
            return Next::push(showResult(drive_));
        }
        const auto escapesBy = [&](Input input) {
            return buttons.pressed(input) && !bindings.uses(input);
        };
        if (buttons.pressed(bindings[Action::Pause]) || escapesBy(Key::Escape) ||
            escapesBy(xbox::start) || buttons.lostFocus() || buttons.lostPad()) {
            return Next::push(showPause(drive_, buttons.lostPad() ? "PAD UNPLUGGED" : "PAUSED"));
        }
        if (buttons.pressed(bindings[Action::Restart])) {
            return restart(game, drive_);
        }
        drive_.step(readControls(buttons, game.settings(), session.world()));
        // One who goes straight on to the next level has no result, and so no fanfare.
        if (const Course& course = session.venue()->course;
            session.race().standing().end == End::MovedOn && course.choice.players == 1) {
            if (const std::optional<std::string> level = levelAfter(course)) {
                drive_.finish();
                return startLevel(game, *level, course.choice);
            }
        }
        session.cue(game.sound);
        return {};
    }

    void draw(Game& /*game*/, double lag, const Box& viewport, Frame& frame) override {
        shownLag_ = lag;
        shownSize_ = {viewport.width(), viewport.height()};
        drive_.session().drawWithHud(lag, viewport, frame);
    }

    [[nodiscard]] Mode mode() const override { return drive_.session().mode(); }
    [[nodiscard]] const Session* session() const override { return &drive_.session(); }

private:
    Drive drive_;
    // Of the frame on the screen.
    double shownLag_ = 0;
    Size shownSize_{1280, 720};
};

} // namespace

std::unique_ptr<Screen> showGrid(Game& game) {
    const Course& course = game.venue->course;
    const ToBeat toBeat{
        game.series ? game.series->hiScore(game) : game.saves.table(course).hiScore(),
        findRaceKind(course.choice.kind).keepsGhosts ? game.saves.ghost(course) : nullptr};
    const Script script{.seed = game.nextSeed++,
                        .toBeat = toBeat,
                        .view = game.viewOptions(course.choice.players),
                        .terms = game.series ? game.series->terms() : game.terms};
    return std::make_unique<DrivingScreen>(game, Session(game.venue, script), script,
                                           course.choice.players == 1 && !course.recorded &&
                                               (game.series || game.terms.empty()));
}

std::unique_ptr<Screen> showTakeOver(Game& game, Session session, Script script) {
    game.venue = session.venue();
    game.terms = script.terms;
    return std::make_unique<DrivingScreen>(game, std::move(session), std::move(script), false);
}

} // namespace scanline
