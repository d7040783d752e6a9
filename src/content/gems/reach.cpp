#include "reach.hpp"

namespace scanline {

Reach::Reach(const Road& road, double fastest) : road_(road), fastest_(fastest) {
    for (const Slice& slice : road.slices()) {
        widest_ = std::max(
            widest_, floorToInteger(std::max(slice.limit(Side::Left), slice.limit(Side::Right))));
    }
    reached_.resize(road.slices().size() * static_cast<std::size_t>(2 * widest_ + 1));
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

bool Reach::includes(double distance, double offset) const {
    return reached_[indexOf(
        {road_.indexAt(distance), std::clamp(floorToInteger(offset + 0.5), -widest_, widest_)})];
}

std::size_t Reach::indexOf(Cell cell) const {
    return static_cast<std::size_t>(wrapIndex(cell.slice, std::ssize(road_.slices())) *
                                        (2 * widest_ + 1) +
                                    widest_ + cell.across);
}

double Reach::heightOf(Cell cell) const {
    const Floor floor = road_.terrain().floorAt(road_.distanceOf(cell.slice),
                                                static_cast<double>(cell.across), unlimited);
    return floor.slope > 0 ? 0 : floor.height;
}

void Reach::enter(Cell cell, double height) {
    const auto offset = static_cast<double>(cell.across);
    if (std::abs(offset) > road_.slice(cell.slice).limit(sideOf(offset)) ||
        reached_[indexOf(cell)]) {
        return;
    }
    const double floor = heightOf(cell);
    if (floor > 0 ? floor <= height + Terrain::ledge
                  : !road_.terrain().isBarred(road_.distanceOf(cell.slice), offset)) {
        reached_[indexOf(cell)] = true;
        frontier_.push(cell);
    }
}

void Reach::jumpFrom(const Feature& ramp) {
    const Jump jump{ramp, fastest_};
    const double lip = ramp.distance + ramp.halfLength;
    for (SliceIndex slice = road_.indexAt(lip) + 1; slice <= road_.indexAt(lip + jump.length());
         ++slice) {
        const double past = road_.distanceOf(slice) - lip;
        const double spread = ramp.halfWidth + airDrift * past;
        for (std::int64_t across = std::max(-widest_, floorToInteger(ramp.offset - spread));
             across <= std::min(widest_, floorToInteger(ramp.offset + spread)); ++across) {
            enter({slice, across}, jump.heightAfter(past));
        }
    }
}

void Reach::driveOnFrom(Cell cell) {
    const double height = heightOf(cell);
    enter({cell.slice - 1, cell.across}, height);
    enter({cell.slice, cell.across - 1}, height);
    enter({cell.slice, cell.across + 1}, height);
    enter({cell.slice + 1, cell.across}, height);
    // Off the end of a roof it flies on.
    const bool atEdge = height > 0 && heightOf({cell.slice + 1, cell.across}) < height;
    for (SliceIndex ahead = 1; atEdge; ++ahead) {
        const double drop = gravity * square(road_.distanceOf(ahead) / fastest_) / 2;
        if (drop > height) {
            break;
        }
        enter({cell.slice + ahead, cell.across}, height - drop);
    }
}

} // namespace scanline
