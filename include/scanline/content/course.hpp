// All that is fixed before a race begins: the road, the car and the rules.
#pragma once

#include "scanline/content/shelf.hpp"
#include "scanline/sim/race.hpp"

namespace scanline {

constexpr std::string_view defaultCircuit = "lakeside";

struct Course {
    std::string kind;
    std::string label; ///< a shipped circuit's listed name, or else the name within the file
    Circuit circuit;
    Catalogue catalogue;
    std::shared_ptr<const Road> road;
    CarSpec spec;
    std::shared_ptr<const Rules> rules; ///< as they are before any race
    Shelf files;                        ///< those that it was built from

    [[nodiscard]] Race startRace(std::uint64_t seed) const;
};

std::vector<std::string> shippedCircuits();

/// `circuit` is a shipped circuit's name or a file's path.
Course loadCourse(const std::string& circuit, const std::string& kind);

/// The name under which a Course keeps its circuit among its files.
constexpr const char* circuitOnShelf = "circuit";

/// The same for its car.
constexpr const char* carOnShelf = "cars/formula";

/// From a shelf that has the circuit on it.
Course buildCourse(Shelf files, const std::string& kind);

} // namespace scanline
