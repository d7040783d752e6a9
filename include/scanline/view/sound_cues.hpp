// What a player hears of the World.
#pragma once

#include "scanline/audio/sound.hpp"
#include "scanline/sim/world.hpp"

#include <array>
#include <string_view>

namespace scanline {

enum class Sound : std::uint8_t {
    Engine,
    EngineCoast,
    Skid,
    Grass,
    Kerb,
    Scrape,
    Wind,
    Crash,
    Bump,
    Pop1,
    Pop2,
    Pop3,
    Pass,
    Oil,
    Light,
    Go,
    LastSecond,
    Lap,
    Bonus,
    Select,
    GameOver,
    Cup
};

/// In the order of Sound.
constexpr std::array<std::string_view, 22> soundNames{
    "engine", "engine-coast", "skid",  "grass",  "kerb",      "scrape", "wind",  "crash",
    "bump",   "pop-1",        "pop-2", "pop-3",  "pass",      "oil",    "light", "go",
    "tick",   "lap",          "bonus", "select", "game-over", "cup"};

enum class Tune : std::uint8_t { Title, Race };

constexpr std::array<std::string_view, 2> tuneNames{"title", "race"};

constexpr Cue cue(Sound sound, double gain, double pitch = 1, double pan = 0) {
    return {static_cast<std::size_t>(sound), gain, pitch, pan};
}

/// Adds the sounds that begin on the World's latest tick, and sets those that go on.
void cueSounds(const World& world, const Car& listener, Soundscape& soundscape);

} // namespace scanline
