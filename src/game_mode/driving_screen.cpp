#include "scanline/view/sound_cues.hpp"
#include "screen.hpp"

namespace scanline {
namespace {

/// The grid and the race differ only in the lights and the music.
class DrivingScreen final : public Screen {
public:
    using Screen::Screen;

    std::unique_ptr<Screen> update(Game& game, const Buttons& buttons) override {
        if (buttons.pressed(Action::Back) || buttons.focusLost()) {
            return showPause(std::move(session_));
        }
        session_.step(keyControls(buttons.held(Action::Up), buttons.held(Action::Down),
                                  buttons.held(Action::Left), buttons.held(Action::Right)));
        cueSounds(session_.world(), session_.player(), game.sound);
        game.sound.tune = mode() == Mode::Racing
                              ? std::optional(static_cast<std::size_t>(Tune::Race))
                              : std::nullopt;
        game.sound.musicGain = 0.45;
        if (mode() != Mode::GameOver) {
            return nullptr;
        }
        game.hiScore = session_.hiScore();
        return showGameOver(std::move(session_));
    }

    void draw(const Game& game, double lag, const Box& viewport, Frame& frame) const override {
        session_.drawWithHud(game.looks, lag, viewport, frame);
    }

    [[nodiscard]] Mode mode() const override { return session_.mode(); }
};

} // namespace

std::unique_ptr<Screen> showGrid(Game& game) {
    return showDriving(Session(game.course, game.nextSeed++, game.hiScore));
}

std::unique_ptr<Screen> showDriving(Session session) {
    return std::make_unique<DrivingScreen>(std::move(session));
}

} // namespace scanline
