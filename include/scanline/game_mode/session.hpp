// One race as it is shown: the Race with its Presentation. The window, the dump and the benchmark
// all step and draw this, and a copy of it is a place to rewind to.
#pragma once

#include "scanline/content/course.hpp"
#include "scanline/view/frame.hpp"

namespace scanline {

enum class Mode : std::uint8_t { Title, Grid, Racing, Paused, GameOver };

std::string_view nameOf(Mode mode);

class Session {
public:
    Session(const Course& course, std::uint64_t seed, std::int64_t hiScore);

    void step(Controls controls);

    [[nodiscard]] const Race& race() const { return race_; }
    [[nodiscard]] const World& world() const { return race_.world(); }
    [[nodiscard]] const Car& player() const { return world().cars.front(); }

    /// Grid, Racing or GameOver.
    [[nodiscard]] Mode mode() const;

    /// The best score so far, this race's included.
    [[nodiscard]] std::int64_t hiScore() const;

    // These leave the frame's list open for more.
    void drawScene(const Looks& looks, double lag, const Box& viewport, Frame& frame) const;
    void drawWithHud(const Looks& looks, double lag, const Box& viewport, Frame& frame) const;

private:
    Race race_;
    Presentation presentation_;
    std::int64_t hiScore_;
};

} // namespace scanline
