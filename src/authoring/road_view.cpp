#include "studio_panels.hpp"

#include <cmath>

namespace scanline {
namespace {

constexpr double standBack = 14; // metres before the place
constexpr double viewHeight = 4.6;
constexpr double farthestPick = 300;

} // namespace

RoadView::RoadView(const Document& document, const Editor& editor, const StudioLayout& layout)
    : venue_(*document.venue()), scale_(layout.scale),
      mount_{editor.place() - standBack, 0, viewHeight},
      camera_(*venue_.course.road, mount_, layout.roadPixels) {
    lines_.fill(*venue_.course.road, camera_);
}

std::optional<Spot> RoadView::spotAt(Point point) const {
    const auto line =
        std::ranges::find(lines_.lines(), static_cast<int>(point.y * scale_), &Line::row);
    if (line == lines_.lines().end() || line->z > farthestPick) {
        return std::nullopt;
    }
    return Spot{camera_.distance + line->z, (point.x * scale_ - line->x) * line->z / camera_.focal};
}

Rect RoadView::boundsOf(const PlacedObject& object, double z) const {
    const Station station = lines_.at(z);
    const double half = venue_.course.catalogue[object.type].width * object.scale / 2;
    const double height = 2 * half * venue_.looks.objects[object.type]->heightPerWidth();
    const Point topLeft =
        camera_.project({station.x + object.offset - half, station.y + object.lift + height, z});
    const Point bottomRight =
        camera_.project({station.x + object.offset + half, station.y + object.lift, z});
    return {topLeft.x / scale_, topLeft.y / scale_, bottomRight.x / scale_, bottomRight.y / scale_};
}

std::optional<std::uint32_t> RoadView::propAt(Point point) const {
    std::optional<std::uint32_t> found;
    double smallest = unlimited; // so that what is seen through an arch can be picked
    venue_.course.road->visitObjects(
        camera_.distance + 2, camera_.distance + farthestPick,
        [&](const PlacedObject& object, double at) {
            const Rect bounds = boundsOf(object, at - camera_.distance);
            if (object.prop && isWithin(point, bounds) && bounds.right - bounds.left < smallest) {
                smallest = bounds.right - bounds.left;
                found = object.prop;
            }
        });
    return found;
}

Point RoadView::footOf(const PlacedObject& object) const {
    const Station station = lines_.at(venue_.course.road->gap(camera_.distance, object.distance));
    const Point pixel = camera_.project({station.x + object.offset, station.y, station.z});
    return {pixel.x / scale_, pixel.y / scale_};
}

void RoadView::drawMarks(Overlay& overlay, const std::optional<PlacedObject>& selected) const {
    const Station here = lines_.at(standBack);
    const auto edge = [&](double way) {
        const Point pixel = camera_.project({here.x + way * here.halfWidth, here.y, here.z});
        return Point{pixel.x / scale_, pixel.y / scale_};
    };
    overlay.line(edge(-1), edge(1), 2, ink::gold.faded(0.8));
    if (const double z =
            selected ? venue_.course.road->gap(camera_.distance, selected->distance) : 0;
        selected && z > 2 && z < sight) {
        overlay.outline(boundsOf(*selected, z), 2, ink::gold);
    }
}

} // namespace scanline
