#include "overlays.hpp"

#include "scanline/sim/computer_driver.hpp"

#include <fmt/format.h>
#include <utility>

namespace scanline {
namespace {

constexpr double nearestMarked = 1; // metres from the camera
constexpr double farthestMarked = 300;

/// A point `z` metres ahead of the camera, beside and above the centre of the road.
Point pointOn(const Sheet& sheet, double z, double offset, double height = 0) {
    const Station station = sheet.frame.road.at(std::max(z, nearestMarked));
    return sheet.fromPixels(
        sheet.frame.camera.project({station.x + offset, station.y + height, station.z}));
}

struct Crate {
    double halfLength = 0;
    double halfWidth = 0;
    double height = 0;
    double lift = 0; ///< of its floor above the road
};

void drawCrate(const Sheet& sheet, double z, double offset, const Crate& crate, Colour colour) {
    if (z - crate.halfLength < nearestMarked || z > farthestMarked) {
        return;
    }
    constexpr std::array<Point, 5> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    const auto corner = [&](std::size_t index, double up) {
        return pointOn(sheet, z + corners.at(index).y * crate.halfLength,
                       offset + corners.at(index).x * crate.halfWidth, crate.lift + up);
    };
    for (std::size_t index = 0; index + 1 < corners.size(); ++index) {
        sheet.overlay.line(corner(index, 0), corner(index + 1, 0), 1.2, colour);
        sheet.overlay.line(corner(index, crate.height), corner(index + 1, crate.height), 1.2,
                           colour);
        sheet.overlay.line(corner(index, 0), corner(index, crate.height), 1.2, colour);
    }
}

} // namespace

void drawLineCurves(const Sheet& sheet) {
    constexpr auto columns =
        std::to_array<std::pair<std::string_view, double Line::*>>({{"z", &Line::z},
                                                                    {"DX", &Line::dx},
                                                                    {"DDX", &Line::ddx},
                                                                    {"DY", &Line::dy},
                                                                    {"DDY", &Line::ddy}});
    constexpr double pitch = lineCurvesWidth / columns.size();
    const std::span<const Line> lines = sheet.frame.road.lines();
    if (lines.empty()) {
        return;
    }
    Overlay& overlay = sheet.overlay;
    const double top = std::max(0.0, lines.back().row / sheet.scale - 50);
    const double bottom = sheet.frame.camera.viewport.bottom / sheet.scale;
    double left = overlay.safe().right - lineCurvesWidth;
    overlay.fill({left, top, overlay.safe().right, bottom}, ink::night.faded(0.94));
    for (const auto& [label, field] : columns) {
        double reach = 1e-9;
        for (const Line& line : lines) {
            reach = std::max(reach, std::abs(line.*field));
        }
        // Each curve is level with the rows that it describes.
        const double middle = left + pitch / 2;
        const auto pointOf = [&, member = field](const Line& line) {
            return Point{middle + line.*member / reach * (pitch / 2 - 5),
                         (line.row + 0.5) / sheet.scale};
        };
        overlay.fill({middle, top + 44, middle + 1, bottom}, white.faded(0.25));
        overlay.text(label, {middle, top + 19}, {12, ink::label, Align::Centre});
        overlay.fitText(fmt::format("±{:.3g}", reach > 1e-9 ? reach : 0), {middle, top + 37},
                        {9, white, Align::Centre}, pitch - 6);
        for (std::size_t index = 1; index < lines.size(); ++index) {
            overlay.line(pointOf(lines[index - 1]), pointOf(lines[index]), 1.2, ink::gold);
        }
        left += pitch;
    }
}

void drawSegmentBorders(const Sheet& sheet, const Course& course) {
    const std::span<const Station> stations = sheet.frame.road.stations();
    for (std::size_t index = stations.size() - 1; index > 0; --index) {
        const Station& station = stations[index];
        const std::uint32_t segment = course.road->slice(station.slice).segment;
        if (segment != course.road->slice(station.slice - 1).segment && station.z > nearestMarked) {
            const Point right = pointOn(sheet, station.z, station.halfWidth);
            sheet.overlay.line(pointOn(sheet, station.z, -station.halfWidth), right, 2, ink::gold);
            sheet.overlay.line(right, {right.x + 8, right.y - 26}, 1, ink::gold);
            sheet.overlay.text(std::to_string(segment), {right.x + 8, right.y - 28},
                               {13, ink::gold, Align::Centre, ink::night});
        }
    }
    sheet.overlay.text(
        fmt::format("segment {}", course.road->at(sheet.frame.camera.distance).segment),
        {sheet.overlay.safe().right / 2, sheet.fromPixels(sheet.frame.camera.viewport).bottom - 70},
        {13, ink::gold, Align::Centre, ink::night});
}

void drawHitBoxes(const Sheet& sheet, const World& world) {
    const double here = sheet.frame.camera.distance;
    world.road->visitObstacles(
        here, here + farthestMarked, [&](const Obstacle& obstacle, double at) {
            drawCrate(sheet, at - here, obstacle.offset,
                      {Obstacle::halfLength, obstacle.halfWidth, 1}, ink::alarm);
        });
    world.road->terrain().visitBetween(
        here, here + farthestMarked, [&](const Feature& feature, double middle) {
            drawCrate(sheet, middle - here, feature.offset,
                      {feature.halfLength, std::min(feature.halfWidth, 30.0), feature.height},
                      feature.kind == FeatureKind::Building ? ink::alarm : ink::label);
        });
    visitSpills(world, here, 0, farthestMarked, [&](const Spill& spill, double gap) {
        drawCrate(sheet, gap, spill.offset, {spill.halfLength, spill.halfWidth}, ink::label);
    });
    for (const Car& car : world.cars) {
        if (!car.wrecked()) {
            drawCrate(sheet, world.road->gap(here, car.pose.distance), car.pose.offset,
                      {world.spec.length / 2, world.spec.width / 2, 1, car.pose.height}, ink::good);
        }
    }
}

void drawDriverTargets(const Sheet& sheet, const Race& race, double margin) {
    constexpr int steps = 16;
    const World& world = race.world();
    std::vector<DriverNote> notes = race.rules().describeDrivers(world);
    // The rules' own drivers have more to say than fits over a car.
    double top = 128;
    for (const DriverNote& note : notes) {
        top = drawTextPanel(sheet.overlay, {sheet.overlay.safe().right - margin - 348, top}, 340,
                            note.thoughts) -
              4;
    }
    for (const Car& car : world.cars) {
        if (car.driver) {
            notes.push_back({car.id, car.driver->line});
        }
    }
    for (const DriverNote& note : notes) {
        const Car& car = *findCar(world, note.car);
        const double z = world.road->gap(sheet.frame.camera.distance, car.pose.distance);
        if (z < nearestMarked || z > farthestMarked) {
            continue;
        }
        Point from = pointOn(sheet, z, car.pose.offset);
        for (int step = 1; step <= steps; ++step) {
            const Point to =
                pointOn(sheet, z + lookAheadCarLengths * world.spec.length * step / steps,
                        mix(car.pose.offset, note.line, progress(step, 0, 4)));
            sheet.overlay.line(std::exchange(from, to), to, 1.5, ink::good);
        }
        sheet.overlay.disc(from, 3, ink::good);
        if (car.driver && z < farthestMarked / 3) {
            const double wanted = world.road->at(car.pose.distance).advisedSpeed * car.driver->pace;
            sheet.overlay.text(
                fmt::format("{}: {:.0f} → {:.0f} km/h", car.id, car.speed * kmhPerMetrePerSecond,
                            wanted * kmhPerMetrePerSecond),
                pointOn(sheet, z, car.pose.offset, 1.5), {9, white, Align::Centre, ink::night});
        }
    }
}

} // namespace scanline
