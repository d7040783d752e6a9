#include "scanline/input/key.hpp"

#include <array>

namespace scanline {

std::string Input::name() const {
    constexpr auto named =
        std::to_array<std::string_view>({"escape",      "left ctrl",   "left shift",
                                         "left alt",    "left system", "right ctrl",
                                         "right shift", "right alt",   "right system",
                                         "menu",        "[",           "]",
                                         ";",           ",",           ".",
                                         "'",           "/",           "\\",
                                         "~",           "=",           "-",
                                         "space",       "enter",       "backspace",
                                         "tab",         "page up",     "page down",
                                         "end",         "home",        "insert",
                                         "delete",      "num +",       "num -",
                                         "num *",       "num /",       "left",
                                         "right",       "up",          "down"});
    constexpr std::array<std::string_view, axisCount> axes{"axis x", "axis y", "axis z", "axis r",
                                                           "axis u", "axis v", "hat x",  "hat y"};
    const auto past = [this](Input first) {
        return index_ - first.index_;
    };
    const auto isBefore = [this](Input first) {
        return index_ < first.index_;
    };
    if (isBefore(Key::Escape)) {
        return std::string("abcdefghijklmnopqrstuvwxyz0123456789").substr(index_, 1);
    }
    if (isBefore(Key::Pad0)) {
        return std::string(named.at(past(Key::Escape)));
    }
    if (isBefore(Key::F1)) {
        return "num " + std::to_string(past(Key::Pad0));
    }
    if (isKey()) {
        return *this == Key::Pause ? "pause"
                                   : std::string("f").append(std::to_string(past(Key::F1) + 1));
    }
    if (isBefore(axis(Axis::X, false))) {
        return "button " + std::to_string(past(button(0)) + 1);
    }
    const std::size_t half = past(axis(Axis::X, false));
    return std::string(axes.at(half / 2)) + (half % 2 == 0 ? '-' : '+');
}

} // namespace scanline
