// Draws over the picture in a space that is the same at any window size: 1080 units from top to
// bottom, or 1440 from side to side where that is the tighter fit.
#pragma once

#include "scanline/view/draw_list.hpp"
#include "scanline/view/looks.hpp"

namespace scanline {

namespace ink {
constexpr Colour night = rgb(0x0b1230);
constexpr Colour plate = night.faded(0.72);
constexpr Colour label = rgb(0x9fd8ff);
constexpr Colour gold = rgb(0xffd23c);
constexpr Colour good = rgb(0x7dff8a);
constexpr Colour alarm = rgb(0xff4a3d);
} // namespace ink

/// The origin is the middle of the viewport.
class Overlay {
public:
    Overlay(const Looks& looks, const Box& viewport, DrawList& list);

    /// Where things may go: clear of the window's edges, and not far out on a very wide one.
    [[nodiscard]] const Rect& safe() const { return safe_; }

    /// Starts a new draw in the list.
    void begin(std::string_view name);

    void dim(Colour colour);

    /// A rectangle that leans like the type.
    void plate(const Rect& rect, Colour colour = ink::plate);
    void disc(Point centre, double radius, Colour colour, double blur = 0);
    void text(std::string_view words, Point anchor, TextStyle style);
    [[nodiscard]] double widthOf(std::string_view words, double height) const;

    /// One of the Looks' screen pictures.
    void picture(std::string_view name, Point centre, double height);

private:
    [[nodiscard]] Point toPixels(Point point) const;

    const Looks& looks_;
    Box viewport_;
    DrawList& list_;
    ShapeList* shapes_;
    double scale_;
    Rect safe_;
};

} // namespace scanline
