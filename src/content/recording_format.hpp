// What the writer and the reader of recordings agree on. docs/formats.md describes the format.
#pragma once

#include "scanline/content/recording.hpp"

namespace scanline::recording {

constexpr int format = 2;
constexpr std::string_view signature = "Scanline GP recording";
constexpr Tick markInterval = 30;
constexpr Tick blockInterval = ticksPerSecond;

// Positions are whole numbers of these.
constexpr double lengthGrain = 0.05; ///< metres
constexpr double angleGrain = 0.01;  ///< radians

constexpr int allViewBits = 7;

constexpr int bitsOf(const ViewOptions& view) {
    return (view.mph ? 1 : 0) + (view.calm ? 2 : 0) + (view.enterTaken ? 4 : 0);
}

constexpr ViewOptions viewOf(int bits) {
    return {bits % 2 == 1, bits / 2 % 2 == 1, bits / 4 == 1};
}

} // namespace scanline::recording
