#include "scanline/game_mode/battle/championship.hpp"
#include "scanline/game_mode/menu.hpp"

namespace scanline {
namespace {

Weapon strongerForm(Weapon weapon) {
    return static_cast<Weapon>(static_cast<std::size_t>(weapon) + upgradeStep);
}

class UpgradeScreen final : public MenuScreen {
public:
    explicit UpgradeScreen(ChampionshipPtr championship) : championship_(std::move(championship)) {
        for (std::size_t index = 0; index < upgradeStep; ++index) {
            if (!championship_->carried().upgrades[index]) {
                offers_.push_back(static_cast<Weapon>(index));
            }
        }
    }

private:
    Next choose(Game& game, const Buttons& buttons) override {
        moveCursor(current_, offers_.size(), MenuKey::Left, MenuKey::Right, buttons, game.sound);
        if (!confirmed(buttons, game.sound)) {
            return {};
        }
        championship_->upgrade(offers_[current_]);
        return Next::reset(showNextRace(game, championship_));
    }

    void drawOver(Game& game, Overlay& overlay) override {
        const BattleTuning& tuning = championship_->tuning();
        const auto& pictures = game.venue->looks.markers;
        drawPage(overlay, "UPGRADE", 660);
        overlay.text("Choose one weapon's stronger form.", {0, -310}, {28, white, Align::Centre});
        for (std::size_t index = 0; index < offers_.size(); ++index) {
            const bool current = index == current_;
            const double x =
                240 * (static_cast<double>(index) - (static_cast<double>(offers_.size()) - 1) / 2);
            const WeaponSpec& weak = tuning[offers_[index]];
            overlay.plate({x - 104, current ? -255.0 : -240.0, x + 104, current ? 165.0 : 150.0},
                          current ? ink::gold : white.faded(0.08));
            overlay.sprite(*pictures.at(weak.icon), {x + 14, -170}, 84);
            overlay.fitText(weak.title, {x + 10, -100},
                            {16, current ? ink::night : ink::label, Align::Centre}, 180);
            overlay.text("↓", {x + 4, -48}, {30, current ? ink::night : white, Align::Centre});
            overlay.sprite(*pictures.at(tuning[strongerForm(offers_[index])].icon), {x - 8, 52},
                           150);
        }
        const WeaponSpec& strong = tuning[strongerForm(offers_[current_])];
        overlay.text(strong.title, {0, 280}, {52, ink::gold, Align::Centre});
        overlay.fitText(strong.character, {0, 350}, {26, white, Align::Centre}, 1180);
        drawKeyHints(overlay, {{"← →", "CHOOSE"}, {game.prompts(MenuKey::Confirm), "TAKE IT"}});
    }

    ChampionshipPtr championship_;
    std::vector<Weapon> offers_;
    std::size_t current_ = 0;
};

} // namespace

std::unique_ptr<Screen> showUpgrade(Game& game, ChampionshipPtr championship) {
    if (championship->carried().upgrades.all()) {
        return showNextRace(game, std::move(championship));
    }
    return std::make_unique<UpgradeScreen>(std::move(championship));
}

} // namespace scanline
