#include "scanline/sim/computer_driver.hpp"
#include "scanline/view/hud.hpp"
#include "scanline/view/sound_cues.hpp"
#include "screen.hpp"

namespace scanline {
namespace {

constexpr Tick resultDelay = toTicks(1.2); // keys still held from the race must not skip the result
constexpr Tick longestStay = toTicks(25);

class GameOverScreen final : public Screen {
public:
    explicit GameOverScreen(Session session)
        : Screen(std::move(session)), log_(session_.world().players.front()) {}

    std::unique_ptr<Screen> update(Game& game, const Buttons& buttons) override {
        session_.step(pullUp(session_.world(), session_.player()));
        cueSounds(session_.world(), session_.player(), game.sound);
        game.sound.tune.reset();
        const bool dismissed = buttons.pressed(Action::Confirm) || buttons.pressed(Action::Back);
        ++age_;
        return (dismissed && age_ > resultDelay) || age_ > longestStay ? showTitle(game) : nullptr;
    }

    void draw(const Game& game, double lag, const Box& viewport, Frame& frame) const override {
        session_.drawScene(game.looks, lag, viewport, frame);
        Overlay overlay(game.looks, viewport, frame.list);
        overlay.begin("result");
        overlay.dim(ink::night.faded(0.4 * progress(toSeconds(age_), 0, 1)));
        overlay.text("GAME OVER", {0, -300}, {104, white, Align::Centre, ink::night});
        if (age_ > resultDelay) {
            drawResult(overlay, game);
        }
    }

    [[nodiscard]] Mode mode() const override { return Mode::GameOver; }

private:
    void drawResult(Overlay& overlay, const Game& game) const {
        const Standing standing = session_.race().standing();
        const double middle = standing.prize ? 190 : 0;
        const double half = standing.prize ? 540 : 350;
        overlay.plate({-half, -240, half, 200}, ink::night.faded(0.85));
        double baseline = -164;
        const auto addRow = [&](std::string_view label, const std::string& value,
                                Colour colour = white) {
            overlay.text(label, {middle - 290, baseline}, {28, ink::label});
            overlay.text(value, {middle + 290, baseline}, {42, colour, Align::Right});
            baseline += 80;
        };
        addRow("SCORE", std::to_string(standing.score), ink::gold);
        addRow("LAPS", std::to_string(standing.laps));
        addRow("BEST LAP",
               log_.lapTicks.empty()
                   ? "-"
                   : formatValue(toSeconds(std::ranges::min(log_.lapTicks)), HudFormat::LapTime));
        addRow("CRASHES", std::to_string(log_.crashes));
        const bool record = standing.score > 0 && standing.score == game.hiScore;
        addRow(record ? "NEW HI-SCORE" : "HI-SCORE", std::to_string(game.hiScore),
               record ? ink::good : white);
        if (standing.prize) {
            overlay.picture(standing.prize->picture, {-320, -60}, 320);
            overlay.text(standing.prize->title, {-330, 156}, {34, ink::gold, Align::Centre});
        }
        overlay.text("PRESS ENTER", {0, 280}, {30, white, Align::Centre, ink::night});
    }

    PlayerLog log_; ///< as the race ended: the car may yet roll over the line
    Tick age_ = 0;
};

} // namespace

std::unique_ptr<Screen> showGameOver(Session session) {
    return std::make_unique<GameOverScreen>(std::move(session));
}

} // namespace scanline
