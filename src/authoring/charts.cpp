#include "charts.hpp"

#include "scanline/track/advised_speed.hpp"

#include <fmt/format.h>

#include <cmath>

namespace scanline {

void drawNumberedPlan(Overlay& overlay, const PlanDrawing& plan, const Course& course,
                      double width) {
    plan.draw(overlay, width, white);
    const std::vector<double> borders = segmentBorders(course.circuit.segments);
    const double height = 7 + width * 0.7;
    std::vector<Point> labels;
    for (std::size_t segment = 0; segment + 1 < borders.size(); ++segment) {
        const double middle = (borders[segment] + borders[segment + 1]) / 2;
        const double step = course.road->length() / 200;
        const Point from = plan.pointAt(middle - step);
        const Point to = plan.pointAt(middle + step);
        // It goes on the outside of its bend.
        const double out = signOf(course.circuit.segments[segment].turn) * 1.7 * height /
                           std::max(1e-6, std::hypot(to.x - from.x, to.y - from.y));
        const Point label{plan.pointAt(middle).x + (to.y - from.y) * out,
                          plan.pointAt(middle).y - (to.x - from.x) * out};
        if (std::ranges::none_of(labels, [&](Point other) {
                return std::hypot(other.x - label.x, other.y - label.y) < 2.6 * height;
            })) {
            labels.push_back(label);
            overlay.disc(plan.pointAt(borders[segment]), 0.42 * width, rgb(0x1f6df0));
            overlay.text(std::to_string(segment), {label.x, label.y + height / 2},
                         {height, ink::gold, Align::Centre});
        }
    }
}

void LapChart::mark(Overlay& overlay, double from, double to, Colour colour) const {
    overlay.fill({xOf(from), plot_.top, std::max(xOf(to), xOf(from) + 1), plot_.bottom}, colour);
}

void LapChart::drawSegments(Overlay& overlay) const {
    const std::vector<Segment>& segments = course_.circuit.segments;
    const std::vector<double> borders = segmentBorders(segments);
    double free = -unlimited; // where the next label may begin
    for (std::size_t index = 0; index < segments.size(); ++index) {
        if (segments[index].roofed()) {
            mark(overlay, borders[index], borders[index + 1], rgb(0x34406e));
        }
    }
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const double left = xOf(borders[index]);
        const double middle = (left + xOf(borders[index + 1])) / 2;
        const std::string number = std::to_string(index);
        const double half = overlay.widthOf(number, 9) / 2 + 3;
        if (middle - half >= free) {
            free = middle + half;
            mark(overlay, borders[index], borders[index], white.faded(0.14));
            overlay.text(number, {middle, plot_.top - 6}, {9, ink::gold, Align::Centre});
        }
    }
}

void LapChart::draw(Overlay& overlay, std::string_view unit, std::span<const double> values,
                    double least, double most, Colour colour) const {
    drawSegments(overlay);
    const auto pointOf = [&](std::size_t index) {
        return Point{mix(plot_.left, plot_.right,
                         static_cast<double>(index) / static_cast<double>(values.size() - 1)),
                     mix(plot_.bottom, plot_.top, progress(values[index], least, most))};
    };
    for (std::size_t index = 1; index < values.size(); ++index) {
        overlay.line(pointOf(index - 1), pointOf(index), 2, colour);
    }
    overlay.text(unit, {plot_.left - 8, plot_.top - 6}, {9, ink::label, Align::Right});
    overlay.fitText(fmt::format("{:.0f}", most), {plot_.left - 8, plot_.top + 12},
                    {9, white, Align::Right}, 36);
    overlay.fitText(fmt::format("{:.0f}", least), {plot_.left - 8, plot_.bottom},
                    {9, white, Align::Right}, 36);
    overlay.fill({plot_.left, plot_.bottom, plot_.right, plot_.bottom + 1}, white.faded(0.4));
    const double length = course_.road->length();
    const double decade = std::pow(10, std::floor(std::log10(length / 2)));
    const double step = length / decade < 5 ? decade / 2 : decade * (length / decade < 10 ? 1 : 2);
    for (int tick = 0; tick * step <= length * 0.98; ++tick) {
        overlay.text(fmt::format("{:g} km", tick * step / 1000),
                     {xOf(tick * step), plot_.bottom + 14}, {8, ink::label, Align::Centre});
    }
}

void LapChart::drawElevation(Overlay& overlay) const {
    const std::span<const Slice> slices = course_.road->slices();
    std::vector<double> heights{0};
    double height = 0;
    for (std::size_t column = 1, index = 0; column <= columns(); ++column) {
        for (; index < column * slices.size() / columns(); ++index) {
            height += slices[index].grade * course_.road->sliceLength();
        }
        heights.push_back(height);
    }
    const auto [lowest, highest] = std::ranges::minmax(heights);
    draw(overlay, "m", heights, std::floor(lowest / 5 - 0.2) * 5, std::ceil(highest / 5 + 0.2) * 5,
         ink::good);
}

void LapChart::drawSpeed(Overlay& overlay) const {
    // Each column has the slowest of its slices, so that no bend of a long lap is missed.
    const std::span<const Slice> slices = course_.road->slices();
    std::vector<double> speeds(columns(), unlimited);
    for (std::size_t index = 0; index < slices.size(); ++index) {
        double& speed = speeds[index * speeds.size() / slices.size()];
        speed = std::min(speed, slices[index].advisedSpeed * kmhPerMetrePerSecond);
    }
    draw(overlay, "km/h", speeds, 50, 330, ink::label);
}

} // namespace scanline
