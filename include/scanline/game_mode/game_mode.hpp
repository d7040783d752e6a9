// The flow of the game: title, grid, racing, paused, game over.
#pragma once

#include "scanline/audio/sound.hpp"
#include "scanline/game_mode/session.hpp"
#include "scanline/input/buttons.hpp"
#include "scanline/sim/reference_driver.hpp"

namespace scanline {

/// What outlasts any one screen.
struct Game {
    const Course& course;
    const Looks& looks;
    DriverSkill demonstrator;
    std::uint64_t nextSeed = 1;
    std::int64_t hiScore = 0;
    Soundscape sound{};
    bool quit = false;
};

class Screen;

enum class Opening : std::uint8_t { Title, Grid };

class GameMode {
public:
    GameMode(Game game, Opening opening);
    GameMode(const GameMode&) = delete;
    GameMode& operator=(const GameMode&) = delete;
    ~GameMode();

    /// Runs as many ticks as are due. After a stall it drops time rather than rush.
    void advance(double seconds, Buttons& buttons);

    void draw(const Box& viewport, Frame& frame) const;

    [[nodiscard]] Mode mode() const;
    [[nodiscard]] const Session& session() const;

    /// Its sound holds the shots of the last `advance` only.
    [[nodiscard]] const Game& game() const { return game_; }

private:
    Game game_;
    std::unique_ptr<Screen> screen_;
    double ticksOwed_ = 0;
};

} // namespace scanline
