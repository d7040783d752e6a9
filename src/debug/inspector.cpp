#include "scanline/debug/inspector.hpp"

#include "overlays.hpp"
#include "scanline/raster/probe.hpp"

#include <fmt/format.h>

#include <cmath>

namespace scanline {
namespace {

constexpr double panelWidth = 300;

std::vector<std::string> describePixel(const Frame& frame, const PixelReport& pixel) {
    constexpr std::size_t mostListed = 14;
    std::vector<std::string> lines{fmt::format("PIXEL {}, {}\tback to front", pixel.x, pixel.y)};
    const std::size_t skipped = pixel.draws.size() - std::min(pixel.draws.size(), mostListed);
    if (skipped > 0) {
        lines.push_back(fmt::format("{} earlier draws, then", skipped));
    }
    for (const std::size_t index : std::span(pixel.draws).subspan(skipped)) {
        lines.push_back(describeDraw(frame, index));
    }
    if (const std::optional<Line>& line = pixel.line) {
        lines.push_back(
            fmt::format("row {}: z {:.3f}\tsegment {}", line->row, line->z, line->segment));
        lines.push_back(fmt::format("DX {:.5f}\tDDX {:.6f}", line->dx, line->ddx));
        lines.push_back(fmt::format("DY {:.5f}\tDDY {:.6f}", line->dy, line->ddy));
    } else {
        lines.push_back(fmt::format("row {} has no line of road", pixel.y));
    }
    return lines;
}

void drawBoxes(const Sheet& sheet, std::span<const Draw> draws) {
    for (const Draw& draw : draws) {
        if (draw.kind != DrawKind::Sprite && draw.kind != DrawKind::Car &&
            draw.kind != DrawKind::Tunnel && draw.kind != DrawKind::Particle) {
            continue;
        }
        const Rect rect = sheet.fromPixels(draw.box());
        const Colour colour = draw.kind == DrawKind::Car ? ink::good : ink::gold;
        const bool large = rect.right - rect.left > 28;
        sheet.overlay.outline(rect, 0.99 / sheet.scale, colour.faded(large ? 1 : 0.3));
        if (large && std::isfinite(draw.z)) {
            sheet.overlay.text(fmt::format("{:.1f}", draw.z), {rect.left + 2, rect.top + 11},
                               {8, white, Align::Left, ink::night});
        }
    }
}

void drawCrossHair(const Sheet& sheet, const PixelReport& pixel) {
    const Point centre = sheet.fromPixels(Point{pixel.x + 0.5, pixel.y + 0.5});
    for (const auto& [width, colour] : {std::pair{3.0, black}, {1.0, white}}) {
        for (const Point way : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
            sheet.overlay.line({centre.x + 5 * way.x, centre.y + 5 * way.y},
                               {centre.x + 15 * way.x, centre.y + 15 * way.y}, width, colour);
        }
    }
}

void drawWorldOverlays(const Sheet& sheet, const Course& course, const Session* session,
                       const Inspection& inspection) {
    const World empty(course.road, course.car.spec, 0);
    const World& world = session != nullptr ? session->world() : empty;
    if (inspection.shows(OverlayKind::Segments)) {
        drawSegmentBorders(sheet, course);
    }
    if (inspection.shows(OverlayKind::HitBoxes)) {
        drawHitBoxes(sheet, world);
    }
    if (inspection.shows(OverlayKind::Drivers) && session != nullptr) {
        drawDriverTargets(sheet, session->race(),
                          inspection.shows(OverlayKind::Lines) ? lineCurvesWidth : 0);
    }
    if (inspection.shows(OverlayKind::Lines)) {
        drawLineCurves(sheet);
    }
}

} // namespace

std::optional<PixelReport> examinePixel(const Frame& frame, const Inspection& inspection) {
    if (!inspection.pixel) {
        return std::nullopt;
    }
    PixelReport report{inspection.pixel->first, inspection.pixel->second};
    for (std::size_t index = 0;
         index < frame.list.draws().size() && index <= inspection.until.value_or(index); ++index) {
        if (frame.list.at(index).box().contains(report.x, report.y) &&
            touchesPixel(frame.list.at(index).runs(), report.x, report.y)) {
            report.draws.push_back(index);
        }
    }
    const std::span<const Line> lines = frame.road.lines();
    if (const auto line = std::ranges::find(lines, report.y, &Line::row); line != lines.end()) {
        report.line = *line;
    }
    return report;
}

std::string describeDraw(const Frame& frame, std::size_t index) {
    const Draw& draw = frame.list.at(index);
    return fmt::format("{} {} {}\t{}", index, nameOf(draw.kind), draw.name,
                       std::isfinite(draw.z) ? fmt::format("z {:.2f}", draw.z) : "");
}

void Inspector::annotate(const Venue& venue, const Session* session, const Inspection& inspection,
                         Frame& frame) {
    // All that is said of the frame is found before anything is added to it.
    const std::size_t allDraws = frame.list.draws().size();
    frame.list.keepFirst(inspection.until ? *inspection.until + 1 : allDraws);
    const std::vector<Draw> draws(frame.list.draws().begin(), frame.list.draws().end());
    const std::optional<PixelReport> pixel = examinePixel(frame, inspection);
    const auto pixelLines = pixel ? describePixel(frame, *pixel) : std::vector<std::string>();
    const auto timings = inspection.shows(OverlayKind::Timing)
                             ? timeStages(session, venue.course, frame)
                             : std::vector<std::string>();
    double meanLayers = 0;
    if (inspection.shows(OverlayKind::Overdraw)) {
        std::tie(heatMap_, meanLayers) = mapOverdraw(frame);
    }

    const Box& viewport = frame.bounds;
    Overlay overlay(*venue.looks.screen, viewport, frame.list, toolScale(viewport));
    const Sheet sheet{overlay, toolScale(viewport), frame};
    if (inspection.shows(OverlayKind::Overdraw) && heatMap_) {
        overlay.sprite(*heatMap_, {overlay.safe().right / 2, overlay.safe().bottom / 2},
                       overlay.safe().bottom);
        drawOverdrawKey(overlay, meanLayers);
    }
    if (inspection.shows(OverlayKind::Boxes)) {
        drawBoxes(sheet, draws);
    }
    drawWorldOverlays(sheet, venue.course, session, inspection);
    // The panels keep to the side that the pixel is not on.
    const double left =
        pixel && pixel->x < viewport.width() / 3 ? overlay.safe().right - panelWidth - 8 : 8;
    drawTextPanel(overlay, {left, drawTextPanel(overlay, {left, 128}, panelWidth, pixelLines)},
                  panelWidth, timings);
    if (pixel) {
        drawCrossHair(sheet, *pixel);
    }
}

} // namespace scanline
