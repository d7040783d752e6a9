#include "scanline/authoring/studio.hpp"

#include "draft.hpp"
#include "scanline/game_mode/menu.hpp"
#include "test_drive.hpp"
#include "workbench.hpp"

namespace scanline {
namespace {

constexpr Tick watchInterval = toTicks(0.025);
constexpr Tick refusalLength = toTicks(5);

struct Answer {
    std::string_view label;
    std::function<void()> act{};
};

/// Its first answer is the safe one, which Escape gives too.
struct Question {
    std::string_view text;
    std::vector<Answer> answers;
    std::size_t current = 0;
};

class Studio final : public Screen {
public:
    Studio(Game& game, const std::string& circuit, const RaceChoice& choice)
        : document_(circuit, choice, game.art), bench_(document_),
          draft_(game.saves.folders(), document_) {}

    Next update(Game& game, const Buttons& buttons) override {
        game.sound.setMusicOnly(std::nullopt, 0);
        refusalTicks_ = buttons.anyPressed() || buttons.mouse().clicked
                            ? std::min(Tick{0}, refusalTicks_ - 1)
                            : refusalTicks_ - 1;
        if (++age_ % watchInterval == 0 && document_.watch() && !question_) {
            question_ = {
                "The file has changed on disk, and you have edits here that are not saved.",
                {{"KEEP MY EDITS"}, {"LOAD THE FILE", [this] { document_.reload(); }}}};
        }
        if (draft_.isLeftOver() && !question_) {
            offerDraft();
        }
        try {
            if (question_) {
                ask(*question_, buttons, game.sound);
            } else if (drive_) {
                drive(*drive_, game, buttons);
            } else {
                run(bench_.update(buttons, StudioLayout(viewport_)), game);
            }
            if (!game.quit) {
                draft_.follow();
            }
        } catch (const std::runtime_error& error) {
            refuse(error);
        }
        return {};
    }

    void draw(Game& game, double lag, const Box& viewport, Frame& frame) override {
        viewport_ = viewport;
        shownVenue_ = document_.venue();
        shownFault_ = document_.diskFault();
        shownQuestion_ = question_.has_value();
        const StudioLayout layout(viewport);
        if (drive_) {
            drive_->session().drawWithHud(question_ ? 0 : lag, viewport, frame);
            Overlay hints(*game.art.screenArt(), viewport, frame.list);
            drawKeyHints(hints, {{"ESC", "BACK TO THE STUDIO"}});
        } else {
            bench_.draw(game, layout, viewport, frame);
        }
        Overlay overlay(*game.art.screenArt(), viewport, frame.list, layout.scale);
        if (refusalTicks_ > 0 || !document_.diskFault().empty()) {
            drawFault(overlay, drive_ ? layout.whole : layout.road,
                      refusalTicks_ > 0
                          ? "That was not done, for this reason:"
                          : "The file on disk has a fault, so this is its last good road:",
                      refusalTicks_ > 0 ? refusal_ : document_.diskFault());
        }
        if (question_) {
            const Point middle{layout.whole.right / 2, layout.whole.bottom / 2};
            overlay.dim(black.faded(0.6));
            overlay.fill({middle.x - 390, middle.y - 70, middle.x + 390, middle.y + 76},
                         ink::night);
            overlay.fitText(question_->text, {middle.x, middle.y - 24}, {14, white, Align::Centre},
                            740);
            for (std::size_t index = 0; index < question_->answers.size(); ++index) {
                drawButton(overlay, layout.answer(index, question_->answers.size()),
                           question_->answers[index].label, index == question_->current);
            }
        }
    }

    [[nodiscard]] Mode mode() const override { return Mode::Tool; }
    [[nodiscard]] bool isStill() const override {
        return !drive_ && refusalTicks_ < 0 && shownVenue_ == document_.venue() &&
               shownFault_ == document_.diskFault() && shownQuestion_ == question_.has_value();
    }
    [[nodiscard]] const Session* session() const override {
        return drive_ ? &drive_->session() : nullptr;
    }

