// A lap's patches of ground, bridges, ramps and buildings, found by place.
#pragma once

#include "scanline/track/feature.hpp"
#include <optional>
#include <span>
#include <vector>

namespace scanline {

/// What a car would stand on.
struct Floor {
    double height = 0;
    double slope = 0;
};

class Terrain {
public:
    /// A feature is found from this many metres beyond its ends.
    static constexpr double reach = 4;
    /// A car this little under a roof is on it, and not against the wall.
    static constexpr double ledge = 0.4;

    Terrain() = default;
    /// Of two features of a kind, the later lies on top.
    Terrain(std::vector<Feature> features, double lapLength);

    [[nodiscard]] bool empty() const { return features_.empty(); }
    [[nodiscard]] std::span<const Feature> features() const { return features_; }

    /// Calls `visit(feature, past)` for all that may be at a distance, from the lowest. `past` is
    /// the metres by which that distance lies beyond the feature's middle.
    template <typename Visit>
    void visitAt(double distance, Visit visit) const {
        if (!empty()) {
            visitCell(cellAt(distance), [&](const Feature& feature, double middle) {
                visit(feature, distance - middle);
            });
        }
    }

    /// Calls `visit(feature, distance of its middle)` once for all that may reach into a range.
    template <typename Visit>
    void visitBetween(double from, double to, Visit visit) const {
        for (std::int64_t cell = cellAt(from); !empty() && cell <= cellAt(to); ++cell) {
            visitCell(cell, visit, cell != cellAt(from));
        }
    }

    /// Nothing where the ground is the road's own. What is built counts as tarmac.
    [[nodiscard]] std::optional<Surface> surfaceAt(double distance, double offset) const;
    /// For something of that size at that height, which is on a roof only if it has come from
    /// above.
    [[nodiscard]] Floor floorAt(double distance, double offset, double height,
                                double halfLength = 0, double halfWidth = 0) const;
    /// Whether a place is in a pit or a building.
    [[nodiscard]] bool isBarred(double distance, double offset) const;

private:
    struct Entry {
        std::uint32_t feature;
        bool first;    ///< it is in no cell before this one
        double middle; ///< from the start of the cell's lap
    };

    [[nodiscard]] std::int64_t cellAt(double distance) const {
        return floorToInteger(distance * cellsPerMetre_);
    }

    template <typename Visit>
    void visitCell(std::int64_t cell, Visit visit, bool onlyFirst = false) const {
        const std::int64_t within = wrapIndex(cell, std::ssize(cells_));
        const std::int64_t lap = (cell - within) / std::ssize(cells_);
        for (const Entry& entry : cells_[static_cast<std::size_t>(within)]) {
            if (entry.first || !onlyFirst) {
                visit(features_[entry.feature],
                      static_cast<double>(lap) * lapLength_ + entry.middle);
            }
        }
    }

    std::vector<Feature> features_;
    std::vector<std::vector<Entry>> cells_;
    double lapLength_ = 1;
    double cellsPerMetre_ = 0;
};

} // namespace scanline
