#include "scanline/game_mode/session.hpp"

#include "scanline/view/hud.hpp"

namespace scanline {

std::string_view nameOf(Mode mode) {
    constexpr std::array<std::string_view, 5> names{"title", "grid", "racing", "paused",
                                                    "game_over"};
    return names.at(static_cast<std::size_t>(mode));
}

Session::Session(const Course& course, std::uint64_t seed, std::int64_t hiScore)
    : race_(course.startRace(seed)), presentation_(race_.world()), hiScore_(hiScore) {}

void Session::step(Controls controls) {
    race_.step({&controls, 1});
    presentation_.step(world());
}

Mode Session::mode() const {
    if (race_.over()) {
        return Mode::GameOver;
    }
    return world().started() ? Mode::Racing : Mode::Grid;
}

std::int64_t Session::hiScore() const {
    return std::max(hiScore_, race_.standing().score);
}

void Session::drawScene(const Looks& looks, double lag, const Box& viewport, Frame& frame) const {
    drawWorld(looks, {world(), presentation_, lag}, presentation_.mount(player().id, lag), viewport,
              frame);
}

void Session::drawWithHud(const Looks& looks, double lag, const Box& viewport, Frame& frame) const {
    drawScene(looks, lag, viewport, frame);
    frame.hudItems.clear();
    race_.rules().listHudItems(world(), frame.hudItems);
    frame.hudItems.push_back({HudSlot::Left, "HI-SCORE", static_cast<double>(hiScore())});
    Overlay overlay(looks, viewport, frame.list);
    drawHud(overlay, world(), player(), frame.hudItems);
    drawStartingLights(overlay, world().tick);
}

} // namespace scanline
