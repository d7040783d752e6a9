#include "scanline/input/prompts.hpp"

#include <algorithm>
#include <cctype>

namespace scanline {

std::string Prompts::labelOf(Input input) const {
    constexpr auto spelt = std::to_array<std::pair<Input, std::string_view>>(
        {{Key::Up, "↑"},
         {Key::Down, "↓"},
         {Key::Left, "←"},
         {Key::Right, "→"},
         {Key::Comma, "COMMA"},
         {Key::Period, "FULL STOP"},
         {Input::axis(Axis::Y, false), "STICK ↑"},
         {Input::axis(Axis::Y, true), "STICK ↓"},
         {Input::axis(Axis::X, false), "STICK ←"},
         {Input::axis(Axis::X, true), "STICK →"},
         {Input::axis(Axis::HatY, false), "D-PAD ↑"},
         {Input::axis(Axis::HatY, true), "D-PAD ↓"},
         {Input::axis(Axis::HatX, false), "D-PAD ←"},
         {Input::axis(Axis::HatX, true), "D-PAD →"}});
    for (const auto& [known, label] : spelt) {
        if (input == known) {
            return std::string(label);
        }
    }
    std::string label = input.isKey() ? input.name() : pad_.value_or(PadLayout()).nameOf(input);
    std::ranges::transform(label, label.begin(),
                           [](unsigned char letter) { return std::toupper(letter); });
    return label;
}

std::string Prompts::operator()(const Bindings::Slots& slots) const {
    for (const std::optional<Input>& input : slots) {
        if (input && (pad_ ? pad_->has(*input) : input->isKey())) {
            return labelOf(*input);
        }
    }
    return "";
}

} // namespace scanline
