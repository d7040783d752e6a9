#include "studio_panels.hpp"

#include "scanline/content/circuit_text.hpp"
#include "scanline/content/printable.hpp"

#include <fmt/format.h>

#include <sstream>

namespace scanline {
namespace {

constexpr double rowHeight = 20;
constexpr double numberWidth = 60;

std::size_t rowsIn(const Rect& room) {
    return static_cast<std::size_t>((room.bottom - room.top) / rowHeight) - 1;
}

/// Row 0 is the heading.
Rect cellRect(const Rect& room, std::size_t row, std::size_t column) {
    const double width = (room.right - room.left - numberWidth) / (SegmentList::tunnelColumn + 1);
    const double left = room.left + numberWidth + width * static_cast<double>(column);
    const double top = room.top + rowHeight * static_cast<double>(row);
    return {left, top, left + width, top + rowHeight};
}

std::string cellText(const Segment& segment, std::size_t column) {
    if (column == SegmentList::tunnelColumn) {
        const std::string tunnel = segment.tunnel ? "yes" : "-";
        return segment.ceiling ? numberText(*segment.ceiling) + " m" : tunnel;
    }
    const double value = valueOf(segment, static_cast<Field>(column));
    return value != 0 ? numberText(value) : "-";
}

} // namespace

StudioLayout::StudioLayout(const Box& viewport)
    : scale(toolScale(viewport)), whole{0, 0, viewport.width() / scale, viewport.height() / scale},
      road{0, 0, whole.right - 390, whole.bottom - 200},
      toolbar{0, road.bottom, road.right, road.bottom + 38},
      elevation{6, toolbar.bottom, road.right, whole.bottom - 30},
      list{road.right + 6, 6, whole.right - 6, whole.bottom - 310},
      plan{list.left, list.bottom + 6, list.right, elevation.bottom},
      status{0, elevation.bottom, whole.right, whole.bottom},
      roadPixels(touched({0, 0, road.right * scale, road.bottom * scale}, viewport)) {}

Rect StudioLayout::button(std::size_t index, std::size_t count) const {
    const double pitch = (toolbar.right - 2) / static_cast<double>(count);
    const double left = 6 + pitch * static_cast<double>(index);
    return {left, toolbar.top + 6, left + pitch - 4, toolbar.bottom - 6};
}

Rect StudioLayout::answer(std::size_t index, std::size_t count) const {
    const double middle =
        whole.right / 2 + 230 * (static_cast<double>(index) - (static_cast<double>(count) - 1) / 2);
    return {middle - 108, whole.bottom / 2 + 10, middle + 108, whole.bottom / 2 + 46};
}

PlanDrawing StudioLayout::planDrawing(const Document& document) const {
    return {document.plan(), {plan.left + 30, plan.top + 30, plan.right - 30, plan.bottom - 30}};
}

void SegmentList::reveal(const Rect& room, std::size_t segment, std::size_t count) {
    const std::size_t rows = std::min(rowsIn(room), count);
    first_ = std::min({std::max(first_ + rows, segment + 1) - rows, segment, count - rows});
}

std::optional<Cell> SegmentList::cellAt(const Rect& room, Point point, std::size_t count) const {
    if (!isWithin(point, {room.left, room.top + rowHeight, room.right, room.bottom})) {
        return std::nullopt;
    }
    const auto row = static_cast<std::size_t>((point.y - room.top) / rowHeight);
    Cell cell{first_ + row - 1};
    for (std::size_t column = 0; column <= tunnelColumn; ++column) {
        cell.column = isWithin(point, cellRect(room, row, column)) ? column : cell.column;
    }
    return row <= rowsIn(room) && cell.segment < count ? std::optional(cell) : std::nullopt;
}

void SegmentList::draw(Overlay& overlay, const Rect& room, const Document& document, Cell current,
                       const std::optional<std::string>& typed) const {
    const std::vector<Segment>& segments = document.course().circuit.segments;
    const auto write = [&](std::string_view text, const Rect& cell, Colour colour) {
        overlay.fitText(text, {cell.right - 10, cell.bottom - 5}, {10, colour, Align::Right},
                        cell.right - cell.left - 12);
    };
    overlay.fill(room, chartPaper);
    for (std::size_t column = 0; column <= tunnelColumn; ++column) {
        write(column == tunnelColumn ? "tunnel" : fieldNames.at(column), cellRect(room, 0, column),
              ink::label);
    }
    for (std::size_t index = first_; index < segments.size() && index < first_ + rowsIn(room);
         ++index) {
        const Rect start = cellRect(room, index - first_ + 1, 0);
        const bool warned = document.warningOf(segments[index]) != nullptr;
        if (index == current.segment) {
            overlay.fill({room.left, start.top, room.right, start.bottom}, rgb(0x2a3a7c));
        }
        write(fmt::format("{}{}", warned ? "! " : "", index),
              {room.left, start.top, start.left, start.bottom}, warned ? ink::alarm : ink::gold);
        for (std::size_t column = 0; column <= tunnelColumn; ++column) {
            const Rect cell = cellRect(room, index - first_ + 1, column);
            const bool chosen = index == current.segment && column == current.column;
            if (chosen) {
                overlay.fill(cell, ink::gold);
            }
            write(chosen && typed ? *typed + "_" : cellText(segments[index], column), cell,
                  chosen ? ink::night : white);
        }
    }
}

void drawLapPanels(Overlay& overlay, const StudioLayout& layout, const Document& document,
                   const Editor& editor) {
    const std::vector<double> borders = segmentBorders(document.course().circuit.segments);
    const double from = borders[editor.index()];
    const double to = borders[editor.index() + 1];

    const PlanDrawing plan = layout.planDrawing(document);
    overlay.fill(layout.plan, chartPaper);
    plan.drawStretch(overlay, from, to, 10, rgb(0x3f62d8));
    drawNumberedPlan(overlay, plan, document.course(), 3.5);
    overlay.disc(plan.pointAt(editor.place()), 5.5, ink::gold);

    const LapChart chart(document.course(), layout.elevation);
    overlay.fill(layout.elevation, chartPaper);
    chart.drawElevation(overlay);
    chart.mark(overlay, from, to, rgb(0x3f62d8).faded(0.3));
    chart.mark(overlay, editor.place(), editor.place(), ink::gold);
}

void drawRoadAhead(Overlay& overlay, const StudioLayout& layout, const Document& document,
                   const Editor& editor) {
    constexpr double behind = 60;
    constexpr double ahead = 540;
    const Rect room{layout.road.left + 6, 6, layout.road.right - 6, 96};
    const double here = mix(room.left, room.right, behind / (behind + ahead));
    overlay.fill(room, chartPaper);
    drawTerrainStrip(overlay, document.course(), room, editor.place() - behind,
                     editor.place() + ahead);
    overlay.fill({here, room.top, here + 1, room.bottom}, ink::gold);
}

void drawButton(Overlay& overlay, const Rect& rect, std::string_view label, bool lit) {
    overlay.fill(rect, lit ? ink::gold : rgb(0x2a3a7c));
    overlay.fitText(label, {(rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2 + 5},
                    {10, lit ? ink::night : white, Align::Centre}, rect.right - rect.left - 8);
}

void drawFault(Overlay& overlay, const Rect& room, std::string_view heading,
               std::string_view message) {
    constexpr int mostLines = 8;
    const double width = room.right - room.left - 28;
    std::string shown = fmt::format("{}\n", heading);
    double rows = 1;
    std::istringstream lines{std::string(message)};
    for (std::string line; std::getline(lines, line);) {
        if (const std::size_t mark = line.find(": error: "); mark != std::string::npos) {
            const std::string fault = printable(line.substr(line.rfind('/', mark) + 1));
            shown += fault + '\n';
            rows += std::ceil(overlay.widthOf(fault, 11) / (0.9 * width)); // rows end between words
        }
    }
    const double height = 24 + 19 * std::min<double>(mostLines, rows);
    overlay.fill({room.left, room.top, room.right, room.top + height}, rgb(0x7a1410).faded(0.94));
    overlay.paragraph(shown, {room.left + 14, room.top + 26}, {11, white}, width, mostLines);
}

} // namespace scanline
