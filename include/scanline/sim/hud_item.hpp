// A figure that the rules want shown. How it looks is the view's business.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace scanline {

constexpr std::array<std::string_view, 2> playerNames{"PLAYER 1", "PLAYER 2"};

/// Items that share a slot are stacked, the first largest.
enum class HudSlot : std::uint8_t {
    Left,
    Clock,
    Right,
    Notice,
    Hint, ///< in small type, under a Notice
    Aside,
    Corner, ///< from the bottom left upwards
    Map,    ///< the lap with its cars, under the Right
    Mirror, ///< in place of the Clock
};

enum class HudFormat : std::uint8_t {
    Whole,
    Signed,
    LapTime,
    BestTime, ///< a lap time, or a dash for 0
    Split,    ///< signed seconds, to the hundredth
    Bar,      ///< from 0 to 1
    None,     ///< the label alone
    Out,      ///< a word in place of a position
    Rule,     ///< a red line between two rows of a result
};

enum class HudTone : std::uint8_t { Plain, Good, Alarm };

struct HudItem {
    HudSlot slot{};
    std::string_view label;
    double value = 0;
    HudFormat format = HudFormat::Whole;
    HudTone tone = HudTone::Plain;
    int outOf = 0;              ///< shown after the value, unless 0
    std::string_view picture{}; ///< among those that the Rules need
    bool newRecord = false;     ///< of a result's row, which a race that does not count leaves out
    std::string_view withoutEnter{}; ///< the label for a player who has no Enter to press
};

} // namespace scanline
