// Copies a canvas to the window through OpenGL, without drawing anything.
#pragma once

#include "scanline/raster/canvas.hpp"

namespace scanline {

/// A textured sprite runs a shader on each pixel, which is slow where there is no graphics card. A
/// blit between buffers of one format is a plain copy.
///
/// It belongs to the OpenGL context that is current when it is made, which must be current for as
/// long as it lasts.
class Blitter {
public:
    /// Throws std::runtime_error where the driver is too old.
    Blitter();
    Blitter(const Blitter&) = delete;
    Blitter& operator=(const Blitter&) = delete;
    ~Blitter();

    /// Stretches the canvas over a window of that size.
    void blit(const Canvas& canvas, Size window);

private:
    void resize(Size size);

    unsigned texture_ = 0;
    unsigned framebuffer_ = 0;
    Size size_;
};

} // namespace scanline
