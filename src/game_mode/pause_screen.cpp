#include "menu.hpp"
#include "screen.hpp"

namespace scanline {
namespace {

constexpr std::string_view resume = "RESUME";
constexpr std::string_view restart = "RESTART";
constexpr std::string_view giveUp = "TITLE";

class PauseScreen final : public Screen {
public:
    using Screen::Screen;

    std::unique_ptr<Screen> update(Game& game, const Buttons& buttons) override {
        game.sound.setMusicOnly(game.sound.tune, 0);
        const auto choice = menu_.update(buttons, game.sound);
        if (choice == resume || buttons.pressed(Action::Back)) {
            return showDriving(std::move(session_));
        }
        if (!choice) {
            return nullptr;
        }
        game.hiScore = session_.hiScore();
        return choice == restart ? showGrid(game) : showTitle(game);
    }

    void draw(const Game& game, double /*lag*/, const Box& viewport, Frame& frame) const override {
        session_.drawWithHud(game.looks, 0, viewport, frame);
        Overlay overlay(game.looks, viewport, frame.list);
        overlay.begin("paused");
        overlay.dim(ink::night.faded(0.6));
        overlay.text("PAUSED", {0, -90}, {92, white, Align::Centre, ink::night});
        menu_.draw(overlay, {0, -30});
        drawKeyHelp(overlay);
    }

    [[nodiscard]] Mode mode() const override { return Mode::Paused; }

private:
    Menu menu_{{resume, restart, giveUp}};
};

} // namespace

std::unique_ptr<Screen> showPause(Session session) {
    return std::make_unique<PauseScreen>(std::move(session));
}

} // namespace scanline