    void close(Game& game) override {
        try {
            bench_.commitEntry();
        } catch (const ContentError& error) {
            refuse(error);
            return;
        }
        if (!document_.edited()) {
            game.quit = true;
            return;
        }
        const auto quit = [this, &game] {
            draft_.discard();
            game.quit = true;
        };
        question_ = {"You have edits that are not saved.",
                     {{"GO BACK"},
                      {"SAVE AND LEAVE", [this, quit] { saveThen(quit); }},
                      {"LEAVE WITHOUT THEM", quit}}};
    }

private:
    void refuse(const std::runtime_error& error) {
        refusal_ = error.what();
        refusalTicks_ = refusalLength;
    }

    void offerDraft() {
        question_ = {
            draft_.isOutdated()
                ? "The studio was stopped with edits not saved. The file has changed since."
                : "The studio was stopped with edits not saved.",
            {{"BRING THEM BACK", [this] { draft_.restore(); }},
             {"THROW THEM AWAY", [this] { draft_.discard(); }}}};
    }

    void run(Errand errand, Game& game) {
        if (errand == Errand::Save) {
            saveThen([] {});
        } else if (errand == Errand::Drive) {
            bench_.editor().select(std::nullopt); // or late steering would move it
            drive_.emplace(document_.venue(), bench_.editor().place(), game.viewOptions());
        } else if (errand == Errand::Leave) {
            close(game);
        }
    }

    void saveThen(const std::function<void()>& next) {
        if (document_.save()) {
            next();
            return;
        }
        question_ = {"The file on disk has a change from elsewhere, which saving would lose.",
                     {{"GO BACK"},
                      {"LOAD THE FILE", [this] { document_.reload(); }},
                      {"OVERWRITE IT", [this, next] {
                           document_.overwrite();
                           next();
                       }}}};
    }

    void drive(TestDrive& drive, Game& game, const Buttons& buttons) {
        if (buttons.pressed(MenuKey::Back) ||
            buttons.pressed(game.settings().bindings[Action::Pause])) {
            drive_.reset();
            return;
        }
        if (buttons.pressed(game.settings().bindings[Action::Restart])) {
            drive = TestDrive(document_.venue(), bench_.editor().place(), game.viewOptions());
        } else if (drive.session().venue() != document_.venue()) {
            drive.moveTo(document_.venue(), game.viewOptions());
        }
        drive.step(game, buttons);
    }

    void ask(Question& question, const Buttons& buttons, Soundscape& sound) {
        const StudioLayout layout(viewport_);
        const Mouse& mouse = buttons.mouse();
        moveCursorWithin(question.current, question.answers.size(), MenuKey::Left, MenuKey::Right,
                         buttons, sound);
        // Space is the turbo of a drive that may just have ended.
        std::optional<std::size_t> chosen =
            buttons.pressed(MenuKey::Confirm) && !buttons.pressed(Key::Space)
                ? std::optional(question.current)
                : std::nullopt;
        chosen = buttons.pressed(MenuKey::Back) ? 0 : chosen;
        for (std::size_t index = 0; index < question.answers.size() && mouse.clicked; ++index) {
            chosen = isWithin({mouse.x / layout.scale, mouse.y / layout.scale},
                              layout.answer(index, question.answers.size()))
                         ? index
                         : chosen;
        }
        if (chosen) {
            // The answer may lead to another question.
            const std::function<void()> act = question.answers[*chosen].act;
            question_.reset();
            if (act) {
                act();
            }
        }
    }

    Document document_;
    Workbench bench_;
    Draft draft_;
    std::optional<TestDrive> drive_;
    std::optional<Question> question_;
    std::string refusal_;
    Tick refusalTicks_ = 0;
    Tick age_ = 0;

    // Of the frame on the screen.
    Box viewport_{0, 0, 1280, 720};
    VenuePtr shownVenue_;
    std::string shownFault_;
    bool shownQuestion_ = false;
};

} // namespace

std::unique_ptr<Screen> showStudio(Game& game, const std::string& circuit,
                                   const RaceChoice& choice) {
    return std::make_unique<Studio>(game, circuit, choice);
}

} // namespace scanline
