// What the game wants heard, as plain values.
#pragma once

#include "scanline/core/room.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace scanline {

constexpr int sampleRate = 44100;

/// A clip, by its place in the mixer's list, and how to play it.
struct Cue {
    std::size_t clip = 0;
    double gain = 0;
    double pitch = 1;
    double pan = 0; ///< from -1, left, to 1
};

struct Soundscape {
    static constexpr std::size_t loopsPerListener = 17;
    static constexpr std::size_t loopCount = 2 * loopsPerListener;

    std::vector<Cue> shots = withRoomFor<Cue>(64); ///< each is played once
    bool hush = false;                  ///< the shots that were asked for before these fade out
    std::array<Cue, loopCount> loops{}; ///< each glides from what it was before
    std::optional<std::size_t> tune{};
    double musicGain = 1;
    double musicVolume = 1; ///< the player's settings
    double effectsVolume = 1;
    double echo = 0; ///< from 0, in the open, to 1

    void setMusicOnly(std::optional<std::size_t> music, double gain) {
        for (Cue& loop : loops) {
            loop.gain = 0;
        }
        tune = music;
        musicGain = gain;
        echo = 0;
    }
};

} // namespace scanline
