// An immutable road: the shape of a lap and all that stands along it.
#pragma once

#include "scanline/track/dressing.hpp"
#include "scanline/track/profile.hpp"

#include <algorithm>
#include <vector>

namespace scanline {

struct PlacedObject {
    double distance = 0; ///< along the lap
    double offset = 0;
    double lift = 0;
    double scale = 1;
    ObjectId type = 0;
};

/// A part of an object that cars can hit.
struct Obstacle {
    static constexpr double halfLength = 0.4;

    double distance = 0;
    double offset = 0;
    double halfWidth = 0;
};

class Road : public Profile {
public:
    Road(const Circuit& circuit, const Catalogue& catalogue, const Dressing& dressing);

    /// Calls `visit(object, distance)` for each object between two distances, in order. The
    /// distance passed lies in that range, whatever the lap.
    template <typename Visit>
    void visitObjects(double from, double to, Visit visit) const {
        visitBetween(objects_, from, to, visit);
    }

    template <typename Visit>
    void visitObstacles(double from, double to, Visit visit) const {
        visitBetween(obstacles_, from, to, visit);
    }

    /// No obstacle or wall comes nearer than this to the centre of the road.
    [[nodiscard]] double clearHalfWidth() const { return clearHalfWidth_; }

private:
    template <typename Item, typename Visit>
    void visitBetween(const std::vector<Item>& items, double from, double to, Visit visit) const {
        for (auto lap = floorToInteger(from / length()); lap <= floorToInteger(to / length());
             ++lap) {
            const double line = static_cast<double>(lap) * length();
            auto item = std::ranges::lower_bound(items, from - line, {}, &Item::distance);
            for (; item != items.end() && line + item->distance < to; ++item) {
                visit(*item, line + item->distance);
            }
        }
    }

    std::vector<PlacedObject> objects_;
    std::vector<Obstacle> obstacles_;
    double clearHalfWidth_;
};

} // namespace scanline
