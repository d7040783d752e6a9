#include "scanline/content/race_kinds.hpp"
#include "scanline/game_mode/menu.hpp"

#include <fmt/format.h>

namespace scanline {
namespace {

struct HelpPage {
    std::string_view heading;
    std::vector<std::string> lines; ///< a tab comes before a figure
};

HelpPage instructions(const Bindings& bindings, const Prompts& prompts) {
    const auto keys = [&](Action first, Action second) {
        return prompts(bindings[first]) + "   " + prompts(bindings[second]);
    };
    return {"HOW TO PLAY",
            {"Throttle and brake\t" + keys(Action::Throttle, Action::Brake),
             "Steer\t" + keys(Action::Left, Action::Right),
             "Gear down and up, if manual\t" + keys(Action::GearDown, Action::GearUp),
             "Gun or turbo, and pickup\t" + keys(Action::Fire, Action::Use),
             "Pause and restart\t" + keys(Action::Pause, Action::Restart), "",
             "Boards warn of each sharp bend. Brake before you reach it.",
             "Power holds a slide. Lift off or steer the other way to catch it.",
             "Run close behind a car for a tow in its slipstream.",
             "Rain, snow, crests, puddles and oil all take grip away.",
             "A hard hit costs time, or in a battle energy."}};
}

class HelpScreen final : public MenuScreen {
public:
    HelpScreen(const Game& game, std::size_t page)
        : pages_{instructions(game.settings().bindings, game.prompts)}, page_(page) {
        for (const RaceKind& kind : raceKinds()) {
            pages_.push_back(
                {kind.title,
                 kind.readRules(Shelf().take("races/" + std::string(kind.name)))->explain()});
        }
    }

private:
    Next choose(Game& game, const Buttons& buttons) override {
        pages_.front() = instructions(game.settings().bindings, game.prompts);
        moveCursor(page_, pages_.size(), MenuKey::Left, MenuKey::Right, buttons, game.sound);
        if (buttons.pressed(MenuKey::Back) ||
            (confirmed(buttons, game.sound) && page_ + 1 == pages_.size())) {
            return Next::pop();
        }
        page_ += buttons.pressed(MenuKey::Confirm) ? 1U : 0U;
        return {};
    }

    void drawOver(Game& game, Overlay& overlay) override {
        constexpr double half = 540;
        const HelpPage& page = pages_[page_];
        drawPage(overlay, page.heading, half + 80);
        const double pitch = std::min(70.0, 720 / static_cast<double>(page.lines.size()));
        double baseline = 20 - pitch * (static_cast<double>(page.lines.size()) - 1) / 2;
        for (const std::string_view line : page.lines) {
            if (const std::size_t tab = line.find('\t'); tab != std::string_view::npos) {
                overlay.text(line.substr(0, tab), {-480, baseline}, {28, ink::label});
                overlay.fitText(line.substr(tab + 1), {480, baseline},
                                {32, ink::gold, Align::Right},
                                920 - overlay.widthOf(line.substr(0, tab), 28));
            } else {
                overlay.fitText(line, {0, baseline}, {26, white, Align::Centre}, 2 * half);
            }
            baseline += pitch;
        }
        overlay.text(fmt::format("{} / {}", page_ + 1, pages_.size()), {0, 410},
                     {20, ink::label, Align::Centre});
        drawKeyHints(overlay,
                     {{"← →", "INSTRUCTIONS AND SCORING"}, {game.prompts(MenuKey::Back), "BACK"}});
    }

    std::vector<HelpPage> pages_;
    std::size_t page_;
};

} // namespace

std::unique_ptr<Screen> showHelp(const Game& game, std::size_t page) {
    return std::make_unique<HelpScreen>(game, page);
}

} // namespace scanline
