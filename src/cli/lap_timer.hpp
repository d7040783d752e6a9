// Times the frames of the expert's second lap, a few at a time.
#pragma once

#include "commands.hpp"
#include "scanline/content/reports.hpp"
#include "scanline/game_mode/session.hpp"
#include "scanline/platform/window.hpp"
#include "scanline/sim/reference_crew.hpp"
#include "timings.hpp"

namespace scanline {

constexpr Size benchSize{1920, 1080};

class LapTimer {
public:
    LapTimer(const std::string& circuit, const Options& options, ArtStore& art);

    /// Times the next frames and then the yardsticks, so that both meet the same conditions.
    void timeStretch();
    [[nodiscard]] bool done() const;
    BenchResult result();

private:
    void makeFrame();
    void show();
    void timeCopies();

    Crew crew_;
    Session session_;
    ReferenceCrew drivers_;
    Frame frame_;
    Painter painter_;
    Canvas canvas_;
    Canvas spare_;
    std::optional<Window> window_;

    int lap_ = 0;
    Timings frames_;
    Timings copies_;
    Timings showings_;
    std::pair<std::size_t, double> busiest_; ///< the most shapes, and the time that they took
    std::size_t allocatingFrames_ = 0;
};

} // namespace scanline
