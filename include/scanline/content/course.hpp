// All that is fixed before a race begins: the road, its theme, the car and the rules.
#pragma once

#include "scanline/content/shelf.hpp"
#include "scanline/sim/race.hpp"
#include "scanline/track/dressing.hpp"
#include "scanline/view/looks.hpp"

namespace scanline {

constexpr std::string_view defaultCircuit = "lakeside";
constexpr std::string_view defaultKind = "grand-prix";
constexpr std::string_view defaultCar = "formula";

/// The name under which a Course keeps its circuit among its files.
constexpr const char* circuitOnShelf = "circuit";

struct CarFile {
    std::string title;
    std::string character; ///< a few words on how it drives
    CarSpec spec;
    CarModel model;
    Liveries liveries;
};

struct RaceChoice {
    std::string kind{defaultKind};
    std::string car{defaultCar};
    std::size_t players = 1;
};

struct Course {
    RaceChoice choice{};
    Shelf files{};       ///< those that it was built from
    std::string label{}; ///< a shipped circuit's listed name, or else the name within the file
    bool shipped = false;
    bool recorded = false; ///< its car and rules are a recording's, so it sets no record
    Circuit circuit{};
    Catalogue catalogue{};
    Theme theme{};
    Dressing dressing{};
    std::map<std::string, std::shared_ptr<const Canvas>> pictures{}; ///< the author's own
    std::shared_ptr<const Road> road{};
    CarFile car{};
    std::optional<PoliceCar> police{};    ///< if the rules need one
    std::shared_ptr<const Rules> rules{}; ///< as they are before any race

    [[nodiscard]] const Source& source() const { return files.taken().at(circuitOnShelf); }
    [[nodiscard]] Race startRace(std::uint64_t seed, const ToBeat& toBeat = {},
                                 const Terms& terms = {}) const;
};

/// The racing circuits, from the easiest.
std::vector<std::string> shippedCircuits();
/// A kind of race's own levels, in order. Most have none.
std::vector<std::string> shippedLevels(std::string_view kind);
/// Its levels if it has any, and else the racing circuits.
std::vector<std::string> shippedFor(std::string_view kind);

/// The default car, if none of that name is shipped.
std::string knownCar(const std::string& name);

/// Whether it is a shipped circuit's name, which comes before any file of that name.
bool isShipped(const std::string& circuit);

/// `circuit` is a shipped circuit's name or a file's path.
std::filesystem::path findCircuit(const std::string& circuit);

Course loadCourse(const std::string& circuit, const RaceChoice& choice = {});

/// A circuit's own pictures are looked for beside the file that `circuit` is named for.
Course buildCourse(Source circuit, const RaceChoice& choice = {});

/// From a shelf that has the circuit on it.
Course buildCourse(Shelf files, const RaceChoice& choice);

/// The Gem Rally, if the circuit has gems or the terms of one.
std::optional<std::string_view> kindMeantFor(const Course& course);

/// For showing and checking it: as that kind of race, or else as it is.
Course asItsAuthorMeant(Course course);

} // namespace scanline
