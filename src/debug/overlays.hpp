// What the inspector can draw over a frame.
#pragma once

#include "scanline/debug/inspector.hpp"
#include "scanline/view/tool_panel.hpp"

namespace scanline {

/// Its Overlay's units are `scale` pixels, from the top left corner.
struct Sheet {
    Overlay& overlay;
    double scale;
    const Frame& frame;

    [[nodiscard]] Point fromPixels(Point point) const { return {point.x / scale, point.y / scale}; }
    [[nodiscard]] Rect fromPixels(const Box& box) const {
        return {box.left / scale, box.top / scale, box.right / scale, box.bottom / scale};
    }
};

constexpr double lineCurvesWidth = 360; ///< at the right edge

// Of the road and what is on it.
void drawLineCurves(const Sheet& sheet);
void drawSegmentBorders(const Sheet& sheet, const Course& course);
void drawHitBoxes(const Sheet& sheet, const World& world);
/// The notes keep `margin` from the right edge.
void drawDriverTargets(const Sheet& sheet, const Race& race, double margin);

// Of what a frame costs.
/// Returns the picture, and the mean number of layers.
std::pair<Sprite, double> mapOverdraw(const Frame& frame);
void drawOverdrawKey(Overlay& overlay, double meanLayers);
std::vector<std::string> timeStages(const Session* session, const Course& course,
                                    const Frame& frame);

} // namespace scanline
