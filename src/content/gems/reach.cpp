#include "reach.hpp"

#include "flight_path.hpp"

namespace scanline {
namespace {

constexpr double airDrift = 0.15;   // metres across for each metre of flight
constexpr double heightStep = 0.25; // metres

} // namespace

Reach::Reach(const Road& road, double fastest) : road_(road), fastest_(fastest) {
    for (const Slice& slice : road.slices()) {
        widest_ = std::max(
            widest_, floorToInteger(std::max(slice.limit(Side::Left), slice.limit(Side::Right))));
    }
    stoodOn_.resize(road.slices().size() * static_cast<std::size_t>(2 * widest_ + 1));
    highest_.resize(stoodOn_.size());
    for (std::int64_t across = -widest_; across <= widest_; ++across) {
        enter({0, across}, 0);
    }
    for (const Feature& feature : road.terrain().features()) {
        if (feature.kind == FeatureKind::Ramp) {
            jumpFrom(feature);
        }
    }
    while (!frontier_.empty()) {
        const Cell cell = frontier_.front();
        frontier_.pop();
        driveOnFrom(cell);
    }
}

std::optional<double> Reach::highestAt(double distance, double offset) const {
    const int steps =
        highest_[indexOf({road_.indexAt(distance + road_.sliceLength() / 2),
                          std::clamp(floorToInteger(offset + 0.5), -widest_, widest_)})];
    return steps > 0 ? std::optional((steps - 1) * heightStep) : std::nullopt;
}

std::size_t Reach::indexOf(Cell cell) const {
    return static_cast<std::size_t>(wrapIndex(cell.slice, std::ssize(road_.slices())) *
                                        (2 * widest_ + 1) +
                                    widest_ + cell.across);
}

Floor Reach::floorOf(Cell cell) const {
    return road_.terrain().floorAt(road_.distanceOf(cell.slice), static_cast<double>(cell.across),
                                   unlimited);
}

void Reach::enter(Cell cell, double height) {
    const auto offset = static_cast<double>(cell.across);
    if (std::abs(offset) > road_.slice(cell.slice).limit(sideOf(offset))) {
        return;
    }
    const std::size_t index = indexOf(cell);
    if (stoodOn_[index] && height <= 0) {
        return;
    }
    const Floor floor = floorOf(cell);
    const bool pit =
        floor.height == 0 && road_.terrain().isBarred(road_.distanceOf(cell.slice), offset);
    if ((floor.slope == 0 && floor.height > height + Terrain::ledge) || (pit && height <= 0)) {
        return;
    }
    const double steps = std::round(std::max(height, floor.height) / heightStep);
    highest_[index] =
        std::max(highest_[index], static_cast<std::uint8_t>(std::min(steps + 1, 255.0)));
    if (!pit && !stoodOn_[index]) {
        stoodOn_[index] = true;
        frontier_.push(cell);
    }
}

void Reach::jumpFrom(const Feature& ramp) {
    // A car that is slower, and so lower, may pass under a portal that this one hits.
    for (const double speed : {fastest_, 0.7 * fastest_, 0.4 * fastest_}) {
        for (FlightPath path(road_, {ramp, speed}, ramp.offset);
             path.advance() && path.height() > 0;) {
            const double spread =
                ramp.halfWidth + airDrift * (path.distance() - ramp.distance - ramp.halfLength);
            for (std::int64_t across = std::max(-widest_, floorToInteger(ramp.offset - spread));
                 across <= std::min(widest_, floorToInteger(ramp.offset + spread)); ++across) {
                enter({road_.indexAt(path.distance() + road_.sliceLength() / 2), across},
                      path.height());
            }
        }
    }
}

void Reach::driveOnFrom(Cell cell) {
    const Floor floor = floorOf(cell);
    const double height = floor.slope > 0 ? 0 : floor.height;
    enter({cell.slice - 1, cell.across}, height);
    enter({cell.slice, cell.across - 1}, height);
    enter({cell.slice, cell.across + 1}, height);
    enter({cell.slice + 1, cell.across}, height);
    if (height > 0 && floorOf({cell.slice + 1, cell.across}).height < height) {
        fallFrom(cell, height);
    }
}

void Reach::fallFrom(Cell cell, double height) {
    for (SliceIndex ahead = 1;; ++ahead) {
        const double drop = gravity * square(road_.distanceOf(ahead) / fastest_) / 2;
        if (drop > height) {
            break;
        }
        enter({cell.slice + ahead, cell.across}, height - drop);
    }
}

} // namespace scanline
