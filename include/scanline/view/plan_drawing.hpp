// Draws a lap's Plan, for the menus, the map and the studio.
#pragma once

#include "scanline/track/plan.hpp"
#include "scanline/view/overlay.hpp"

namespace scanline {

/// A Plan fitted into a rectangle.
class PlanDrawing {
public:
    PlanDrawing(const Plan& plan, const Rect& room);

    [[nodiscard]] Point pointAt(double distance) const;
    /// The distance along the lap that is drawn nearest to a point.
    [[nodiscard]] double distanceNear(Point point) const;
    /// Tunnels are dashed, and a bar marks the start line.
    void draw(Overlay& overlay, double width, Colour colour) const;
    void drawStretch(Overlay& overlay, double from, double to, double width, Colour colour) const;

private:
    [[nodiscard]] Point place(const PlanPoint& point) const;

    const Plan& plan_;
    Point middle_;
    double scale_;
};

} // namespace scanline
