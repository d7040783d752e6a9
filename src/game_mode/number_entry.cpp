#include "scanline/game_mode/number_entry.hpp"

#include <charconv>

namespace scanline {

std::optional<double> NumberEntry::update(const Buttons& buttons) {
    constexpr std::size_t longest = 12;
    std::string typed = text();
    for (const char32_t character : buttons.typed()) {
        if (std::u32string_view(U"0123456789-.,").contains(character) && typed.size() < longest) {
            typed += character == ',' ? '.' : static_cast<char>(character);
        }
    }
    if (buttons.repeated(Key::Backspace) && !typed.empty()) {
        typed.pop_back();
    }
    const bool entered = buttons.pressed(Key::Enter);
    text_ = entered || buttons.pressed(Key::Escape) || buttons.mouse().clicked
                ? std::nullopt
                : std::optional(typed);
    double number = 0;
    const auto [end, failure] = std::from_chars(typed.data(), typed.data() + typed.size(), number);
    return entered && failure == std::errc() && end == typed.data() + typed.size()
               ? std::optional(number)
               : std::nullopt;
}

} // namespace scanline
