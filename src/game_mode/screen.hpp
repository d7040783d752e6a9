// A state of the GameMode, and the ways into each.
#pragma once

#include "scanline/game_mode/game_mode.hpp"

namespace scanline {

/// Every screen stands over a race.
class Screen {
public:
    explicit Screen(Session session) : session_(std::move(session)) {}
    virtual ~Screen() = default;

    /// One tick. Returns the screen that follows, or null to stay.
    virtual std::unique_ptr<Screen> update(Game& game, const Buttons& buttons) = 0;

    virtual void draw(const Game& game, double lag, const Box& viewport, Frame& frame) const = 0;

    [[nodiscard]] virtual Mode mode() const = 0;
    [[nodiscard]] const Session& session() const { return session_; }

protected:
    Session session_;
};

std::unique_ptr<Screen> showTitle(Game& game);
std::unique_ptr<Screen> showGrid(Game& game);

/// The grid or the race, whichever the session is at.
std::unique_ptr<Screen> showDriving(Session session);
std::unique_ptr<Screen> showPause(Session session);
std::unique_ptr<Screen> showGameOver(Session session);

} // namespace scanline
