#include "scanline/debug/stepper.hpp"

#include "overlays.hpp"
#include "scanline/debug/dump.hpp"
#include "scanline/game_mode/number_entry.hpp"
#include "scanline/view/hud.hpp"
#include "timeline.hpp"

#include <fmt/format.h>
#include <utility>

namespace scanline {
namespace {

constexpr std::array playingSpeeds{1.0 / 16, 0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};
constexpr std::size_t trueSpeed = 4;

const std::vector<std::string> stepperKeys{"THE STEPPER'S KEYS",
                                           "play or pause\tSpace",
                                           "slower, faster\t↓ ↑",
                                           "a tick back or on (a second, when playing)\t← →",
                                           "a second back or on\tShift ← →",
                                           "the lap or crash before or after\tPage Up, Page Down",
                                           "the first or last tick\tHome, End",
                                           "go to a tick\tG, its number, Enter",
                                           "scrub\tdrag along the timeline",
                                           "take over the wheel from here\tT",
                                           "a draw back or on (Shift: 25)\t, .",
                                           "watch the frame being built\tB",
                                           "ask a pixel why\tclick it",
                                           "line buffer, segments, draw boxes\t1 2 3",
                                           "hit boxes, drivers, overdraw, time by stage\t4 5 6 7",
                                           "inspect the other player's half\tV",
                                           "clear all of those\t0",
                                           "hide or show the timeline\tTab",
                                           "dump the frame\tF12",
                                           "leave\tEscape"};

class Stepper final : public Screen {
public:
    Stepper(Playback playback, StepperStart start)
        : playback_(std::move(playback)), playing_(start == StepperStart::Playing) {}

    Next update(Game& game, const Buttons& buttons) override {
        game.sound.setMusicOnly(game.sound.tune, 0);
        if (entry_.active()) {
            if (const std::optional<double> tick = entry_.update(buttons)) {
                goTo(static_cast<Tick>(std::clamp(*tick, 0.0, 1e12)));
            }
            return {};
        }
        if (buttons.pressed(Key::F12)) {
            dumpForPlayer(game, playback_.session(), playback_.scriptSoFar(), 0,
                          {viewport_.width(), viewport_.height()}, inspection_.player);
        }
        if (buttons.pressed(Key::T)) {
            return takeOver(game);
        }
        if (buttons.pressed(MenuKey::Back) && !std::exchange(helping_, false)) {
            return Next::pop();
        }
        moveInTime(buttons);
        moveInFrame(buttons);
        chooseViews(buttons);
        point(buttons.mouse());
        play(game.sound);
        return {};
    }

    void draw(Game& game, double lag, const Box& viewport, Frame& frame) override {
        const Session& session = playback_.session();
        viewport_ = viewport;
        session.drawWithHud(playing_ ? saturate(1 - owed_ - (1 - lag) * speed()) : 0, viewport,
                            frame, inspection_.player);
        frame.list.finish();
        drawCount_ = frame.list.draws().size();
        std::optional<Draw> latest;
        std::string status = describeTime();
        if (inspection_.until) {
            const std::size_t index = std::min(*inspection_.until, drawCount_ - 1);
            latest = frame.list.at(index);
            status += fmt::format("      of {} draws: {}", drawCount_,
                                  printable(describeDraw(frame, index)));
        }
        inspector_.annotate(*session.venue(), &session, inspection_, frame);

        Overlay overlay(*game.art.screenArt(), viewport, frame.list, toolScale(viewport));
        if (latest) {
            overlay.outline(Sheet{overlay, toolScale(viewport), frame}.fromPixels(latest->box()), 1,
                            rgb(0xff40ff));
        }
        if (timelineShown_ || entry_.active()) {
            Timeline(overlay.safe())
                .draw(overlay, playback_, inspection_.player,
                      entry_.active() ? fmt::format("go to tick: {}_", entry_.text()) : status);
        }
        if (helping_) {
            drawTextPanel(overlay, {overlay.safe().right / 2 - 270, 150}, 540, stepperKeys);
        }
    }

    [[nodiscard]] Mode mode() const override { return Mode::Tool; }
    [[nodiscard]] bool isStill() const override { return !playing_ && !building_; }
    [[nodiscard]] const Session* session() const override { return &playback_.session(); }

private:
    [[nodiscard]] double speed() const { return playingSpeeds.at(speed_); }

    [[nodiscard]] std::string describeTime() const {
        return fmt::format("{} x{}      tick {} of {}      {}", playing_ ? "playing" : "paused",
                           speed(), playback_.tick(), playback_.lastTick(),
                           formatValue(toSeconds(playback_.tick()), HudFormat::LapTime));
    }

    void goTo(Tick tick) {
        playback_.seek(tick);
        inspection_.until.reset();
        building_ = false;
    }

    Next takeOver(Game& game) const {
        if (std::optional<Script> script = playback_.scriptSoFar()) {
            script->driver = Script().driver;
            return Next::reset(showTakeOver(game, playback_.session(), std::move(*script)));
        }
        game.notify("a race that is shown from stored positions cannot be taken over");
        return {};
    }

