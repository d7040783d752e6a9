// The charts that the map and the studio share. Segments are numbered from 0, as in a dump.
#pragma once

#include "scanline/content/course.hpp"
#include "scanline/view/plan_drawing.hpp"
#include "scanline/view/tool_panel.hpp"

namespace scanline {

constexpr Colour chartPaper = rgb(0x121a3c);

/// The plan, with a number beside each segment that has room for one.
void drawNumberedPlan(Overlay& overlay, const PlanDrawing& plan, const Course& course,
                      double width);

/// A stretch of the road unrolled from left to right, with its ground, buildings and gems.
void drawTerrainStrip(Overlay& overlay, const Course& course, const Rect& room, double from,
                      double to);

/// A quantity against distance, with tunnels shaded and segments numbered.
class LapChart {
public:
    LapChart(const Course& course, const Rect& room)
        : course_(course), plot_{room.left + 46, room.top + 22, room.right - 14, room.bottom - 20} {
    }

    void drawElevation(Overlay& overlay) const;
    void drawSpeed(Overlay& overlay) const;
    void mark(Overlay& overlay, double from, double to, Colour colour) const;

    [[nodiscard]] double distanceAt(double x) const {
        return course_.road->length() * progress(x, plot_.left, plot_.right + 1e-3);
    }

private:
    /// `values` are evenly spaced along the lap.
    void draw(Overlay& overlay, std::string_view unit, std::span<const double> values, double least,
              double most, Colour colour) const;
    void drawSegments(Overlay& overlay) const;
    [[nodiscard]] double xOf(double distance) const {
        return mix(plot_.left, plot_.right, distance / course_.road->length());
    }
    [[nodiscard]] std::size_t columns() const {
        return static_cast<std::size_t>(std::max(2.0, (plot_.right - plot_.left) / 2));
    }

    const Course& course_;
    Rect plot_;
};

} // namespace scanline
