#include "menu.hpp"
#include "scanline/view/sound_cues.hpp"
#include "screen.hpp"

#include <fmt/core.h>

namespace scanline {
namespace {

constexpr std::string_view start = "START";
constexpr std::string_view quit = "QUIT";

/// The demonstration is joined just as the field pulls away.
constexpr Tick openingTick = greenTick + 60;

class TitleScreen final : public Screen {
public:
    TitleScreen(const Game& game, std::uint64_t seed)
        : Screen(Session(game.course, seed, 0)), driver_(game.demonstrator, 0, seed) {
        while (session_.world().tick < openingTick) {
            session_.step(driver_.drive(session_.world()));
        }
    }

    std::unique_ptr<Screen> update(Game& game, const Buttons& buttons) override {
        session_.step(driver_.drive(session_.world()));
        game.sound.setMusicOnly(static_cast<std::size_t>(Tune::Title), 0.8);
        if (buttons.pressed(Action::Back)) {
            menu_.pointAtLast();
        }
        const auto choice = menu_.update(buttons, game.sound);
        game.quit = game.quit || choice == quit;
        if (choice == start) {
            return showGrid(game);
        }
        return session_.race().over()
                   ? std::make_unique<TitleScreen>(game, session_.race().stateHash())
                   : nullptr;
    }

    void draw(const Game& game, double lag, const Box& viewport, Frame& frame) const override {
        session_.drawScene(game.looks, lag, viewport, frame);
        Overlay overlay(game.looks, viewport, frame.list);
        const double top = overlay.safe().top;
        overlay.begin("logo");
        overlay.picture("logo", {0, top + 140}, 290);
        overlay.text(fmt::format("HI-SCORE {}", game.hiScore), {0, top + 335},
                     {32, white, Align::Centre, ink::night});
        menu_.draw(overlay, {0, top + 372});
        drawKeyHelp(overlay);
    }

    [[nodiscard]] Mode mode() const override { return Mode::Title; }

private:
    ReferenceDriver driver_;
    Menu menu_{{start, quit}};
};

} // namespace

std::unique_ptr<Screen> showTitle(Game& game) {
    return std::make_unique<TitleScreen>(game, ~game.nextSeed);
}

} // namespace scanline
