// A private X server, on which tests press real keys and read real pixels.
#pragma once

#include "scanline/raster/canvas.hpp"
#include "support/shell.hpp"

#include <functional>

namespace scanline::test {

/// Polls until something holds. Returns false if it has not within a minute.
bool eventually(const std::function<bool()>& holds);

class Desktop {
public:
    Desktop();

    /// Waits for the game's window, and gives it the keyboard.
    void focusGame();
    /// Such as "key Escape".
    void xdotool(const std::string& arguments) const;
    [[nodiscard]] Size size() const;
    /// The window must not be shrinking meanwhile, or Xlib ends the program.
    [[nodiscard]] Canvas grab() const;
    /// Waits until the picture has stopped changing, and returns it.
    [[nodiscard]] Canvas grabStill() const;

    Shell shell;
    unsigned long window = 0;

private:
    Process server_;
    std::string display_;
};

/// With a window manager, without which there is no full screen.
class ManagedDesktop : public Desktop {
public:
    ManagedDesktop();

    [[nodiscard]] bool isFullScreen() const;

private:
    Process manager_;
};

} // namespace scanline::test
