#include "scanline/platform/window.hpp"

#include "blitter.hpp"
#include "conversions.hpp"
#include "display.hpp"
#include "events.hpp"

#include <SFML/Window.hpp>

#include <chrono>
#include <deque>
#include <thread>
#include <utility>

namespace scanline {
namespace {

using Clock = std::chrono::steady_clock;

} // namespace

struct Window::Parts {
    /// A window that opens under the pointer may be told that it has lost the focus before it has
    /// had it. That is no reason to pause.
    enum class Focus : std::uint8_t { Awaited, Held, Lost };

    Parts(Size size, Canvas picture, Pacing pace, double refreshRate)
        : windowedSize(toVector(size)), icon(std::move(picture)), pacing(pace),
          period(std::chrono::duration_cast<Clock::duration>(
              std::chrono::duration<double>(1 / refreshRate))) {
        swapRedAndBlue(icon.pixels());
    }

    /// Making the window anew resets all of this.
    void open() {
        blitter.reset();
        window.create(fullScreen ? sf::VideoMode::getDesktopMode()
                                 : sf::VideoMode(windowedSize.x, windowedSize.y),
                      "Scanline GP", fullScreen ? sf::Style::Fullscreen : sf::Style::Default);
        if (!fullScreen) {
            // SFML centres it by the desktop's width in both directions.
            const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
            const sf::Vector2i spare = sf::Vector2i(sf::Vector2u(desktop.width, desktop.height)) -
                                       sf::Vector2i(windowedSize);
            window.setPosition({std::max(0, spare.x / 2), std::max(0, spare.y / 2)});
        }
        blitter = std::make_unique<Blitter>();
        window.setVerticalSyncEnabled(pacing == Pacing::Display);
        window.setKeyRepeatEnabled(false);
        pointerShown = true;
        focus = Focus::Awaited;
        watchForUncovering(window.getSystemHandle());
        stale = true;
        window.setIcon(toVector(icon.size()).x, toVector(icon.size()).y, bytesOf(icon));
    }

    /// Where vsync works this never has to wait. Where it is missing, this takes its place.
    void awaitNextFrame() {
        due = std::max(due + period, Clock::now() - period);
        std::this_thread::sleep_until(due);
    }

    sf::Vector2u windowedSize;
    Canvas icon; ///< as RGBA bytes
    Pacing pacing;
    Clock::duration period;
    Clock::time_point due;
    bool fullScreen = false;
    bool pointerShown = true;
    Focus focus = Focus::Awaited;
    bool stale = true;           ///< what was last shown no longer fits the window
    std::deque<InputEvent> owed; ///< events that SFML does not give
    sf::Window window;
    std::unique_ptr<Blitter> blitter;
};

Window::Window(Size size, const Canvas& icon, Pacing pacing, bool fullScreen)
    : parts_(std::make_unique<Parts>(size, icon, pacing, probeRefreshRate())) {
    sf::err().rdbuf(nullptr); // it would complain where vsync is missing, which is no fault here
    parts_->fullScreen = fullScreen;
    parts_->open();
    for (unsigned pad = 0; pad < mostPads; ++pad) {
        if (sf::Joystick::isConnected(pad)) {
            parts_->owed.emplace_back(describePad(pad));
        }
    }
}

Window::~Window() = default;

std::optional<InputEvent> Window::poll() {
    if (!parts_->owed.empty()) {
        const InputEvent event = parts_->owed.front();
        parts_->owed.pop_front();
        return event;
    }
    for (sf::Event event{}; parts_->window.pollEvent(event);) {
        if (event.type == sf::Event::GainedFocus) {
            parts_->focus = Parts::Focus::Held;
        } else if (event.type == sf::Event::LostFocus) {
            if (parts_->focus == Parts::Focus::Awaited) {
                continue;
            }
            parts_->focus = Parts::Focus::Lost;
        }
        parts_->stale = parts_->stale || event.type == sf::Event::Resized;
        // Pads report to every window, whichever has the focus.
        const bool fromPad = event.type == sf::Event::JoystickMoved ||
                             event.type == sf::Event::JoystickButtonPressed;
        if (auto translated = translate(event);
            translated && (parts_->focus != Parts::Focus::Lost || !fromPad)) {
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
    parts_->blitter->blit(canvas, size());
    parts_->window.display();
    parts_->stale = false;
    if (parts_->pacing == Pacing::Display) {
        parts_->awaitNextFrame();
    }
}

bool Window::rest() {
    parts_->awaitNextFrame();
    return wasUncovered() || parts_->stale;
}

void Window::setFullScreen(bool fullScreen) {
    if (std::exchange(parts_->fullScreen, fullScreen) == fullScreen) {
        return;
    }
    if (fullScreen) {
        parts_->windowedSize = parts_->window.getSize();
    }
    parts_->open();
    parts_->owed.emplace_back(FocusLost{}); // the old window's keys will never be released
}

void Window::showPointer(bool shown) {
    if (std::exchange(parts_->pointerShown, shown) != shown) {
        parts_->window.setMouseCursorVisible(shown);
    }
}

} // namespace scanline
