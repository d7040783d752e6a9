#include "scanline/game_mode/menu.hpp"

#include <ranges>

namespace scanline {

bool moveCursor(std::size_t& index, std::size_t count, MenuKey back, MenuKey on,
                const Buttons& buttons, Soundscape& sound) {
    if (buttons.pressed(back) == buttons.pressed(on)) {
        return false;
    }
    index = (index + (buttons.pressed(on) ? 1 : count - 1)) % count;
    sound.shots.push_back(cue(Sound::Select, 0.6));
    return true;
}

void moveCursorWithin(std::size_t& index, std::size_t count, MenuKey back, MenuKey on,
                      const Buttons& buttons, Soundscape& sound) {
    if ((index > 0 || !buttons.pressed(back)) && (index + 1 < count || !buttons.pressed(on))) {
        moveCursor(index, count, back, on, buttons, sound);
    }
}

void cueConfirmation(Soundscape& sound) {
    sound.shots.push_back(cue(Sound::Select, 0.6, 1.25));
}

bool confirmed(const Buttons& buttons, Soundscape& sound) {
    if (buttons.pressed(MenuKey::Confirm)) {
        cueConfirmation(sound);
    }
    return buttons.pressed(MenuKey::Confirm);
}

std::optional<std::string_view> Menu::update(const Buttons& buttons, Soundscape& sound) {
    if (ends_ == Ends::Joined) {
        moveCursor(current_, entries_.size(), MenuKey::Up, MenuKey::Down, buttons, sound);
    } else {
        moveCursorWithin(current_, entries_.size(), MenuKey::Up, MenuKey::Down, buttons, sound);
    }
    return confirmed(buttons, sound) ? std::optional(entries_[current_]) : std::nullopt;
}

void Menu::draw(Overlay& overlay, Point topMiddle) const {

    overlay.begin("menu");
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const bool current = index == current_;
        const double x = topMiddle.x;
        const double top = topMiddle.y + pitch * static_cast<double>(index);
        const double half = current ? 240 : 215;
        overlay.plate({x - half, top, x + half, top + 60},
                      current ? ink::gold : ink::night.faded(0.82));
        overlay.fitText(entries_[index], {x, top + 45},
                        {30, current ? ink::night : white, Align::Centre}, 370);
        if (current) {
            overlay.text("→", {x - half + 14, top + 44}, {28, ink::night});
        }
    }
}

Next MenuScreen::update(Game& game, const Buttons& buttons) {
    if (paused_ == nullptr) {
        game.demonstration().step();
    }
    const auto own = static_cast<std::size_t>(mode() == Mode::Title ? Tune::Title : Tune::Menu);
    if (paused_ != nullptr) {
        // The volume is set by ear, so there is a tune even on the grid, and as loud as in the
        // race.
        game.sound.setMusicOnly(game.sound.tune.value_or(own), raceMusicGain);
    } else {
        game.sound.setMusicOnly(own, 0.65);
    }
    return choose(game, buttons);
}

void MenuScreen::draw(Game& game, double lag, const Box& viewport, Frame& frame) {
    (paused_ != nullptr ? *paused_ : game.demonstration().session())
        .drawScene(paused_ != nullptr ? 0 : lag, viewport, frame);
    Overlay overlay(*game.art.screenArt(), viewport, frame.list);
    drawOver(game, overlay);
}

void drawPage(Overlay& overlay, std::string_view heading, double half) {
    overlay.begin("page");
    overlay.plate({-half, -385, half, 430}, ink::night.faded(0.88));
    overlay.fitText(heading, {0, -415}, {64, white, Align::Centre, ink::night}, 2 * half);
}

void drawKeyHints(Overlay& overlay, std::initializer_list<KeyHint> hints) {
    constexpr double height = 20;
    constexpr double inner = 12;
    constexpr double outer = 44;
    auto shown = hints | std::views::filter([](const KeyHint& hint) { return !hint.keys.empty(); });
    if (shown.empty()) {
        return;
    }
    double width = -outer;
    for (const auto& [keys, meaning] : shown) {
        width += overlay.widthOf(keys, height) + inner + overlay.widthOf(meaning, height) + outer;
    }
    const double bottom = overlay.safe().bottom + 14;
    overlay.begin("keys");
    overlay.plate({-width / 2 - 30, bottom - 48, width / 2 + 30, bottom}, ink::night.faded(0.82));
    double x = -width / 2;
    for (const auto& [keys, meaning] : shown) {
        overlay.text(keys, {x, bottom - 14}, {height, ink::gold});
        x += overlay.widthOf(keys, height) + inner;
        overlay.text(meaning, {x, bottom - 14}, {height, white});
        x += overlay.widthOf(meaning, height) + outer;
    }
}

} // namespace scanline
