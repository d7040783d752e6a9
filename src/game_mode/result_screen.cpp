#include "drive.hpp"
#include "initials_entry.hpp"

#include "scanline/sim/computer_driver.hpp"
#include "scanline/view/hud.hpp"

#include "scanline/content/race_kinds.hpp"
#include "scanline/game_mode/series.hpp"

namespace scanline {
namespace {

constexpr Tick resultDelay = toTicks(1.2); // keys still held from the race must not skip the result
constexpr Tick steeringGap = toTicks(0.7);
constexpr Tick firingGap = toTicks(2.5);
constexpr Tick longestStay = toTicks(40);

class ResultScreen final : public Screen {
public:
    explicit ResultScreen(const Drive& drive) : session_(drive.session()), result_(drive.result()) {
        const Rules& rules = session_.race().rules();
        for (const Car& car : session_.world().playerCars()) {
            Outcome& outcome = outcomes_.emplace_back(session_.race().standing(car.id));
            rules.listResults(session_.world(), car.id, outcome.rows);
            std::erase_if(outcome.rows, [&drive](const HudItem& row) {
                return row.newRecord && !drive.counts();
            });
        }
        const Standing& standing = outcomes_.front().standing;
        const Course& course = session_.venue()->course;
        nextLevel_ = standing.passed ? levelAfter(course) : std::nullopt;
        if (isShared()) {
            constexpr std::array<std::string_view, mostPlayers> victories{"PLAYER 1 WINS",
                                                                          "PLAYER 2 WINS"};
            winner_ = rules.winner(session_.world());
            headline_ = winner_ ? victories.at(*winner_) : "A DEAD HEAT";
        } else {
            headline_ =
                standing.passed && isLastLevel(course) ? "FINAL LEVEL PASSED" : standing.headline;
        }
    }

    Next update(Game& game, const Buttons& buttons) override {
        session_.step({.view = game.viewOptions()});
        session_.cue(game.sound);
        // What drives also spells, so the initials wait for a player who has yet to notice the end.
        const Bindings& bindings = game.settings().bindingsFor(outcomes_.size());
        const bool driving =
            std::ranges::any_of(std::array{Action::Left, Action::Right, Action::Throttle},
                                [&](Action action) { return buttons.pressed(bindings[action]); });
        calm_ = driving ? 0 : calm_ + 1;
        if (age_ + 1 == resultDelay && calm_ < steeringGap && result_) {
            return {};
        }
        if (++age_ == resultDelay) {
            entry_ = InitialsEntry::forResult(game, recordKey(session_.venue()->course), result_);
        }
        // The gun's key may be a menu's too, and is ignored until it has been left alone for a
        // while. Enter and Escape always answer.
        const bool firing = holstered_ < firingGap && buttons.pressed(bindings[Action::Fire]) &&
                            !buttons.pressed({Key::Enter, Key::Escape});
        holstered_ = firing ? 0 : holstered_ + 1;
        const bool dismissed =
            age_ > resultDelay && !firing &&
            (buttons.pressed(MenuKey::Confirm) || buttons.pressed(MenuKey::Back));
        if (entry_) {
            age_ = resultDelay;
            entry_->edit(buttons, game.sound);
            if (dismissed && entry_->accept(game, buttons)) {
                entry_.reset();
            }
            return {};
        }
        if (game.series) {
            return dismissed ? Next::reset(game.series->next(game)) : Next{};
        }
        // Of two players, one has a hand beside this key.
        if ((age_ > resultDelay || !isShared()) &&
            buttons.pressed(outsideMenu(game.settings().bindings[Action::Restart]))) {
            return Next::reset(showGrid(game));
        }
        if (nextLevel_ && dismissed && buttons.pressed(MenuKey::Confirm)) {
            return startLevel(game, *nextLevel_, session_.venue()->course.choice);
        }
        return dismissed || age_ > longestStay ? Next::reset(showTitle()) : Next{};
    }

