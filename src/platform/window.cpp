#include "scanline/platform/window.hpp"

#include "display.hpp"

#include <SFML/Graphics.hpp>

#include <array>
#include <chrono>
#include <thread>

namespace scanline {
namespace {

using Clock = std::chrono::steady_clock;
using Code = sf::Keyboard;

constexpr auto keyCodes = std::to_array<std::pair<Code::Key, Key>>({
    {Code::Up, Key::Up},
    {Code::Down, Key::Down},
    {Code::Left, Key::Left},
    {Code::Right, Key::Right},
    {Code::W, Key::W},
    {Code::A, Key::A},
    {Code::S, Key::S},
    {Code::D, Key::D},
    {Code::Enter, Key::Enter},
    {Code::Space, Key::Space},
    {Code::Escape, Key::Escape},
    {Code::F11, Key::F11},
});

std::optional<InputEvent> translate(const sf::Event& event) {
    switch (event.type) {
    case sf::Event::Closed:
        return CloseRequested{};
    case sf::Event::LostFocus:
        return FocusLost{};
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased:
        for (const auto& [code, key] : keyCodes) {
            if (code == event.key.code) {
                return KeyEvent{key, event.type == sf::Event::KeyPressed};
            }
        }
        return std::nullopt;
    default:
        return std::nullopt;
    }
}

sf::Vector2u toVector(Size size) {
    return {static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)};
}

const sf::Uint8* bytesOf(const Canvas& canvas) {
    return reinterpret_cast<const sf::Uint8*>(canvas.pixels().data());
}

} // namespace

struct Window::Parts {
    Parts(Size size, Canvas picture, Pacing pace, double refreshRate)
        : windowedSize(toVector(size)), icon(std::move(picture)), pacing(pace),
          period(std::chrono::duration_cast<Clock::duration>(
              std::chrono::duration<double>(1 / refreshRate))) {}

    /// Making the window anew resets all of this.
    void open() {
        window.create(fullScreen ? sf::VideoMode::getDesktopMode()
                                 : sf::VideoMode(windowedSize.x, windowedSize.y),
                      "Scanline GP", fullScreen ? sf::Style::Fullscreen : sf::Style::Default);
        window.setVerticalSyncEnabled(pacing == Pacing::Display);
        window.setKeyRepeatEnabled(false);
        window.setMouseCursorVisible(!fullScreen);
        window.setIcon(toVector(icon.size()).x, toVector(icon.size()).y, bytesOf(icon));
    }

    /// Where vsync works this never has to wait. Where it is missing, this takes its place.
    void awaitNextFrame() {
        due = std::max(due + period, Clock::now() - period);
        std::this_thread::sleep_until(due);
    }

    sf::Vector2u windowedSize;
    Canvas icon;
    Pacing pacing;
    Clock::duration period;
    Clock::time_point due;
    bool fullScreen = false;
    sf::RenderWindow window;
    sf::Texture texture;
};

Window::Window(Size size, const Canvas& icon, Pacing pacing)
    : parts_(std::make_unique<Parts>(size, icon, pacing, probeRefreshRate())) {
    sf::err().rdbuf(nullptr); // it would complain where vsync is missing, which is no fault here
    parts_->open();
}

Window::~Window() = default;

std::optional<InputEvent> Window::poll() {
    for (sf::Event event{}; parts_->window.pollEvent(event);) {
        if (auto translated = translate(event)) {
            return translated;
        }
    }
    return std::nullopt;
}

Size Window::size() const {
    const sf::Vector2u size = parts_->window.getSize();
    return {std::max(1, static_cast<int>(size.x)), std::max(1, static_cast<int>(size.y))};
}

void Window::show(const Canvas& canvas) {
    sf::Texture& texture = parts_->texture;
    const sf::Vector2u size = toVector(canvas.size());
    if (texture.getSize() != size && !texture.create(size.x, size.y)) {
        throw std::runtime_error("the window is too large for the graphics driver");
    }
    texture.update(bytesOf(canvas));
    parts_->window.setView(sf::View(sf::FloatRect({0, 0}, sf::Vector2f(size))));
    parts_->window.draw(sf::Sprite(texture), sf::BlendNone);
    parts_->window.display();
    if (parts_->pacing == Pacing::Display) {
        parts_->awaitNextFrame();
    }
}

void Window::toggleFullScreen() {
    if (!parts_->fullScreen) {
        parts_->windowedSize = parts_->window.getSize();
    }
    parts_->fullScreen = !parts_->fullScreen;
    parts_->open();
}

} // namespace scanline
