// What makes a kind of race: its set-up, its scoring and its end.
#pragma once

#include "scanline/sim/hud_item.hpp"
#include "scanline/sim/world.hpp"

#include "scanline/sim/marker.hpp"
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace scanline {

struct Prize {
    std::string_view title;
    std::string_view picture;
};

/// Why a race ended. `MovedOn` is of a level that a player has passed, and left for the next.
enum class End : std::uint8_t { Time, Finished, Retired, Wrecked, MovedOn };
constexpr auto endNames =
    std::to_array<std::string_view>({"time", "finished", "retired", "wrecked", "moved on"});

struct Standing {
    std::int64_t score = 0;
    double timer = 0; ///< seconds left
    int laps = 0;     ///< completed before the end
    std::optional<End> end{};
    std::string_view headline{}; ///< over the result
    std::optional<Prize> prize{};
    bool passed = false; ///< the next level may follow
};

/// A value that one kind of race adds to a result.
struct Finding {
    std::string_view name;
    std::variant<std::nullptr_t, bool, std::int64_t, std::string_view> value;
};

/// What a series of races carries into one of them. A recording keeps it.
using Terms = std::map<std::string, std::int64_t>;

/// What must be loaded for a kind of race to be shown.
struct Needs {
    std::vector<std::string_view> pictures{};
    bool mirror = false;
    bool police = false;
};

/// Something in plain view that a driver would want to drive through.
struct Lure {
    double gap = 0; ///< metres ahead
    double offset = 0;
    double height = 0;
    double worth = 1; ///< as a multiple of the least
};

class Rules {
public:
    virtual ~Rules() = default;

    [[nodiscard]] virtual std::unique_ptr<Rules> clone() const = 0;
    /// If driving differs in this kind of race: rules for one player alone, which need no setting
    /// up and never end.
    [[nodiscard]] virtual std::unique_ptr<Rules> rehearsal(const Road& /*road*/) const {
        return nullptr;
    }
    /// Of whatever in a circuit matters to this kind of race alone. Records are kept apart by it.
    [[nodiscard]] virtual std::uint64_t levelHash(const Road& /*road*/) const { return 0; }

    /// Comes before `setUp`. Any terms at all must do no harm.
    virtual void agree(const Terms& /*terms*/) {}
    /// Puts the cars on the grid, with a player for each of the World's seats.
    virtual void setUp(World& world) = 0;

    /// False for rules that place the cars themselves, so that nothing is simulated.
    [[nodiscard]] virtual bool drivesCars() const { return true; }
    /// Sets the controls of the cars that are neither a player's nor traffic.
    virtual void drive(World& /*world*/) {}
    /// Acts on the contacts and events of the tick that has just been simulated.
    virtual void judge(World& world) = 0;

    [[nodiscard]] virtual Standing standing(const World& world, CarId player) const = 0;
    /// Of two players, the one who is ahead. Unless the rules say otherwise, it goes by score.
    [[nodiscard]] virtual std::optional<CarId> winner(const World& world) const;
    [[nodiscard]] virtual std::vector<Finding> findings(const World& /*world*/,
                                                        CarId /*player*/) const {
        return {};
    }
    virtual void listHudItems(const World& world, CarId player,
                              std::vector<HudItem>& items) const = 0;
    [[nodiscard]] virtual Needs needs() const { return {}; }
    virtual void listMarkers(const World& /*world*/, CarId /*player*/,
                             std::vector<Marker>& /*markers*/) const {}
    /// What is to be seen from a distance along a road that has no race on it.
    virtual void listFixtures(const Road& /*road*/, double /*distance*/,
                              std::vector<Marker>& /*markers*/) const {}
    virtual void listLures(const World& /*world*/, CarId /*player*/, double /*ahead*/,
                           std::vector<Lure>& /*lures*/) const {}
    [[nodiscard]] virtual std::vector<DriverNote> describeDrivers(const World& /*world*/) const {
        return {};
    }
    /// The rows of the result screen.
    virtual void listResults(const World& /*world*/, CarId /*player*/,
                             std::vector<HudItem>& /*items*/) const {}
    /// How this race is won and scored, a line at a time. A tab comes before a figure.
    [[nodiscard]] virtual std::vector<std::string> explain() const { return {}; }
    virtual void hash(Hasher& hasher) const = 0;
};

/// The row of a result that gives a record, and says if it is new.
HudItem recordRow(std::string_view label, double value, HudFormat format, bool beaten);

// A shared race sets no record, and then these add nothing.
void listHiScore(const World& world, std::int64_t score, std::vector<HudItem>& items);
void listHiScoreResult(const World& world, std::int64_t score, std::vector<HudItem>& items);

} // namespace scanline
