#include "game_mode/initials_entry.hpp"
#include "scanline/game_mode/battle/championship.hpp"

#include <fmt/format.h>

namespace scanline {
namespace {

class EndScreen final : public MenuScreen {
public:
    EndScreen(const Game& game, ChampionshipPtr championship)
        : championship_(std::move(championship)),
          entry_(InitialsEntry::forResult(game, std::string(championshipName),
                                          championship_->result())) {}

    [[nodiscard]] bool takesAllKeys() const override { return entry_.has_value(); }

    void close(Game& game) override {
        if (entry_) {
            entry_->submit(game);
        }
        game.quit = true;
    }

private:
    Next choose(Game& game, const Buttons& buttons) override {
        if (entry_) {
            entry_->edit(buttons, game.sound);
            if ((buttons.pressed(MenuKey::Confirm) || buttons.pressed(MenuKey::Back)) &&
                entry_->accept(game, buttons)) {
                entry_.reset();
            }
            return {};
        }
        return confirmed(buttons, game.sound) || buttons.pressed(MenuKey::Back)
                   ? Next::reset(showTitle())
                   : Next{};
    }

    void drawOver(Game& game, Overlay& overlay) override {
        const bool completed = championship_->completed();
        const double middle = completed ? 200 : 0;
        drawPage(overlay, completed ? "GAME COMPLETED" : "GAME OVER", 600);
        if (completed) {
            overlay.picture("cup-champion", {-300, -110}, 440);
        }
        overlay.fitText(completed
                            ? "You are the champion."
                            : fmt::format("You went out in race {}.", championship_->round() + 1),
                        {middle, -250}, {38, white, Align::Centre}, 640);
        overlay.text("SCORE", {middle, -150}, {24, ink::label, Align::Centre});
        overlay.text(std::to_string(championship_->carried().score), {middle, -50},
                     {80, ink::gold, Align::Centre});
        overlay.text(fmt::format("HI-SCORE {}", championship_->hiScore(game)), {middle, 30},
                     {28, white, Align::Centre});
        if (entry_) {
            entry_->draw(overlay, game.prompts);
        } else {
            drawKeyHints(overlay, {{game.prompts(MenuKey::Confirm), "TITLE"}});
        }
    }

    ChampionshipPtr championship_;
    std::optional<InitialsEntry> entry_;
};

} // namespace

std::unique_ptr<Screen> showChampionshipEnd(const Game& game, ChampionshipPtr championship) {
    return std::make_unique<EndScreen>(game, std::move(championship));
}

} // namespace scanline
