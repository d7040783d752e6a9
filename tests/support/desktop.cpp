#include "support/desktop.hpp"

#include <doctest/doctest.h>

#include <chrono>
#include <memory>
#include <thread>
#include <utility>

#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace scanline::test {

namespace {

using namespace std::chrono_literals;
using Connection = std::unique_ptr<Display, decltype(&XCloseDisplay)>;

Connection connectTo(const std::string& display) {
    return {XOpenDisplay(display.c_str()), XCloseDisplay};
}

} // namespace

bool eventually(const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (std::chrono::steady_clock::now() < deadline) {
        if (holds()) {
            return true;
        }
        std::this_thread::sleep_for(30ms);
    }
    return false;
}

Desktop::Desktop()
    : server_(shell.start(
          "Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1280x720x24 >display 2>/dev/null")) {
    REQUIRE(eventually([this] { return shell.run("cat display").out.ends_with('\n'); }));
    display_ = ":" + std::to_string(std::stoi(shell.read("display")));
    shell.setVariable("DISPLAY", display_);
    // The graphics driver keeps memory to the end, and that is no fault of the game's.
    shell.setVariable("ASAN_OPTIONS", "detect_leaks=0");
}

void Desktop::focusGame() {
    // xdotool fails outright if any window, such as a passing one of SFML's, goes while it looks.
    Outcome found;
    REQUIRE(eventually([&] {
        found = shell.run("timeout 20 xdotool search --onlyvisible --name '^Scanline GP$' "
                          "windowmove %1 0 0 windowfocus --sync %1 getwindowfocus");
        return found.status == 0;
    }));
    window = std::stoul(found.out);
}

void Desktop::xdotool(const std::string& arguments) const {
    shell.require("xdotool " + arguments);
}

Size Desktop::size() const {
    XWindowAttributes shape{};
    XGetWindowAttributes(connectTo(display_).get(), window, &shape);
    return {shape.width, shape.height};
}

Canvas Desktop::grab() const {
    const Size shape = size();
    const Connection display = connectTo(display_);
    XImage* image = XGetImage(display.get(), window, 0, 0, static_cast<unsigned>(shape.width),
                              static_cast<unsigned>(shape.height), AllPlanes, ZPixmap);
    Canvas canvas(shape);
    for (int y = 0; y < shape.height; ++y) {
        for (int x = 0; x < shape.width; ++x) {
            canvas.at(x, y) = toPixel(rgb(static_cast<std::uint32_t>(XGetPixel(image, x, y))));
        }
    }
    XDestroyImage(image);
    return canvas;
}

Canvas Desktop::grabStill() const {
    Canvas last;
    REQUIRE(eventually([&] {
        std::this_thread::sleep_for(700ms);
        const Canvas before = std::exchange(last, grab());
        return before == last;
    }));
    return last;
}

ManagedDesktop::ManagedDesktop() : manager_(shell.start("evilwm --fn fixed --bw 0 2>/dev/null")) {
    REQUIRE(eventually([this] { return shell.run("xdotool get_num_desktops").status == 0; }));
}

bool ManagedDesktop::isFullScreen() const {
    return shell.run("xprop _NET_WM_STATE -id " + std::to_string(window))
        .out.contains("_NET_WM_STATE_FULLSCREEN");
}

} // namespace scanline::test
