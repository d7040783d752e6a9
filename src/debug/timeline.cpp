#include "timeline.hpp"

#include <cmath>

namespace scanline {

Tick Timeline::tickAt(Point point, const Playback& playback) const {
    return std::llround(progress(point.x, bar_.left + margin, bar_.right - margin) *
                        static_cast<double>(playback.lastTick()));
}

void Timeline::draw(Overlay& overlay, const Playback& playback, CarId shown,
                    std::string_view status) const {
    const auto xOf = [&](Tick tick) {
        return mix(bar_.left + margin, bar_.right - margin,
                   static_cast<double>(tick) /
                       static_cast<double>(std::max(Tick{1}, playback.lastTick())));
    };
    const double y = bar_.top + 22;
    const double now = xOf(playback.tick());
    overlay.begin("timeline");
    overlay.fill(bar_, ink::night.faded(0.92));
    overlay.fill({xOf(0), y - 2, bar_.right - margin, y + 2}, white.faded(0.3));
    overlay.fill({xOf(0), y - 2, now, y + 2}, ink::label);
    int laps = 0;
    for (const Milestone& milestone : playback.milestones()) {
        if (milestone.player != shown) {
            continue;
        }
        const double x = xOf(milestone.tick);
        if (milestone.kind == EventKind::Lap) {
            overlay.fill({x - 1, y - 7, x + 1, y + 7}, white);
            overlay.text(std::to_string(++laps), {x, y - 10}, {8, white, Align::Centre});
        } else {
            overlay.line({x - 4, y - 4}, {x + 4, y + 4}, 2, ink::alarm);
            overlay.line({x - 4, y + 4}, {x + 4, y - 4}, 2, ink::alarm);
        }
    }
    overlay.disc({now, y}, 6, ink::gold);
    overlay.fitText(status, {bar_.left + margin, bar_.bottom - 8}, {11, white},
                    bar_.right - bar_.left - 140);
    overlay.text("F1  keys", {bar_.right - margin, bar_.bottom - 8}, {11, ink::gold, Align::Right});
}

} // namespace scanline
