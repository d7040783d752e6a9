// The whole game with no window, under a test's fingers.
#pragma once

#include "scanline/game_mode/game_mode.hpp"
#include "shell.hpp"

namespace scanline::test {

/// Its saved files are in the Shell's home.
class Player : public Shell {
public:
    /// At the title, or with a circuit on its grid.
    void launch();
    void launch(Course course);
    void open(const std::function<std::unique_ptr<Screen>(Game&)>& first);
    /// Waits until all is saved.
    void quit();

    void wait(double seconds, double framesPerSecond = 60);
    void tap(Key key);
    void tap(std::initializer_list<Key> keys);
    void tapWithControl(Key key);
    void tapButton(std::size_t button);
    void type(std::u32string_view text);
    void click(int x, int y);
    /// Draws and paints what the window would show.
    [[nodiscard]] Canvas look(Size size = {1280, 720}) const;

    [[nodiscard]] Folders folders() const {
        return {*this / "home", *this / "home", *this / "home"};
    }
    [[nodiscard]] Mode mode() const { return gameMode->screen().mode(); }
    [[nodiscard]] const Session& session() const { return *gameMode->screen().session(); }
    [[nodiscard]] Tick tick() const { return session().world().tick; }

    std::unique_ptr<Game> game;
    std::unique_ptr<GameMode> gameMode;
    Buttons buttons;
    std::string notices;
};

} // namespace scanline::test
