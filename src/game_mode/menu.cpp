#include "menu.hpp"

#include "scanline/view/sound_cues.hpp"

namespace scanline {

std::optional<std::string_view> Menu::update(const Buttons& buttons, Soundscape& sound) {
    const std::size_t before = current_;
    if (buttons.pressed(Action::Down) && current_ + 1 < entries_.size()) {
        ++current_;
    } else if (buttons.pressed(Action::Up) && current_ > 0) {
        --current_;
    }
    const bool chosen = buttons.pressed(Action::Confirm);
    if (chosen || current_ != before) {
        sound.shots.push_back(cue(Sound::Select, 0.6, chosen ? 1.25 : 1));
    }
    return chosen ? std::optional(entries_[current_]) : std::nullopt;
}

void Menu::draw(Overlay& overlay, Point topMiddle) const {
    constexpr double pitch = 78;
    overlay.begin("menu");
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const bool current = index == current_;
        const double x = topMiddle.x;
        const double top = topMiddle.y + pitch * static_cast<double>(index);
        const double half = current ? 230 : 200;
        overlay.plate({x - half, top, x + half, top + 66}, current ? ink::gold : ink::plate);
        overlay.text(entries_[index], {x, top + 50},
                     {34, current ? ink::night : white, Align::Centre});
        if (current) {
            overlay.text("→", {x - half + 18, top + 47}, {28, ink::night});
        }
    }
}

void drawKeyHelp(Overlay& overlay) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> keys{
        {{"↑", "THROTTLE"},
         {"↓", "BRAKE"},
         {"← →", "STEER"},
         {"ESC", "PAUSE"},
         {"F11", "FULL SCREEN"}}};
    constexpr double height = 20;
    constexpr double inner = 12;
    constexpr double outer = 44;
    double width = -outer;
    for (const auto& [key, meaning] : keys) {
        width += overlay.widthOf(key, height) + inner + overlay.widthOf(meaning, height) + outer;
    }
    const double bottom = overlay.safe().bottom + 14;
    overlay.begin("keys");
    overlay.plate({-width / 2 - 30, bottom - 48, width / 2 + 30, bottom});
    double x = -width / 2;
    for (const auto& [key, meaning] : keys) {
        overlay.text(key, {x, bottom - 14}, {height, ink::gold});
        x += overlay.widthOf(key, height) + inner;
        overlay.text(meaning, {x, bottom - 14}, {height, white});
        x += overlay.widthOf(meaning, height) + outer;
    }
}

} // namespace scanline
