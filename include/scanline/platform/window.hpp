// The window: it shows a canvas and reports what the player does.
#pragma once

#include "scanline/input/input_event.hpp"
#include "scanline/raster/canvas.hpp"

#include <memory>
#include <optional>

namespace scanline {

enum class Pacing : std::uint8_t {
    Display,  ///< one frame for each refresh of the screen
    Unlimited ///< for benchmarks
};

/// There may be only one at a time.
class Window {
public:
    /// Throws std::runtime_error, with a one-line message, where there is no display.
    Window(Size size, Canvas icon, Pacing pacing, bool fullScreen = false);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    std::optional<InputEvent> poll();

    [[nodiscard]] Size size() const;

    /// Fills the window with the canvas, and waits until the next frame is due.
    void show(const Canvas& canvas);

    /// Waits as long as a frame would. Returns true if the picture may have been lost meanwhile.
    [[nodiscard]] bool rest();

    void setFullScreen(bool fullScreen);
    void showPointer(bool shown);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace scanline
