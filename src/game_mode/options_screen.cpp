#include "scanline/game_mode/menu.hpp"

#include <fmt/format.h>

namespace scanline {
namespace {

/// A percentage, a switch, or with neither the way to the controls.
struct Option {
    std::string_view label;
    int Settings::* number = nullptr;
    int least = 0;
    int most = 0;
    int step = 0;
    bool Settings::* flag = nullptr;
    std::array<std::string_view, 2> states{"OFF", "ON"};
};

constexpr std::array optionRows{
    Option{.label = "MUSIC", .flag = &Settings::music},
    Option{"MUSIC VOLUME", &Settings::musicVolume, 0, 100, 10},
    Option{"EFFECTS VOLUME", &Settings::effectsVolume, 0, 100, 10},
    Option{.label = "FULL SCREEN", .flag = &Settings::fullScreen},
    Option{"RENDER SCALE", &Settings::renderScale, 30, 100, 10},
    Option{.label = "SPEED IN", .flag = &Settings::mph, .states = {"km/h", "mph"}},
    Option{.label = "FLASHING AND SHAKING", .flag = &Settings::calm, .states = {"FULL", "LESS"}},
    Option{.label = "STEERING HELP", .flag = &Settings::steeringHelp},
    Option{.label = "GEARS", .flag = &Settings::manualGears, .states = {"AUTOMATIC", "MANUAL"}},
    Option{"PAD DEAD ZONE", &Settings::deadZone, 0, 50, 5},
    Option{"CONTROLS"}};

std::string stateOf(const Option& option, const Settings& settings) {
    if (option.number != nullptr) {
        return fmt::format("{}%", settings.*option.number);
    }
    return option.flag != nullptr ? std::string(option.states.at(settings.*option.flag ? 1 : 0))
                                  : "CHANGE";
}

class OptionsScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    Next choose(Game& game, const Buttons& buttons) override {
        moveCursor(row_, optionRows.size(), MenuKey::Up, MenuKey::Down, buttons, game.sound);
        const int way =
            (buttons.pressed(MenuKey::Right) || buttons.pressed(MenuKey::Confirm) ? 1 : 0) -
            (buttons.pressed(MenuKey::Left) ? 1 : 0);
        if (way == 0) {
            return buttons.pressed(MenuKey::Back) ? Next::pop() : Next{};
        }
        cueConfirmation(game.sound);
        const Option& option = optionRows.at(row_);
        Settings settings = game.settings();
        if (option.number != nullptr) {
            settings.*option.number =
                std::clamp(settings.*option.number + way * option.step, option.least, option.most);
        } else if (option.flag != nullptr) {
            settings.*option.flag = !(settings.*option.flag);
        } else {
            return Next::push(showControls(paused()));
        }
        game.saves.change(settings);
        return {};
    }

    void drawOver(Game& game, Overlay& overlay) override {
        drawPage(overlay, "OPTIONS", 540);
        for (std::size_t row = 0; row < optionRows.size(); ++row) {
            const double top = -358 + 70 * static_cast<double>(row);
            const bool current = row == row_;
            const std::string state = stateOf(optionRows.at(row), game.settings());
            if (current) {
                overlay.plate({-490, top, 490, top + 60}, ink::gold);
            }
            overlay.text(optionRows.at(row).label, {-460, top + 44},
                         {28, current ? ink::night : ink::label});
            overlay.text(current ? fmt::format("← {} →", state) : state, {290, top + 44},
                         {28, current ? ink::night : white, Align::Centre});
        }
        drawKeyHints(overlay,
                     {{"↑ ↓", "CHOOSE"}, {"← →", "CHANGE"}, {game.prompts(MenuKey::Back), "BACK"}});
    }

    std::size_t row_ = 0;
};

} // namespace

std::unique_ptr<Screen> showOptions(const Session* paused) {
    return std::make_unique<OptionsScreen>(paused);
}

} // namespace scanline
