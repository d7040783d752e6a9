// SFML's plainest use of a window, which the benchmark measures the game's against.
#pragma once

#include "scanline/raster/canvas.hpp"

#include <memory>

namespace scanline {

class BareWindow {
public:
    /// Throws std::runtime_error where there is no display.
    explicit BareWindow(Size size);
    BareWindow(const BareWindow&) = delete;
    BareWindow& operator=(const BareWindow&) = delete;
    ~BareWindow();

    void showNothing();
    /// Through `Texture::update` and one sprite. Red and blue change places, as it is only timed.
    void show(const Canvas& canvas);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace scanline
