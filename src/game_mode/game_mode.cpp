#include "scanline/game_mode/game_mode.hpp"

#include "screen.hpp"

namespace scanline {

GameMode::GameMode(Game game, Opening opening)
    : game_(std::move(game)),
      screen_(opening == Opening::Title ? showTitle(game_) : showGrid(game_)) {}

GameMode::~GameMode() = default;

void GameMode::advance(double seconds, Buttons& buttons) {
    constexpr double longestFrame = 0.1;
    game_.sound.shots.clear();
    for (ticksOwed_ += std::min(seconds, longestFrame) * ticksPerSecond; ticksOwed_ >= 1;
         ticksOwed_ -= 1) {
        if (std::unique_ptr<Screen> next = screen_->update(game_, buttons)) {
            screen_ = std::move(next);
        }
        buttons.consumePresses();
    }
}

void GameMode::draw(const Box& viewport, Frame& frame) const {
    screen_->draw(game_, 1 - ticksOwed_, viewport, frame);
    frame.list.finish();
}

Mode GameMode::mode() const {
    return screen_->mode();
}

const Session& GameMode::session() const {
    return screen_->session();
}

} // namespace scanline