    /// The inspected player's, or else the ends of the race.
    [[nodiscard]] std::pair<Tick, Tick> milestonesAround(Tick now) const {
        std::pair<Tick, Tick> around{0, playback_.lastTick()};
        for (const Milestone& milestone : playback_.milestones()) {
            if (milestone.player == inspection_.player && milestone.tick < now) {
                around.first = milestone.tick;
            } else if (milestone.player == inspection_.player && milestone.tick > now) {
                around.second = std::min(around.second, milestone.tick);
            }
        }
        return around;
    }

    void moveInTime(const Buttons& buttons) {
        const Tick now = playback_.tick();
        const Tick stride = buttons.shift() || playing_ ? ticksPerSecond : 1;
        if (buttons.pressed(MenuKey::Left) || buttons.pressed(MenuKey::Right)) {
            goTo(now + (buttons.pressed(MenuKey::Left) ? -stride : stride));
        } else if (buttons.pressed(Key::Home) || buttons.pressed(Key::End)) {
            goTo(buttons.pressed(Key::Home) ? 0 : playback_.lastTick());
        } else if (buttons.repeated(Key::PageDown)) {
            goTo(milestonesAround(now).second);
        } else if (buttons.repeated(Key::PageUp)) {
            goTo(milestonesAround(now).first);
        } else if (buttons.pressed(MenuKey::Confirm)) {
            playing_ = !playing_;
            goTo(playing_ && now == playback_.lastTick() ? 0 : now);
        } else if (buttons.pressed(Key::G)) {
            playing_ = false;
            entry_.begin();
        }
        speed_ -= buttons.pressed(MenuKey::Down) && speed_ > 0 ? 1U : 0U;
        speed_ += buttons.pressed(MenuKey::Up) && speed_ + 1 < playingSpeeds.size() ? 1U : 0U;
    }

    void moveInFrame(const Buttons& buttons) {
        std::optional<std::size_t>& until = inspection_.until;
        const std::size_t last = drawCount_ - 1;
        const std::size_t stride = buttons.shift() ? 25 : 1;
        if (buttons.pressed(Key::B)) {
            building_ = !building_;
            until = until.value_or(last) >= last ? 0 : until;
        } else if (buttons.repeated(Key::Comma)) {
            until = until.value_or(last) - std::min(until.value_or(last), stride);
            building_ = false;
        } else if (buttons.repeated(Key::Period)) {
            until = until ? std::min(last, *until + stride) : 0;
            building_ = false;
        } else if (building_) {
            until = std::min(last, until.value_or(0) + 2);
            building_ = until != last;
        }
        playing_ = playing_ && !until;
    }

    void chooseViews(const Buttons& buttons) {
        for (std::size_t kind = 0; kind < overlayNames.size(); ++kind) {
            if (buttons.pressed(Input::numbered(Input(Key::Num1).index() + kind))) {
                inspection_.overlays.flip(kind);
            }
        }
        if (buttons.pressed(Key::Num0)) {
            inspection_ = {.player = inspection_.player};
            building_ = false;
        }
        if (buttons.pressed(Key::V)) {
            inspection_.player = (inspection_.player + 1) %
                                 static_cast<CarId>(playback_.session().world().players.size());
        }
        helping_ = helping_ != buttons.pressed(Key::F1);
        timelineShown_ = timelineShown_ != buttons.pressed(Key::Tab);
    }

    void point(const Mouse& mouse) {
        const double scale = toolScale(viewport_);
        const Timeline timeline({0, 0, viewport_.width() / scale, viewport_.height() / scale});
        const Point place{mouse.x / scale, mouse.y / scale};
        if (mouse.clicked) {
            scrubbing_ = timelineShown_ && timeline.contains(place);
        }
        if (!mouse.clicked && !mouse.held) {
            return;
        }
        if (scrubbing_) {
            goTo(timeline.tickAt(place, playback_));
        } else if (viewport_.contains(mouse.x, mouse.y)) {
            inspection_.pixel = {mouse.x, mouse.y};
            inspection_.player = playerAtRow(playback_.session(), viewport_, mouse.y);
            playing_ = false;
        }
    }

    void play(Soundscape& sound) {
        const auto goesOn = [this] {
            return playback_.tick() < playback_.lastTick();
        };
        for (owed_ += playing_ ? speed() : -owed_; owed_ >= 1 && goesOn(); owed_ -= 1) {
            playback_.seek(playback_.tick() + 1);
            if (speed_ == trueSpeed) {
                playback_.session().cue(sound);
            }
        }
        playing_ = playing_ && goesOn();
    }

    Playback playback_;
    Inspection inspection_;
    Inspector inspector_;
    NumberEntry entry_;
    bool playing_;
    std::size_t speed_ = trueSpeed;
    double owed_ = 0; ///< ticks
    bool building_ = false;
    bool scrubbing_ = false;
    bool helping_ = false;
    bool timelineShown_ = true;
    // Of the frame on the screen.
    Box viewport_{0, 0, 1280, 720};
    std::size_t drawCount_ = 1;
};

} // namespace

std::unique_ptr<Screen> showStepper(Playback playback, StepperStart start) {
    return std::make_unique<Stepper>(std::move(playback), start);
}

Tools developerTools() {
    return {[](const VenuePtr& venue, const Script& script) {
                return showStepper(Playback(venue, script), StepperStart::Stopped);
            },
            std::bind_back(dumpForPlayer, CarId{0})};
}

} // namespace scanline
