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

    Parts(Pacing pace, double refreshRate)
        : pacing(pace), period(std::chrono::duration_cast<Clock::duration>(
                            std::chrono::duration<double>(1 / refreshRate))) {}

    /// Where vsync works this never has to wait. Where it is missing, this takes its place.
    void awaitNextFrame() {
        due = std::max(due + period, Clock::now() - period);
        std::this_thread::sleep_until(due);
    }

    Pacing pacing;
    Clock::duration period;
    Clock::time_point due;
    bool fullScreen = false;
    bool pointerShown = true;
    bool fullStopShifted = isFullStopShifted();
    Focus focus = Focus::Awaited;
    bool stale = true;           ///< what was last shown no longer fits the window
    std::deque<InputEvent> owed; ///< events that SFML does not give
    sf::Window window;
    std::unique_ptr<Blitter> blitter;
};

Window::Window(Size size, Canvas icon, Pacing pacing, bool fullScreen)
    : parts_(std::make_unique<Parts>(pacing, probeRefreshRate())) {
    sf::err().rdbuf(nullptr); // it would complain where vsync is missing, which is no fault here
    sf::Window& window = parts_->window;
    window.create(sf::VideoMode(toVector(size).x, toVector(size).y), "Scanline GP");
    // SFML centres it by the whole desktop's width in both directions.
    const Box monitor = primaryMonitor();
    window.setPosition({monitor.left + std::max(0, (monitor.width() - size.width) / 2),
                        monitor.top + std::max(0, (monitor.height() - size.height) / 2)});
    setFullScreen(fullScreen);
    parts_->blitter = std::make_unique<Blitter>();
    window.setVerticalSyncEnabled(pacing == Pacing::Display);
    window.setKeyRepeatEnabled(false);
    watchForUncovering(window.getSystemHandle());
    swapRedAndBlue(icon.pixels());
    window.setIcon(toVector(icon.size()).x, toVector(icon.size()).y, bytesOf(icon));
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
        if (auto translated = translate(event, parts_->fullStopShifted);
            translated && (parts_->focus != Parts::Focus::Lost || !fromPad)) {
            if (fromPad) {
                putOffScreenSaver();
            }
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
    if (std::exchange(parts_->fullScreen, fullScreen) != fullScreen) {
        askForFullScreen(parts_->window.getSystemHandle(), fullScreen);
    }
}

void Window::showPointer(bool shown) {
    if (std::exchange(parts_->pointerShown, shown) != shown) {
        parts_->window.setMouseCursorVisible(shown);
    }
}

} // namespace scanline
