// Where the studio's panels lie, what they show, and what a point on each means.
#pragma once

#include "charts.hpp"
#include "scanline/authoring/editor.hpp"

namespace scanline {

constexpr bool isWithin(Point point, const Rect& rect) {
    return point.x >= rect.left && point.x < rect.right && point.y >= rect.top &&
           point.y < rect.bottom;
}

/// In the units of a tool's Overlay.
struct StudioLayout {
    explicit StudioLayout(const Box& viewport);

    [[nodiscard]] Rect button(std::size_t index, std::size_t count) const;
    /// The two or three answers to a question.
    [[nodiscard]] Rect answer(std::size_t index, std::size_t count) const;
    [[nodiscard]] PlanDrawing planDrawing(const Document& document) const;

    double scale;
    Rect whole;
    Rect road;
    Rect toolbar;
    Rect elevation;
    Rect list;
    Rect plan;
    Rect status;
    Box roadPixels;
};

/// A row of the segment list, and a column: a Field's, or 3 for the tunnel's.
struct Cell {
    std::size_t segment = 0;
    std::optional<std::size_t> column{};
};

class SegmentList {
public:
    static constexpr std::size_t tunnelColumn = fieldNames.size();

    /// Scrolls no further than it must to show a segment.
    void reveal(const Rect& room, std::size_t segment, std::size_t count);
    [[nodiscard]] std::optional<Cell> cellAt(const Rect& room, Point point,
                                             std::size_t count) const;
    /// `typed` stands in for the current cell while a number is being entered.
    void draw(Overlay& overlay, const Rect& room, const Document& document, Cell current,
              const std::optional<std::string>& typed) const;

private:
    std::size_t first_ = 0;
};

/// The road from a little before and above the Editor's place.
class RoadView {
public:
    RoadView(const Document& document, const Editor& editor, const StudioLayout& layout);

    [[nodiscard]] const Mount& mount() const { return mount_; }
    /// Nothing above the skyline.
    [[nodiscard]] std::optional<Spot> spotAt(Point point) const;
    /// The nearest single object that covers a point.
    [[nodiscard]] std::optional<std::uint32_t> propAt(Point point) const;
    [[nodiscard]] Point footOf(const PlacedObject& object) const;
    void drawMarks(Overlay& overlay, const std::optional<PlacedObject>& selected) const;

private:
    [[nodiscard]] Rect boundsOf(const PlacedObject& object, double z) const;

    const Venue& venue_;
    double scale_;
    Mount mount_;
    Camera camera_;
    LineBuffer lines_;
};

void drawLapPanels(Overlay& overlay, const StudioLayout& layout, const Document& document,
                   const Editor& editor);
/// The ground, buildings and gems round the place, over the top of the road's view.
void drawRoadAhead(Overlay& overlay, const StudioLayout& layout, const Document& document,
                   const Editor& editor);
void drawButton(Overlay& overlay, const Rect& rect, std::string_view label, bool lit);
/// The first few diagnostics of a message, without their source lines.
void drawFault(Overlay& overlay, const Rect& room, std::string_view heading,
               std::string_view message);

} // namespace scanline
