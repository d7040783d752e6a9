// Draws over the picture in a space that is the same at any window size: 1080 units from top to
// bottom, or 1440 from side to side where that is the tighter fit.
#pragma once

#include "scanline/view/draw_list.hpp"
#include "scanline/view/looks.hpp"
#include <initializer_list>

namespace scanline {

namespace ink {
constexpr Colour night = rgb(0x0b1230);
constexpr Colour plate = night.faded(0.72);
constexpr Colour label = rgb(0x9fd8ff);
constexpr Colour gold = rgb(0xffd23c);
constexpr Colour good = rgb(0x7dff8a);
constexpr Colour alarm = rgb(0xff4a3d);
} // namespace ink

class Overlay {
public:
    /// The origin is the middle of the viewport.
    Overlay(const ScreenArt& art, const Box& viewport, DrawList& list);
    /// The same for half of a split screen, where all is drawn a little larger to stay legible.
    static Overlay forHalf(const ScreenArt& art, const Box& viewport, DrawList& list);
    /// For tools and charts: the origin is the top left corner, and a unit is `scale` pixels.
    Overlay(const ScreenArt& art, const Box& viewport, DrawList& list, double scale);

    /// Where things may go: clear of the window's edges, and not far out on a very wide one.
    [[nodiscard]] const Rect& safe() const { return safe_; }

    [[nodiscard]] Box pixelsOf(const Rect& rect) const;

    /// Starts a new draw in the list.
    void begin(std::string_view name);

    void dim(Colour colour);

    /// A rectangle that leans like the type.
    void plate(const Rect& rect, Colour colour = ink::plate);
    void fill(const Rect& rect, Colour colour);
    void outline(const Rect& rect, double width, Colour colour);
    void line(Point from, Point to, double width, Colour colour);
    void polygon(std::initializer_list<Point> corners, Colour colour);
    void disc(Point centre, double radius, Colour colour, double blur = 0);
    void text(std::string_view words, Point anchor, TextStyle style);
    /// Shrinks the text as far as it must to fit a width.
    void fitText(std::string_view words, Point anchor, TextStyle style, double width);
    /// Breaks lines at spaces and line breaks. Returns the baseline after the last.
    double paragraph(std::string_view words, Point anchor, const TextStyle& style, double width,
                     int mostLines);
    [[nodiscard]] double widthOf(std::string_view words, double height) const;

    /// One of the ScreenArt's pictures.
    void picture(std::string_view name, Point centre, double height);

    void sprite(const Sprite& sprite, Point centre, double height, const Tint& tint = {});

private:
    void centre();
    [[nodiscard]] Point toPixels(Point point) const;

    const ScreenArt& art_;
    Box viewport_;
    DrawList& list_;
    ShapeList* shapes_;
    double scale_;
    Point origin_;
    Rect safe_;
};

} // namespace scanline
