#include "initials_entry.hpp"

namespace scanline {

bool InitialsEntry::update(const Buttons& buttons, Soundscape& sound) {
    for (const char32_t typed : buttons.typed()) {
        const char32_t capital = typed >= 'a' && typed <= 'z' ? typed - 'a' + 'A' : typed;
        if (capital < 128 &&
            initialLetters.find(static_cast<char>(capital)) != std::string_view::npos) {
            initials_[place_] = static_cast<char>(capital);
            place_ = std::min(place_ + 1, initials_.size() - 1);
            sound.shots.push_back(cue(Sound::Select, 0.6));
        }
    }
    if (buttons.pressed(Key::Backspace) && place_ > 0) {
        --place_;
    }
    // Here these are letters, and not directions.
    woken_ = woken_ || buttons.anyPressed();
    if (woken_ && buttons.level({Key::W, Key::A, Key::S, Key::D}, 0) == 0) {
        std::size_t letter = initialLetters.find(initials_[place_]);
        moveCursor(letter, initialLetters.size(), MenuKey::Down, MenuKey::Up, buttons, sound);
        initials_[place_] = initialLetters[letter];
        moveCursor(place_, initials_.size(), MenuKey::Left, MenuKey::Right, buttons, sound);
    }
    return confirmed(buttons, sound) || buttons.pressed(MenuKey::Back);
}

void InitialsEntry::draw(Overlay& overlay, Point topMiddle) const {
    overlay.begin("initials");
    for (std::size_t place = 0; place < initials_.size(); ++place) {
        const double x = topMiddle.x + 96 * (static_cast<double>(place) - 1);
        const bool current = place == place_;
        overlay.plate(
            {x - 42, topMiddle.y - (current ? 8 : 0), x + 42, topMiddle.y + (current ? 96 : 88)},
            current ? ink::gold : ink::night.faded(0.85));
        overlay.text(initials_.substr(place, 1), {x, topMiddle.y + 70},
                     {52, current ? ink::night : white, Align::Centre});
    }
}

} // namespace scanline
