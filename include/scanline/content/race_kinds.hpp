// The one place where a kind of race is registered.
#pragma once

#include "scanline/content/shelf.hpp"
#include "scanline/sim/rules.hpp"

#include <memory>
#include <span>
#include <string_view>

namespace scanline {

struct RaceKind {
    std::string_view name; ///< also that of its file in data/races
    std::unique_ptr<Rules> (*readRules)(const Source& source);
};

/// The first is the default.
std::span<const RaceKind> raceKinds();

} // namespace scanline
