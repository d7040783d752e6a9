#include "scanline/track/plan.hpp"

#include <cmath>
#include <complex>

namespace scanline {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// Each slice's far end, for a lap whose turning is evenly topped up to whole `turns`.
std::vector<PlanPoint> trace(const Profile& profile, double turns) {
    const double length = profile.length();
    const double missing = turns * fullTurn - profile.headingAt(length);
    std::vector<PlanPoint> points{{.tunnel = profile.slice(0).tunnel}};
    for (const Slice& slice : profile.slices()) {
        const PlanPoint& last = points.back();
        const double step = profile.sliceLength();
        const double heading = slice.heading + slice.curvature * step / 2 +
                               missing * (last.distance + step / 2) / length;
        points.push_back({last.distance + step, last.east + step * std::sin(heading),
                          last.north + step * std::cos(heading), slice.tunnel});
    }
    return points;
}

/// Of the nearest whole numbers of turns, the one that comes closest to closing.
std::vector<PlanPoint> traceBest(const Profile& profile) {
    const double turns = profile.headingAt(profile.length()) / fullTurn;
    std::vector<PlanPoint> best;
    double leastStrain = 0;
    for (const double step : {0.0, 1.0, -1.0}) {
        const double whole = std::round(turns) + step;
        std::vector<PlanPoint> points = trace(profile, whole);
        const double strain =
            std::hypot(points.back().east, points.back().north) / profile.length() +
            0.3 * std::abs(whole - turns);
        if (best.empty() || strain < leastStrain) {
            best = std::move(points);
            leastStrain = strain;
        }
    }
    return best;
}

} // namespace

Plan::Plan(const Profile& profile) {
    const std::vector<PlanPoint> traced = traceBest(profile);
    const PlanPoint& miss = traced.back();
    const std::size_t slices = traced.size() - 1;
    const std::size_t count = std::clamp<std::size_t>(slices / 8, 240, 1200);
    for (std::size_t index = 0; index <= count; ++index) {
        const PlanPoint& point = traced[index * slices / count];
        const double share = point.distance / miss.distance;
        points_.push_back({point.distance, point.east - miss.east * share,
                           point.north - miss.north * share, point.tunnel});
    }
    layFlat();
}

void Plan::layFlat() {
    using Place = std::complex<double>;
    Place middle;
    for (const PlanPoint& point : points_) {
        middle += Place(point.east, point.north) / static_cast<double>(points_.size());
    }
    // Squaring doubles each angle, so that opposite ends of the long axis add up.
    Place axis;
    for (const PlanPoint& point : points_) {
        axis += square(Place(point.east, point.north) - middle);
    }
    for (PlanPoint& point : points_) {
        const Place turned = Place(point.east, point.north) * std::polar(1.0, -std::arg(axis) / 2);
        point.east = turned.real();
        point.north = turned.imag();
    }
    const auto centre = [this](double PlanPoint::* axisOf) {
        const auto [least, most] = std::ranges::minmax(points_, {}, axisOf);
        for (PlanPoint& point : points_) {
            point.*axisOf -= (least.*axisOf + most.*axisOf) / 2;
        }
        return std::max(1.0, most.*axisOf - least.*axisOf);
    };
    width_ = centre(&PlanPoint::east);
    depth_ = centre(&PlanPoint::north);
}

PlanPoint Plan::at(double distance) const {
    const double within = wrap(distance, points_.back().distance);
    const auto next = std::ranges::upper_bound(points_.begin() + 1, points_.end() - 1, within, {},
                                               &PlanPoint::distance);
    const PlanPoint& last = *(next - 1);
    const double share = progress(within, last.distance, next->distance);
    return {within, mix(last.east, next->east, share), mix(last.north, next->north, share),
            next->tunnel};
}

} // namespace scanline
