// The stepper's bar along the bottom: how far a race has come, with its laps and crashes.
#pragma once

#include "scanline/debug/playback.hpp"
#include "scanline/view/overlay.hpp"

namespace scanline {

/// In the units of a tool's Overlay.
class Timeline {
public:
    explicit Timeline(const Rect& room)
        : bar_{room.left, room.bottom - 54, room.right, room.bottom} {}

    [[nodiscard]] bool contains(Point point) const { return point.y >= bar_.top; }
    [[nodiscard]] Tick tickAt(Point point, const Playback& playback) const;
    void draw(Overlay& overlay, const Playback& playback, CarId shown,
              std::string_view status) const;

private:
    static constexpr double margin = 14;

    Rect bar_;
};

} // namespace scanline
