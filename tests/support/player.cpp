#include "player.hpp"

#include "courses.hpp"
#include "pictures.hpp"
#include "scanline/debug/stepper.hpp"

namespace scanline::test {

void Player::open(const std::function<std::unique_ptr<Screen>(Game&)>& first) {
    quit();
    game = std::make_unique<Game>(folders(), 1);
    game->art = sharedArt();
    game->tools = developerTools();
    buttons = {};
    gameMode = std::make_unique<GameMode>(*game, first(*game));
}

void Player::launch() {
    open([](Game& fresh) {
        fresh.venue = lakesideVenue();
        return showTitle();
    });
}

void Player::launch(Course course) {
    open([&course](Game& fresh) {
        fresh.goTo(std::move(course));
        return showGrid(fresh);
    });
}

void Player::quit() {
    gameMode.reset();
    game.reset();
}

void Player::wait(double seconds, double framesPerSecond) {
    for (int frame = 0; frame < seconds * framesPerSecond; ++frame) {
        for (const std::string& notice : gameMode->advance(1 / framesPerSecond, buttons)) {
            notices += notice + '\n';
        }
    }
}

void Player::tap(Key key) {
    buttons.handle(KeyEvent{key, true});
    buttons.handle(KeyEvent{key, false});
    wait(0.03);
}

void Player::tap(std::initializer_list<Key> keys) {
    for (const Key key : keys) {
        tap(key);
    }
}

void Player::tapWithControl(Key key) {
    buttons.handle(KeyEvent{Key::LeftControl, true});
    tap(key);
    buttons.handle(KeyEvent{Key::LeftControl, false});
}

void Player::tapButton(std::size_t button) {
    buttons.handle(PadButtonEvent{0, button, true});
    buttons.handle(PadButtonEvent{0, button, false});
    wait(0.03);
}

void Player::type(std::u32string_view text) {
    for (const char32_t character : text) {
        buttons.handle(TextEvent{character});
        wait(0.03);
    }
}

void Player::click(int x, int y) {
    buttons.handle(MouseEvent{x, y, true});
    buttons.handle(MouseEvent{x, y, false});
    wait(0.03);
}

Canvas Player::look(Size size) const {
    Frame frame;
    gameMode->draw(boxOf(size), frame);
    Canvas canvas(size);
    Painter().paint(frame.list.runs(), canvas);
    return canvas;
}

} // namespace scanline::test