    void draw(Game& game, double lag, const Box& viewport, Frame& frame) override {
        session_.drawScene(lag, viewport, frame);
        Overlay overlay(*game.art.screenArt(), viewport, frame.list);
        overlay.begin("result");
        overlay.dim(ink::night.faded(0.4 * progress(toSeconds(age_), 0, 1)));
        overlay.fitText(headline_, {0, -340}, {104, white, Align::Centre, ink::night},
                        overlay.safe().right - overlay.safe().left);
        if (age_ < resultDelay) {
            return;
        }
        if (isShared()) {
            drawBothPlayers(overlay);
        } else {
            drawOnePlayer(overlay);
        }
        if (entry_) {
            entry_->draw(overlay, game.prompts);
        } else if (game.series) {
            drawKeyHints(overlay, {{game.prompts(MenuKey::Confirm), "GO ON"}});
        } else {
            drawKeyHints(overlay,
                         {{game.prompts(outsideMenu(game.settings().bindings[Action::Restart])),
                           "RACE AGAIN"},
                          {game.prompts(MenuKey::Confirm), nextLevel_ ? "NEXT LEVEL" : "TITLE"}});
        }
    }

    [[nodiscard]] Mode mode() const override { return Mode::GameOver; }
    [[nodiscard]] const Session* session() const override { return &session_; }
    [[nodiscard]] bool takesAllKeys() const override { return entry_.has_value(); }

    void close(Game& game) override {
        if (entry_) {
            entry_->submit(game);
        }
        game.quit = true;
    }

private:
    /// How one player's race stood as it ended.
    struct Outcome {
        Standing standing;
        std::vector<HudItem> rows{};
    };

    [[nodiscard]] bool isShared() const { return outcomes_.size() > 1; }

    void drawOnePlayer(Overlay& overlay) const {
        const std::optional<Prize>& prize = outcomes_.front().standing.prize;
        drawRows(overlay, outcomes_.front().rows,
                 prize ? Rect{-540, -296, 540, 140} : Rect{-350, -296, 350}, prize ? 190 : 0);
        if (prize) {
            overlay.picture(prize->picture, {-320, -116}, 320);
            overlay.text(prize->title, {-330, 100}, {34, ink::gold, Align::Centre});
        }
    }

    void drawBothPlayers(Overlay& overlay) const {
        for (CarId player = 0; player < outcomes_.size(); ++player) {
            const double middle = player == 0 ? -350 : 350;
            const bool won = winner_ == player;
            overlay.plate({middle - 310, -290, middle + 356, -220},
                          won ? ink::gold : ink::night.faded(0.85));
            const Colour lettering = won ? ink::night : white;
            const Standing& own = outcomes_[player].standing;
            overlay.text(playerNames.at(player), {middle - 270, -236}, {38, lettering});
            overlay.fitText(own.prize ? own.prize->title : own.headline, {middle + 315, -242},
                            {26, lettering, Align::Right}, 270);
            drawRows(overlay, outcomes_[player].rows, {middle - 333, -212, middle + 333}, middle);
        }
    }

    /// The plate reaches further down if the rows need it to.
    static void drawRows(Overlay& overlay, std::span<const HudItem> rows, const Rect& plate,
                         double middle) {
        const auto lines = static_cast<double>(std::ranges::count_if(
            rows, [](const HudItem& row) { return row.format != HudFormat::Rule; }));
        const double pitch = std::min(80.0, 470 / lines);
        double baseline = plate.top - 4 + pitch;
        overlay.plate({plate.left, plate.top, plate.right,
                       std::max(plate.bottom, baseline + pitch * (lines - 0.5))},
                      ink::night.faded(0.85));
        for (const HudItem& row : rows) {
            if (row.format == HudFormat::Rule) {
                overlay.fill({middle - 310, baseline - 0.78 * pitch, middle + 310,
                              baseline - 0.78 * pitch + 4},
                             ink::alarm);
                continue;
            }
            const Colour label = row.tone == HudTone::Plain ? ink::label : colourOf(row.tone);
            overlay.fitText(row.label, {middle - 290, baseline},
                            {std::min(28.0, 0.5 * pitch), label}, 280);
            overlay.text(formatValue(row.value, row.format), {middle + 290, baseline},
                         {0.52 * pitch, colourOf(row.tone), Align::Right});
            baseline += pitch;
        }
    }

    Session session_;
    std::optional<Result> result_;
    std::vector<Outcome> outcomes_; ///< for each player
    std::string_view headline_;
    std::optional<std::string> nextLevel_;
    std::optional<CarId> winner_;
    std::optional<InitialsEntry> entry_;

    Tick age_ = 0;
    Tick holstered_ = 0; ///< since the last shot
    Tick calm_ = 0;      ///< since the last tap of the steering or the throttle
};

} // namespace

std::unique_ptr<Screen> showResult(const Drive& drive) {
    return std::make_unique<ResultScreen>(drive);
}

} // namespace scanline
