// The views of a frame that the stepper and the dump share.
#pragma once

#include "scanline/content/reports.hpp"
#include "scanline/game_mode/session.hpp"

#include <bitset>

namespace scanline {

enum class OverlayKind : std::uint8_t {
    Lines,
    Segments,
    Boxes,
    HitBoxes,
    Drivers,
    Overdraw,
    Timing
};

/// In the order of OverlayKind.
constexpr auto overlayNames = std::to_array<std::string_view>(
    {"lines", "segments", "boxes", "hit-boxes", "drivers", "overdraw", "timing"});

struct Inspection {
    std::bitset<overlayNames.size()> overlays{};
    std::optional<std::size_t> until{}; ///< the index of the last draw to be painted
    std::optional<std::pair<int, int>> pixel{};
    CarId player = 0; ///< whose half of a split screen is inspected

    [[nodiscard]] bool shows(OverlayKind kind) const {
        return overlays[static_cast<std::size_t>(kind)];
    }
};

/// The draws of a finished frame that change the inspected pixel, and its row's line.
std::optional<PixelReport> examinePixel(const Frame& frame, const Inspection& inspection);

/// Whose view a row of the picture is in.
inline CarId playerAtRow(const Session& session, const Box& bounds, int row) {
    return session.world().players.size() > 1 && row >= (bounds.top + bounds.bottom) / 2 ? 1 : 0;
}

/// Such as "412 sprite pine, z 31.20".
std::string describeDraw(const Frame& frame, std::size_t index);

class Inspector {
public:
    /// Cuts a finished frame short and draws over it, as asked. The list is left open. The frame
    /// must be painted before the next call. `session` is null for an empty road.
    void annotate(const Venue& venue, const Session* session, const Inspection& inspection,
                  Frame& frame);

private:
    std::optional<Sprite> heatMap_;
};

} // namespace scanline
