#include "scanline/authoring/map.hpp"

#include "charts.hpp"
#include "scanline/raster/painter.hpp"
#include "scanline/view/hud.hpp"

#include <fmt/format.h>

namespace scanline {
namespace {

std::string summaryOf(const Course& course) {
    double tunnels = 0;
    for (const Segment& segment : course.circuit.segments) {
        tunnels += segment.roofed() ? segment.length : 0;
    }
    return fmt::format(
        "lap {:.0f} m      par {}      {} segments      {}", course.road->length(),
        formatValue(course.road->parLap(), HudFormat::LapTime), course.circuit.segments.size(),
        tunnels > 0
            ? fmt::format("{:.0f} m of tunnel, dashed in the plan and shaded below", tunnels)
            : "no tunnel");
}

} // namespace

Canvas drawMap(const Course& course, const ScreenArt& art) {
    constexpr double scale = 1.5;
    constexpr int strips = 4;
    constexpr double stripPitch = 132;
    const bool unrolled = course.road->hasTerrainOrGems();
    Canvas canvas({1500, unrolled ? 2280 : 1410});
    DrawList list;
    Overlay overlay(art, boxOf(canvas.size()), list, scale);
    const Plan plan(*course.road);
    overlay.dim(ink::night);
    overlay.fitText(course.circuit.name, {24, 50}, {28, white}, 950);
    overlay.fitText(summaryOf(course), {24, 76}, {11, ink::label}, 950);
    const auto section = [&overlay](std::string_view heading, double top, double bottom) {
        overlay.fill({16, top, 984, bottom}, chartPaper);
        overlay.text(heading, {28, top + 20}, {11, white});
        return Rect{16, top + 24, 984, bottom - 4};
    };
    const Rect room = section("PLAN", 92, 560);
    drawNumberedPlan(
        overlay,
        PlanDrawing(plan, {room.left + 50, room.top + 24, room.right - 50, room.bottom - 40}),
        course, 6);
    LapChart(course, section("ELEVATION", 570, 742)).drawElevation(overlay);
    LapChart(course, section("ADVISED SPEED", 752, 924)).drawSpeed(overlay);
    if (unrolled) {
        const Rect sheet = section("GROUND AND GEMS", 934, 1504);
        overlay.fitText("ramps: low yellow, steep pink      bridges: brown      buildings: grey    "
                        "  roofed: violet      gems in the air: ringed",
                        {972, 954}, {9, ink::label, Align::Right}, 740);
        for (int strip = 0; strip < strips; ++strip) {
            const double from = course.road->length() * strip / strips;
            const double top = sheet.top + 10 + strip * stripPitch;
            overlay.fitText(fmt::format("{:.0f} m", from), {70, top + 64}, {9, white, Align::Right},
                            50);
            drawTerrainStrip(overlay, course, {78, top, 972, top + stripPitch - 10}, from,
                             from + course.road->length() / strips);
        }
    }
    list.finish();
    Painter().paint(list.runs(), canvas);
    return canvas;
}

} // namespace scanline
