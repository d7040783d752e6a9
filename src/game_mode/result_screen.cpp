#include "drive.hpp"
#include "initials_entry.hpp"

#include "scanline/sim/computer_driver.hpp"
#include "scanline/view/hud.hpp"

#include <fmt/format.h>

namespace scanline {
namespace {

constexpr Tick resultDelay = toTicks(1.2); // keys still held from the race must not skip the result
constexpr Tick longestStay = toTicks(40);

class ResultScreen final : public Screen {
public:
    // The rows are taken now: the car may yet roll over the line.
    explicit ResultScreen(const Drive& drive)
        : session_(drive.session()), standing_(session_.race().standing()),
          result_(drive.result()) {
        session_.race().rules().listResults(session_.world(), rows_);
    }

    Next update(Game& game, const Buttons& buttons) override {
        session_.step({pullUp(session_.world(), session_.player()), game.viewOptions()});
        session_.cue(game.sound);
        if (++age_ == resultDelay) {
            askForInitials(game);
        }
        if (entry_) {
            takeInitials(game, buttons);
            return {};
        }
        if (buttons.pressed(game.settings().bindings[Action::Restart])) {
            return Next::reset(showGrid(game));
        }
        const bool dismissed = buttons.pressed(MenuKey::Confirm) || buttons.pressed(MenuKey::Back);
        return (dismissed && age_ > resultDelay) || age_ > longestStay ? Next::reset(showTitle())
                                                                       : Next{};
    }

    void draw(Game& game, double lag, const Box& viewport, Frame& frame) override {
        session_.drawScene(lag, viewport, frame);
        Overlay overlay(*game.art.screenArt(), viewport, frame.list);
        overlay.begin("result");
        overlay.dim(ink::night.faded(0.4 * progress(toSeconds(age_), 0, 1)));
        overlay.text(standing_.headline, {0, -340}, {104, white, Align::Centre, ink::night});
        if (age_ < resultDelay) {
            return;
        }
        drawRows(overlay);
        if (entry_) {
            overlay.text(fmt::format("NUMBER {} OF ALL TIME. YOUR INITIALS?", rank_), {0, 236},
                         {28, ink::gold, Align::Centre, ink::night});
            entry_->draw(overlay, {0, 275});
            drawKeyHints(overlay, {{"A-Z ↑ ↓", "LETTER"}, {"← →", "MOVE"}, {"ENTER", "DONE"}});
        } else {
            drawKeyHints(overlay,
                         {{labelOf(game.settings().bindings[Action::Restart][0]), "RACE AGAIN"},
                          {"ENTER", "TITLE"}});
        }
    }

    [[nodiscard]] Mode mode() const override { return Mode::GameOver; }
    [[nodiscard]] const Session* session() const override { return &session_; }
    [[nodiscard]] bool takesAllKeys() const override { return entry_.has_value(); }

private:
    void askForInitials(const Game& game) {
        if (!result_) {
            return;
        }
        const std::vector<Result> results = game.saves.table(session_.venue()->course).results;
        if (const auto found = std::ranges::find(results, result_->id, &Result::id);
            found != results.end()) {
            rank_ = found - results.begin() + 1;
            entry_.emplace(result_->initials);
        }
    }

    void takeInitials(Game& game, const Buttons& buttons) {
        age_ = resultDelay;
        if (entry_ && result_ && entry_->update(buttons, game.sound)) {
            Settings settings = game.settings();
            settings.initials = result_->initials = entry_->initials();
            game.saves.change(settings);
            game.saves.enter(session_.venue()->course, *result_);
            entry_.reset();
        }
    }

    void drawRows(Overlay& overlay) const {
        const double middle = standing_.prize ? 190 : 0;
        const double half = standing_.prize ? 540 : 350;
        const double pitch = 400 / static_cast<double>(std::max<std::size_t>(5, rows_.size()));
        overlay.plate({-half, -280, half, 160}, ink::night.faded(0.85));
        double baseline = -284 + pitch;
        for (const HudItem& row : rows_) {
            overlay.fitText(row.label, {middle - 290, baseline}, {0.35 * pitch, ink::label}, 280);
            overlay.text(formatValue(row.value, row.format), {middle + 290, baseline},
                         {0.52 * pitch, colourOf(row.tone), Align::Right});
            baseline += pitch;
        }
        if (standing_.prize) {
            overlay.picture(standing_.prize->picture, {-320, -100}, 320);
            overlay.text(standing_.prize->title, {-330, 116}, {34, ink::gold, Align::Centre});
        }
    }

    Session session_;
    Standing standing_;
    std::optional<Result> result_;
    std::vector<HudItem> rows_;
    std::optional<InitialsEntry> entry_;
    std::ptrdiff_t rank_ = 0;
    Tick age_ = 0;
};

} // namespace

std::unique_ptr<Screen> showResult(const Drive& drive) {
    return std::make_unique<ResultScreen>(drive);
}

} // namespace scanline
