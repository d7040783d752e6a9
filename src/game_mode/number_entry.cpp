#include "scanline/game_mode/number_entry.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace scanline {

std::optional<double> NumberEntry::update(const Buttons& buttons) {
    constexpr std::size_t longest = 12;
    std::string typed = text();
    for (const char32_t character : buttons.typed()) {
        if (std::u32string_view(U"0123456789-.,").contains(character) && typed.size() < longest) {
            typed += static_cast<char>(character);
        }
    }
    if (buttons.repeated(Key::Backspace) && !typed.empty()) {
        typed.pop_back();
    }
    text_ = buttons.pressed(Key::Escape) || buttons.mouse().clicked ? std::nullopt
                                                                    : std::optional(typed);
    return buttons.pressed(Key::Enter) ? finish() : std::nullopt;
}

std::optional<double> NumberEntry::finish() {
    std::string typed = std::exchange(text_, {}).value_or("");
    // 1,500 is fifteen hundred, and 1,5 and 0,125 have a decimal comma.
    if (const std::size_t comma = typed.find(','); comma != std::string::npos &&
                                                   comma + 4 == typed.size() &&
                                                   typed.find_first_of("123456789") < comma) {
        std::erase(typed, ',');
    }
    std::ranges::replace(typed, ',', '.');
    double number = 0;
    const auto [end, failure] = std::from_chars(typed.data(), typed.data() + typed.size(), number);
    return failure == std::errc() && end == typed.data() + typed.size() ? std::optional(number)
                                                                        : std::nullopt;
}

} // namespace scanline
