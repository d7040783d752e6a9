// An immutable road: the shape of a lap and all that stands along it.
#pragma once

#include "scanline/track/dressing.hpp"
#include "scanline/track/profile.hpp"

#include "scanline/track/along.hpp"
#include "scanline/track/terrain.hpp"
#include "scanline/track/ways.hpp"
#include <algorithm>
#include <optional>
#include <set>
#include <vector>

namespace scanline {

struct PlacedObject {
    double distance = 0; ///< along the lap
    double offset = 0;
    double lift = 0;
    double scale = 1;
    ObjectId type = 0;
    std::optional<std::uint32_t> prop{}; ///< which of the Road's props, if its author placed it
};

/// A part of an object that cars can hit.
struct Obstacle {
    static constexpr double halfLength = 0.4;

    double distance = 0;
    double offset = 0;
    double halfWidth = 0;
    std::optional<std::uint32_t> prop{};
};

class Road : public Profile {
public:
    Road(const Circuit& circuit, const Catalogue& catalogue, const Dressing& dressing);

    /// Calls `visit(object, distance)` for each object between two distances, in order. The
    /// distance passed lies in that range, whatever the lap.
    template <typename Visit>
    void visitObjects(double from, double to, Visit visit) const {
        visitAlong(objects_, length(), from, to, visit);
    }

    template <typename Visit>
    void visitObstacles(double from, double to, Visit visit) const {
        visitAlong(obstacles_, length(), from, to, visit);
    }

    /// The obstacles that stand on the tarmac. Only an author's single objects can.
    template <typename Visit>
    void visitBlockers(double from, double to, Visit visit) const {
        visitAlong(blockers_, length(), from, to, visit);
    }

    /// A spill is visited at its middle, which is at most `longestSpill` / 2 from its ends.
    template <typename Visit>
    void visitSpills(double from, double to, Visit visit) const {
        visitAlong(spills_, length(), from, to, visit);
    }

    static constexpr double longestSpill = 40;

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    [[nodiscard]] const Ways& ways() const { return ways_; }
    /// Those that its author placed, in order along the lap.
    [[nodiscard]] const std::vector<Gem>& gems() const { return gems_; }
    [[nodiscard]] bool hasTerrainOrGems() const { return !terrain_.empty() || !gems_.empty(); }
    [[nodiscard]] const RallyLevel& rally() const { return rally_; }

    [[nodiscard]] const Prop& prop(std::uint32_t index) const { return props_[index]; }
    /// The kinds of which one or more did not place themselves, so as not to block the road.
    [[nodiscard]] const std::set<ObjectId>& turnedAway() const { return turnedAway_; }
    /// No obstacle or wall comes nearer than this to the tarmac. It is negative if one stands on
    /// it.
    [[nodiscard]] double clearMargin() const { return clearMargin_; }
    /// For a car that has come `distance` from the start.
    [[nodiscard]] Weather weatherAt(double distance) const {
        return weatherAfter(forecast_, distance / length());
    }
    /// The same road as a mirror shows it, for drawing only: distance d on it is -d on this one.
    [[nodiscard]] Road reversed() const;
    /// Alike for roads that drive alike, whatever their names and scenery.
    [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }

private:
    void placeProps(std::span<const Segment> segments);
    void layTerrain(std::span<const Segment> segments);
    void clearGround(const Catalogue& catalogue);
    void findObstacles(const Catalogue& catalogue);
    [[nodiscard]] std::uint64_t takeFingerprint() const;

    std::vector<PlacedObject> objects_;
    std::vector<Obstacle> obstacles_;
    std::vector<Obstacle> blockers_;
    std::set<ObjectId> turnedAway_;
    std::vector<Prop> props_;
    std::vector<Spill> spills_;
    Terrain terrain_;
    Ways ways_;
    std::vector<Gem> gems_;
    RallyLevel rally_;
    std::vector<WeatherStage> forecast_;
    double clearMargin_ = layout::tunnelWall;
    std::uint64_t fingerprint_ = 0;
};

} // namespace scanline
