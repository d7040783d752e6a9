#include "scanline/content/race_kinds.hpp"
#include "scanline/game_mode/menu.hpp"

#include "scanline/game_mode/series.hpp"
#include <fmt/format.h>

namespace scanline {
namespace {

constexpr std::string_view recordsEntry = "RECORDS";
constexpr std::string_view helpEntry = "HOW TO PLAY";
constexpr std::string_view optionsEntry = "OPTIONS";
constexpr std::string_view quitEntry = "QUIT";

std::vector<std::string_view> titleEntries() {
    std::vector<std::string_view> entries;
    for (const RaceKind& kind : raceKinds()) {
        entries.push_back(kind.title);
    }
    for (const SeriesKind& kind : seriesKinds()) {
        entries.push_back(kind.title);
    }
    entries.insert(entries.end(), {recordsEntry, helpEntry, optionsEntry, quitEntry});
    return entries;
}

class TitleScreen final : public MenuScreen {
public:
    [[nodiscard]] Mode mode() const override { return Mode::Title; }

private:
    Next choose(Game& game, const Buttons& buttons) override {
        game.series.reset();
        game.terms.clear();
        if (buttons.pressed(MenuKey::Back)) {
            menu_.pointAtLast();
        }
        const auto choice = menu_.update(buttons, game.sound);
        if (const auto kind = std::ranges::find(raceKinds(), choice, &RaceKind::title);
            kind != raceKinds().end()) {
            return Next::push(showCircuits(game, kind->name));
        }
        if (const auto kind = std::ranges::find(seriesKinds(), choice, &SeriesKind::title);
            kind != seriesKinds().end()) {
            return Next::push(kind->open(game));
        }
        if (choice == recordsEntry) {
            return Next::push(showRecords(game));
        }
        if (choice == helpEntry) {
            return Next::push(showHelp(game, 0));
        }
        game.quit = choice == quitEntry;
        return choice == optionsEntry ? Next::push(showOptions(nullptr)) : Next{};
    }

    void drawOver(Game& game, Overlay& overlay) override {
        const Rect& safe = overlay.safe();
        const Bindings& keys = game.settings().bindings;
        overlay.begin("logo");
        overlay.picture("logo", {0, safe.top + 140}, 290);
        const std::string hiScore = fmt::format("HI-SCORE {}", game.saves.hiScore());
        const double half = overlay.widthOf(hiScore, 28) / 2 + 30;
        overlay.plate({-half, safe.top + 294, half, safe.top + 348}, ink::night.faded(0.82));
        overlay.text(hiScore, {0, safe.top + 335}, {28, white, Align::Centre});
        menu_.draw(overlay,
                   {safe.left + 240,
                    safe.bottom - 44 - Menu::pitch * static_cast<double>(titleEntries().size())});
        const std::string left = game.prompts(keys[Action::Left]);
        drawKeyHints(
            overlay,
            {{game.prompts(keys[Action::Throttle]), "THROTTLE"},
             {game.prompts(keys[Action::Brake]), "BRAKE"},
             {left.empty() ? left : left + " " + game.prompts(keys[Action::Right]), "STEER"},
             {game.prompts(keys[Action::Music]), "MUSIC"},
             {game.prompts({Key::F11}), "FULL SCREEN"}});
    }

    Menu menu_{titleEntries()};
};

} // namespace

std::unique_ptr<Screen> showTitle() {
    return std::make_unique<TitleScreen>();
}

} // namespace scanline
