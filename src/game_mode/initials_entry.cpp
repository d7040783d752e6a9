#include "initials_entry.hpp"
#include <fmt/format.h>
#include <utility>

namespace scanline {

std::optional<InitialsEntry> InitialsEntry::forResult(const Game& game, const std::string& key,
                                                      const std::optional<Result>& result) {
    const std::vector<Result> results = game.saves.table(key).results;
    const auto found = result ? std::ranges::find(results, result->id, &Result::id) : results.end();
    return found != results.end()
               ? std::optional(InitialsEntry(key, *found, found - results.begin() + 1))
               : std::nullopt;
}

void InitialsEntry::submit(Game& game) const {
    cueConfirmation(game.sound);
    Settings settings = game.settings();
    settings.initials = result_.initials;
    game.saves.change(settings);
    game.saves.enter(key_, game.saves.table(key_).circuit, result_);
}

void InitialsEntry::edit(const Buttons& buttons, Soundscape& sound) {
    for (const char32_t typed : buttons.typed()) {
        const char32_t capital = typed >= 'a' && typed <= 'z' ? typed - 'a' + 'A' : typed;
        if (capital < 128 && initialLetters.contains(static_cast<char>(capital))) {
            result_.initials[place_] = static_cast<char>(capital);
            lastTyped_ = place_;
            place_ = std::min(place_ + 1, result_.initials.size() - 1);
            sound.shots.push_back(cue(Sound::Select, 0.6));
        }
    }
    if (buttons.pressed(Key::Backspace)) {
        // The cursor cannot pass the third letter, so it may still be on the one to rub out.
        place_ -= std::exchange(lastTyped_, {}) != place_ && place_ > 0 ? 1U : 0U;
        result_.initials[place_] = '-';
        sound.shots.push_back(cue(Sound::Select, 0.6));
    }
    // Here these are letters, and not directions.
    woken_ = woken_ || buttons.anyPressed();
    if (woken_ && buttons.level({Key::W, Key::A, Key::S, Key::D}, 0) == 0) {
        std::size_t letter = initialLetters.find(result_.initials[place_]);
        moveCursor(letter, initialLetters.size(), MenuKey::Down, MenuKey::Up, buttons, sound);
        result_.initials[place_] = initialLetters[letter];
        moveCursor(place_, result_.initials.size(), MenuKey::Left, MenuKey::Right, buttons, sound);
    }
}

bool InitialsEntry::accept(Game& game, const Buttons& buttons) {
    if (buttons.pressed(xbox::a) && !isAtLast()) {
        ++place_;
        game.sound.shots.push_back(cue(Sound::Select, 0.6));
        return false;
    }
    submit(game);
    return true;
}

void InitialsEntry::draw(Overlay& overlay, const Prompts& prompts) const {
    constexpr Point topMiddle{0, 300};
    drawKeyHints(overlay,
                 {{prompts.onPad() ? "↑ ↓" : "A-Z ↑ ↓", "LETTER"},
                  {"← →", "MOVE"},
                  {prompts(MenuKey::Confirm), prompts.onPad() && !isAtLast() ? "NEXT" : "DONE"}});
    overlay.begin("initials");
    overlay.text(fmt::format("NUMBER {} OF ALL TIME. YOUR INITIALS?", rank_), {0, 266},
                 {28, ink::gold, Align::Centre, ink::night});
    for (std::size_t place = 0; place < result_.initials.size(); ++place) {
        const double x = topMiddle.x + 96 * (static_cast<double>(place) - 1);
        const bool current = place == place_;
        overlay.plate(
            {x - 42, topMiddle.y - (current ? 8 : 0), x + 42, topMiddle.y + (current ? 96 : 88)},
            current ? ink::gold : ink::night.faded(0.85));
        overlay.text(result_.initials.substr(place, 1), {x, topMiddle.y + 70},
                     {52, current ? ink::night : white, Align::Centre});
    }
}

} // namespace scanline
