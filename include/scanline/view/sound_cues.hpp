// What the players hear of the World.
#pragma once

#include "scanline/audio/sound.hpp"
#include "scanline/sim/world.hpp"

#include <array>
#include <string_view>

namespace scanline {

/// Where a sound has variations, they follow it.
enum class Sound : std::uint8_t {
    Engine,
    EngineLow,
    EngineCoast,
    Skid,
    Grass,
    Gravel,
    Snow,
    Spray,
    Kerb,
    Scrape,
    Wind,
    Slipstream,
    Crash,
    Crash2,
    Bump,
    Bump2,
    Bump3,
    Pop,
    Pop2,
    Pop3,
    Pass,
    Pass2,
    Pass3,
    Oil,
    Splash,
    Shift,
    Light,
    Go,
    LastSecond,
    Lap,
    Bonus,
    Record,
    Select,
    GameOver,
    Cup
};

/// In the order of Sound.
constexpr auto soundNames = std::to_array<std::string_view>(
    {"engine", "engine-low", "engine-coast", "skid",   "grass",      "gravel",    "snow",
     "spray",  "kerb",       "scrape",       "wind",   "slipstream", "crash",     "crash-2",
     "bump",   "bump-2",     "bump-3",       "pop-1",  "pop-2",      "pop-3",     "pass",
     "pass-2", "pass-3",     "oil",          "splash", "shift",      "light",     "go",
     "tick",   "lap",        "bonus",        "record", "select",     "game-over", "cup"});

/// The sounds of places. Their clips follow those of Sound.
constexpr auto ambienceNames = std::to_array<std::string_view>(
    {"birds", "surf", "desert", "blizzard", "city", "rain", "crowd", "volcano"});

/// The sounds that rules can ask for by name: all those in data/sounds/named. Their clips follow
/// the ambiences.
using NamedSounds = std::vector<std::string>;

enum class Tune : std::uint8_t { Title, Menu, FirstRace };

constexpr auto tuneNames =
    std::to_array<std::string_view>({"title", "menu", "race", "race-2", "race-3", "rally"});

constexpr Cue cue(Sound sound, double gain, double pitch = 1, double pan = 0) {
    return {static_cast<std::size_t>(sound), gain, pitch, pan};
}

/// Adds the sounds that begin on the World's latest tick, and sets those that go on. Of two
/// players, the first is heard towards the left and the second towards the right.
void cueSounds(const World& world, std::size_t ambience, Soundscape& soundscape,
               const NamedSounds& named = {});

} // namespace scanline
