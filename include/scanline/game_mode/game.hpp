// What outlasts any one screen.
#pragma once

#include "scanline/content/saves.hpp"
#include "scanline/game_mode/session.hpp"
#include "scanline/input/buttons.hpp"
#include "scanline/sim/reference_driver.hpp"

#include "scanline/content/printable.hpp"
#include "scanline/sim/reference_crew.hpp"
#include <functional>

namespace scanline {

class Screen;
class Series;
struct Game;

/// The developer's tools, which lie in a module above this one.
struct Tools {
    std::function<std::unique_ptr<Screen>(const VenuePtr&, const Script&)> openStepper{};
    std::function<void(Game&, const Session&, const Script&, double lag, Size)> dumpFrame{};
};

/// The race that runs behind the menus.
class Demonstration {
public:
    Demonstration(const VenuePtr& venue, const DriverSkill& skill, std::uint64_t seed);

    void step();
    [[nodiscard]] const Session& session() const { return session_; }

private:
    Session session_;
    ReferenceCrew crew_;
};

struct Game {
    /// With no folders nothing is saved or recorded.
    Game(std::optional<Folders> folders, std::uint64_t seed);

    [[nodiscard]] const Settings& settings() const { return saves.settings(); }
    [[nodiscard]] ViewOptions viewOptions(std::size_t players = 1) const;
    /// Makes a Course the one that is raced, and shown behind the menus.
    void goTo(Course course);
    /// Stays on the same Course, with another number of players.
    void seat(std::size_t players);
    /// The demonstration on the current Venue. It starts again when it is over.
    Demonstration& demonstration();
    /// Shows a line of text for a few seconds, and has it printed.
    void notify(const std::string& notice);

    Saves saves;
    ArtStore art;
    VenuePtr venue;
    std::shared_ptr<Series> series; ///< null in a single race
    Terms terms;                    ///< of a single race
    std::uint64_t nextSeed;
    std::optional<std::filesystem::path> recordTo; ///< for the next race only
    bool recordingFailed = false;                  ///< that one, part of the way through
    std::filesystem::path replayed; ///< the recording that the game was opened on, if it was
    Tools tools;
    Soundscape sound;
    Prompts prompts;
    std::vector<std::string> notices; ///< since the GameMode last took them
    bool quit = false;

private:
    std::optional<Demonstration> demonstration_;
};

/// What the players are asking of their cars.
PlayerControls readControls(const Buttons& buttons, const Settings& settings, const World& world);

} // namespace scanline
