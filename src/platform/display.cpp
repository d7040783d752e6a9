#include "display.hpp"

#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>
#include <X11/keysym.h>

#include <algorithm>
#include <memory>
#include <span>
#include <stdexcept>

namespace scanline {

namespace {

Display* connection() {
    // It stays open: a server whose last client leaves resets itself, and SFML would find it gone.
    static const std::unique_ptr<Display, decltype(&XCloseDisplay)> display(XOpenDisplay(nullptr),
                                                                            XCloseDisplay);
    if (!display) {
        throw std::runtime_error("there is no display to open a window on; check DISPLAY");
    }
    return display.get();
}

} // namespace

Box primaryMonitor() {
    int count = 0;
    const std::unique_ptr<XRRMonitorInfo, decltype(&XRRFreeMonitors)> first( // the primary is first
        XRRGetMonitors(connection(), XDefaultRootWindow(connection()), True, &count),
        XRRFreeMonitors);
    return count > 0 ? Box{first->x, first->y, first->x + first->width, first->y + first->height}
                     : Box{};
}

void askForFullScreen(unsigned long window, bool fullScreen) {
    constexpr long fromApplication = 1;
    Display* display = connection();
    const auto state = static_cast<long>(XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False));
    XEvent request{.xclient{.type = ClientMessage,
                            .serial = 0,
                            .send_event = True,
                            .display = display,
                            .window = window,
                            .message_type = XInternAtom(display, "_NET_WM_STATE", False),
                            .format = 32,
                            .data{.l{fullScreen ? 1 : 0, state, 0, fromApplication}}}};
    XSendEvent(display, XDefaultRootWindow(display), False,
               SubstructureRedirectMask | SubstructureNotifyMask, &request);
    XFlush(display);
}

void putOffScreenSaver() {
    XResetScreenSaver(connection());
    XFlush(connection());
}

bool isFullStopShifted() {
    return XkbKeycodeToKeysym(connection(), XKeysymToKeycode(connection(), XK_period), 0, 0) ==
           XK_semicolon;
}

void watchForUncovering(unsigned long window) {
    XSelectInput(connection(), window, ExposureMask);
    XSync(connection(), False);
}

bool wasUncovered() {
    bool uncovered = false;
    for (XEvent event{}; XCheckMaskEvent(connection(), ExposureMask, &event) != 0;) {
        uncovered = true;
    }
    return uncovered;
}

double probeRefreshRate() {
    constexpr double usual = 60;
    Display* display = connection();
    int firstEvent = 0;
    int firstError = 0;
    if (XRRQueryExtension(display, &firstEvent, &firstError) == 0) {
        return usual;
    }
    const std::unique_ptr<XRRScreenResources, decltype(&XRRFreeScreenResources)> screen(
        XRRGetScreenResourcesCurrent(display, XDefaultRootWindow(display)), XRRFreeScreenResources);
    double fastest = usual;
    for (const RRCrtc crtc : std::span(screen->crtcs, static_cast<std::size_t>(screen->ncrtc))) {
        const std::unique_ptr<XRRCrtcInfo, decltype(&XRRFreeCrtcInfo)> monitor(
            XRRGetCrtcInfo(display, screen.get(), crtc), XRRFreeCrtcInfo);
        for (const XRRModeInfo& mode :
             std::span(screen->modes, static_cast<std::size_t>(screen->nmode))) {
            if (monitor && mode.id == monitor->mode && mode.hTotal > 0 && mode.vTotal > 0) {
                fastest = std::max(fastest,
                                   static_cast<double>(mode.dotClock) / mode.hTotal / mode.vTotal);
            }
        }
    }
    return fastest;
}

} // namespace scanline
