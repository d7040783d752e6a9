#include "scanline/view/plan_drawing.hpp"

#include <cmath>

namespace scanline {

PlanDrawing::PlanDrawing(const Plan& plan, const Rect& room)
    : plan_(plan), middle_{(room.left + room.right) / 2, (room.top + room.bottom) / 2},
      scale_(std::min((room.right - room.left) / plan.width(),
                      (room.bottom - room.top) / plan.depth())) {}

Point PlanDrawing::place(const PlanPoint& point) const {
    return {middle_.x + point.east * scale_, middle_.y - point.north * scale_};
}

Point PlanDrawing::pointAt(double distance) const {
    return place(plan_.at(distance));
}

double PlanDrawing::distanceNear(Point point) const {
    return std::ranges::min(plan_.points(), {},
                            [&](const PlanPoint& each) {
                                return std::hypot(place(each).x - point.x, place(each).y - point.y);
                            })
        .distance;
}

void PlanDrawing::draw(Overlay& overlay, double width, Colour colour) const {
    const std::span<const PlanPoint> points = plan_.points();
    double drawn = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Point from = place(points[index - 1]);
        const Point to = place(points[index]);
        drawn += std::hypot(to.x - from.x, to.y - from.y);
        const bool tunnel = points[index].tunnel;
        const bool gap = tunnel && wrap(drawn, 3 * width) < 1.5 * width;
        overlay.line(from, to, tunnel ? 0.6 * width : width,
                     gap ? mix(colour, ink::night, 0.75) : colour);
    }
    const Point start = place(points[0]);
    const Point next = place(points[1]);
    const double reach =
        1.5 * width / std::max(1e-6, std::hypot(next.x - start.x, next.y - start.y));
    const Point along{(next.x - start.x) * reach, (next.y - start.y) * reach};
    overlay.line({start.x - along.y, start.y + along.x}, {start.x + along.y, start.y - along.x},
                 0.7 * width, ink::alarm);
    overlay.polygon({{start.x + 2.4 * along.x, start.y + 2.4 * along.y},
                     {start.x + 0.9 * (along.x - along.y), start.y + 0.9 * (along.y + along.x)},
                     {start.x + 0.9 * (along.x + along.y), start.y + 0.9 * (along.y - along.x)}},
                    ink::alarm);
}

void PlanDrawing::drawStretch(Overlay& overlay, double from, double to, double width,
                              Colour colour) const {
    const int steps = 1 + static_cast<int>((to - from) / plan_.points()[1].distance);
    for (int step = 0; step < steps; ++step) {
        overlay.line(pointAt(from + (to - from) * step / steps),
                     pointAt(from + (to - from) * (step + 1) / steps), width, colour);
    }
}

} // namespace scanline
