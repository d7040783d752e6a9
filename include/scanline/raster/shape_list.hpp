// The three primitives that every picture is made of: spans, convex polygons and scaled sprites.
#pragma once

#include "scanline/raster/float4.hpp"
#include "scanline/raster/sprite.hpp"

#include "scanline/core/room.hpp"
#include <cstdint>
#include <span>
#include <variant>
#include <vector>

namespace scanline {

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
    Short4 gain; ///< by channel, as the kernel takes it: see `gainOf`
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

class ShapeList;

/// Shapes that follow each other in a list.
struct ShapeRun {
    const ShapeList* list = nullptr;
    std::uint32_t first = 0;
    std::uint32_t end = 0;
    Box box{};            ///< round them all
    bool sampled = false; ///< some are sprites or type
    bool solid = false;   ///< nothing shows through the box
};

/// Collects shapes, dropping those that would not show. It keeps its memory when cleared.
class ShapeList {
public:
    void clear();
    void setClip(const Box& clip) { clip_ = clip; }
    [[nodiscard]] const Box& clip() const { return clip_; }

    /// `ends` holds the left end, the right end, and the pixels over which each fades, centred on
    /// it.
    /// A frame has thousands, so this is to be inlined.
    void addSpan(int row, Float4 ends, Pixel colour) {
        ends = clampEach(ends, Float4{} - farOutside, Float4{} + farOutside);
        const Float4 reach =
            ends + Float4{ends[2], ends[3]} * Float4{-0.5F, 0.5F} + Float4{0, 0.9999F};
        const Int4 columns = __builtin_convertvector(reach, Int4);
        const Box box{std::max(columns[0], clip_.left), row, std::min(columns[1], clip_.right),
                      row + 1};
        if (box.left < box.right && row >= clip_.top && row < clip_.bottom && alphaOf(colour) > 0) {
            shapes_.emplace_back(box, Span{ends[0], ends[1], ends[2], ends[3], colour});
        }
    }
    void addBox(const Box& box, Colour colour);

    /// The corners go round a convex outline, either way. Edges fade over `softness` pixels.
    /// Polygons are grown by a hair, so that no seam shows between neighbours.
    void addPolygon(std::span<const Point> corners, Colour colour, double softness = 1);
    void addDisc(Point centre, double radius, Colour colour, double softness = 1);

    void addSprite(const Sprite& sprite, Point topLeft, double scale, const Tint& tint = {});

    /// `field` holds the distance inside an outline, from `-spread` to `spread` texels, and has
    /// a margin of that many. The outline is pushed out by `swell` pixels.
    void addField(const Sprite& field, Point topLeft, double scale, double spread, double swell,
                  Colour colour);

    [[nodiscard]] bool hasRun() const { return taken_ < shapes_.size(); }
    /// All that has been added since the last call.
    ShapeRun takeRun();

    [[nodiscard]] std::span<const Shape> shapes() const { return shapes_; }
    [[nodiscard]] std::span<const Edge> edges() const { return edges_; }

private:
    /// Pixels: beyond any canvas, and still exact enough as a float.
    static constexpr float farOutside = 1e6;

    Box clip_{};
    // Of the run that has yet to be taken.
    std::uint32_t taken_ = 0;
    bool sampled_ = false;
    Box backing_{}; ///< opaque boxes that lie one under another
    std::vector<Shape> shapes_ = withRoomFor<Shape>(32768);
    std::vector<Edge> edges_ = withRoomFor<Edge>(65536);
};

} // namespace scanline
