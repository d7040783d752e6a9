// The flow of the game: title, menus, grid, racing, paused, game over.
#pragma once

#include "scanline/game_mode/screen.hpp"

namespace scanline {

class GameMode {
public:
    /// The Game must outlast it.
    GameMode(Game& game, std::unique_ptr<Screen> first);

    /// Runs as many ticks as are due. After a stall it drops time rather than rush.
    /// Returns the notices that came up.
    std::vector<std::string> advance(double seconds, Buttons& buttons);
    void draw(const Box& viewport, Frame& frame);

    [[nodiscard]] const Screen& screen() const { return *screens_.back(); }
    /// Whether the frame that was last drawn is still true, so that no other need be.
    [[nodiscard]] bool isAtRest() const { return !stirred_; }
    /// The canvas to paint for a window, at the player's render scale.
    [[nodiscard]] Size canvasSize(Size window) const;

private:
    void tick(const Buttons& buttons);
    void takeGlobalKeys(const Buttons& buttons);

    Game& game_;
    std::vector<std::unique_ptr<Screen>> screens_;
    double ticksOwed_ = 0;
    std::vector<std::string> toasts_; ///< the latest notices, from the oldest
    Tick toastTicks_ = 0;
    bool stirred_ = true;
};

} // namespace scanline
