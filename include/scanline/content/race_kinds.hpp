// The one place where a kind of race is registered.
#pragma once

#include "scanline/content/shelf.hpp"
#include "scanline/sim/rules.hpp"

#include <span>

namespace scanline {

struct RaceKind {
    std::string_view name; ///< also that of its file in data/races
    std::string_view title;
    std::unique_ptr<Rules> (*readRules)(const Source& source);
    bool keepsGhosts = false;
    std::size_t seats = mostPlayers;
    /// The key in data/season.json of its own levels, which are passed one after another.
    std::string_view levels{};
    /// A term that the player may choose, and that sets no record.
    std::string_view practice{};
};

std::span<const RaceKind> raceKinds();

/// Throws if there is none of that name.
const RaceKind& findRaceKind(std::string_view name);
/// Its place among `raceKinds`.
std::size_t indexOfRaceKind(std::string_view name);

} // namespace scanline
