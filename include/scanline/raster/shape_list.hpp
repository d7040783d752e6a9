// The three primitives that every picture is made of: spans, convex polygons and scaled sprites.
#pragma once

#include "scanline/raster/sprite.hpp"

#include "scanline/core/room.hpp"
#include <cstdint>
#include <span>
#include <variant>
#include <vector>

namespace scanline {

/// One end of a span. Colour fades in over `softness` pixels, centred on `x`.
struct SpanEnd {
    double x = 0;
    double softness = 1;
};

/// How a sprite's colours are changed: multiplied by `light`, whose alpha fades it, then mixed
/// with `veil` as far as that one's alpha says.
struct Tint {
    Colour light = white;
    Colour veil = black.faded(0);
};

struct Span {
    float left;
    float right;
    float leftSoftness;
    float rightSoftness;
    Pixel colour;
};

/// A pixel is covered as far as `perX * x + perY * y + base` is above 0, up to 1.
struct Edge {
    float perX;
    float perY;
    float base;
    float width; ///< 1 / perX
};

struct Polygon {
    static constexpr std::size_t mostCorners = 20;

    std::uint32_t firstEdge;
    std::uint32_t edgeCount;
    Pixel colour;
};

/// Where a shape's pixels lie in a sprite, in 65536ths of a texel.
struct Sampling {
    const MipLevel* level;
    std::int32_t u; ///< at the top left pixel of the shape's box
    std::int32_t v;
    std::int32_t step;
};

struct Blit {
    Sampling sampling;
    Pixel gain;
    Pixel veil;
};

/// A sprite that holds distances from an outline, filled with one colour. It is sharp at any size.
struct FieldBlit {
    Sampling sampling;
    Pixel colour;
    float perUnit; ///< coverage is `perUnit * value + base`
    float base;
};

/// Each has a cache line to itself.
struct alignas(64) Shape {
    template <typename Form>
    Shape(const Box& bounds, const Form& which) : box(bounds), form(which) {}

    Box box; ///< never empty, and inside the clip
    std::variant<Span, Polygon, Blit, FieldBlit> form;
};

/// Collects shapes, dropping those that would not show. It keeps its memory when cleared.
class ShapeList {
public:
    void clear();
    void setClip(const Box& clip) { clip_ = clip; }
    [[nodiscard]] const Box& clip() const { return clip_; }

    /// A frame has thousands, so this is to be inlined.
    void addSpan(int row, SpanEnd left, SpanEnd right, Colour colour) {
        const auto within = [this](double x) {
            return static_cast<int>(std::min<double>(std::max<double>(x, clip_.left), clip_.right));
        };
        const auto near = [](double x) {
            return static_cast<float>(std::min(std::max(x, -farOutside), farOutside));
        };
        const Box box{within(left.x - left.softness / 2), row,
                      within(right.x + right.softness / 2 + 0.9999), row + 1};
        if (box.left < box.right && row >= clip_.top && row < clip_.bottom &&
            colour.alpha >= 0.004F) {
            shapes_.emplace_back(box, Span{near(left.x), near(right.x),
                                           static_cast<float>(left.softness),
                                           static_cast<float>(right.softness), toPixel(colour)});
        }
    }
    void addBox(const Box& box, Colour colour);

    /// The corners go round a convex outline, either way. Edges fade over `softness` pixels.
    /// Polygons are grown by a hair, so that no seam shows between neighbours.
    void addPolygon(std::span<const Point> corners, Colour colour, double softness = 1);
    void addDisc(Point centre, double radius, Colour colour, double softness = 1);

    void addSprite(const Sprite& sprite, Point topLeft, double scale, const Tint& tint = {});

    /// `field` holds the distance inside an outline, from `-spread` to `spread` texels.
    /// The outline is pushed out by `swell` pixels.
    void addField(const Sprite& field, Point topLeft, double scale, double spread, double swell,
                  Colour colour);

    [[nodiscard]] std::span<const Shape> shapes() const { return shapes_; }
    [[nodiscard]] std::span<const Edge> edgesOf(const Polygon& polygon) const {
        return std::span(edges_).subspan(polygon.firstEdge, polygon.edgeCount);
    }

private:
    static constexpr double farOutside =
        1e6; ///< pixels: beyond any canvas, and still exact enough as a float

    Box clip_{};
    std::vector<Shape> shapes_ = withRoomFor<Shape>(32768);
    std::vector<Edge> edges_ = withRoomFor<Edge>(65536);
};

} // namespace scanline
