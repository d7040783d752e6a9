#include "scanline/raster/shape_list.hpp"

#include "kernels.hpp"
#include "scanline/core/hot.hpp"

#include <array>
#include <cmath>
#include <optional>
#include <utility>

namespace scanline {
namespace {

constexpr double seamGrowth = 0.4; // pixels
struct PlacedSampling {
    Box box;
    Sampling sampling;
};

std::optional<PlacedSampling> place(const Sprite& sprite, Point topLeft, double scale,
                                    const Box& clip) {
    std::size_t level = 0;
    double texel = scale; // pixels across one texel of that level
    for (; texel * longestStep < 1; texel *= 2) {
        if (++level == sprite.levels().size()) {
            return std::nullopt;
        }
    }
    // A pixel is painted if its centre is inside the sprite, or in the fade to a clear border.
    // A hair more leaves no crack where two repeats meet on a pixel's centre.
    constexpr double hair = 2e-4;
    const double reach = (sprite.border() == Border::Clear ? texel / 2 : 0) - 0.5;
    const Box box = touched({topLeft.x - reach, topLeft.y - reach,
                             topLeft.x + sprite.size().width * scale + reach + hair,
                             topLeft.y + sprite.size().height * scale + reach},
                            clip);
    if (box.empty()) {
        return std::nullopt;
    }
    const auto fixed = [](double texels) {
        return static_cast<std::int32_t>(texels * texelUnit);
    };
    const auto start = [&](int pixel, double edge) {
        return std::max(0, fixed((pixel + 0.5 - edge) / texel + 0.5));
    };
    return PlacedSampling{box,
                          {&sprite.levels()[level], start(box.left, topLeft.x),
                           start(box.top, topLeft.y), std::max(1, fixed(1 / texel))}};
}

/// White keeps the colours' levels as they are.
Short4 gainOf(Colour colour) {
    constexpr float whole = wholeShare;
    const Float4 shares = clampEach(Float4{colour.blue, colour.green, colour.red, colour.alpha},
                                    Float4{}, Float4{} + 1);
    const Float4 gains = shares * Float4{whole, whole, whole, -opaqueGain} + 0.5F;
    return __builtin_convertvector(__builtin_convertvector(gains * Float4{1, 1, 1, -1}, Int4),
                                   Short4);
}

Rect boundsOf(std::span<const Point> corners, double margin) {
    Rect bounds{corners[0].x, corners[0].y, corners[0].x, corners[0].y};
    for (const Point& corner : corners) {
        bounds = {std::min(bounds.left, corner.x), std::min(bounds.top, corner.y),
                  std::max(bounds.right, corner.x), std::max(bounds.bottom, corner.y)};
    }
    return {bounds.left - margin, bounds.top - margin, bounds.right + margin,
            bounds.bottom + margin};
}

double doubleArea(std::span<const Point> corners) {
    double area = 0;
    Point from = corners.back();
    for (const Point& to : corners) {
        area += from.x * to.y - to.x * from.y;
        from = to;
    }
    return area;
}

/// Works them out four at a time. `softness` is negative if the corners go anticlockwise.
void addEdges(std::span<const Point> corners, float softness, std::vector<Edge>& edges) {
    const float margin = 0.5F + static_cast<float>(seamGrowth) / std::abs(softness);
    for (std::size_t first = 0; first < corners.size(); first += 4) {
        const auto gather = [&](double Point::* axis, std::size_t from) {
            const auto at = [&](std::size_t index) {
                return static_cast<float>(corners[index < corners.size() ? index : 0].*axis);
            };
            return Float4{at(from), at(from + 1), at(from + 2), at(from + 3)};
        };
        const Float4 xs = gather(&Point::x, first);
        const Float4 ys = gather(&Point::y, first);
        const Float4 right = gather(&Point::x, first + 1) - xs;
        const Float4 up = ys - gather(&Point::y, first + 1);
        const Float4 squared = right * right + up * up;
        // An edge of no length leaves everything inside it.
        const Int4 real = squared > 1e-6F;
        Float4 length{};
        for (int lane = 0; lane < 4; ++lane) {
            length[lane] = std::sqrt(squared[lane]);
        }
        const Float4 scale = real ? 1 / (length * softness) : Float4{};
        // A level edge is given the least of tilts, so that it has a left or a right side too.
        const Float4 tilt = up * scale;
        const Float4 perX = greatestOf(tilt, -tilt) > 1e-7F ? tilt : Float4{} + 1e-7F;
        const Float4 perY = right * scale;
        const Float4 base = real ? margin + perX * (0.5F - xs) + perY * (0.5F - ys) : Float4{} + 2;
        const Float4 width = 1 / perX;
        for (std::size_t lane = 0; lane < std::min(4UZ, corners.size() - first); ++lane) {
            edges.emplace_back(perX[lane], perY[lane], base[lane], width[lane]);
        }
    }
}

} // namespace

void ShapeList::clear() {
    shapes_.clear();
    edges_.clear();
    taken_ = 0;
    sampled_ = false;
    backing_ = {};
}

ShapeRun ShapeList::takeRun() {
    const auto end = static_cast<std::uint32_t>(shapes_.size());
    const std::uint32_t first = std::exchange(taken_, end);
    Box box = first < end ? shapes_.back().box : Box{};
    for (const Shape& shape : shapes().subspan(first)) {
        box = enclosing(box, shape.box);
    }
    return {
        this, first, end, box, std::exchange(sampled_, false), box == std::exchange(backing_, {})};
}

void ShapeList::addBox(const Box& box, Colour colour) {
    const Box shown = intersection(box, clip_);
    if (shown.empty()) {
        return;
    }
    const Pixel pixel = toPixel(colour);
    shapes_.emplace_back(shown, Span{-farOutside, farOutside, 1, 1, pixel});
    if (alphaOf(pixel) == 0xff) {
        const bool joins =
            shown == Box{backing_.left, backing_.bottom, backing_.right, shown.bottom};
        backing_ = joins ? enclosing(backing_, shown) : shown;
    }
}

SCANLINE_HOT void ShapeList::addPolygon(std::span<const Point> corners, Colour colour,
                                        double softness) {
    const Box box = touched(boundsOf(corners, softness / 2 + seamGrowth - 0.5), clip_);
    const double area = doubleArea(corners);
    if (box.empty() || std::abs(area) < 0.02 || colour.alpha < 0.004F) {
        return;
    }
    const auto firstEdge = static_cast<std::uint32_t>(edges_.size());
    addEdges(corners, static_cast<float>(std::copysign(softness, area)), edges_);
    shapes_.emplace_back(
        box, Polygon{firstEdge, static_cast<std::uint32_t>(corners.size()), toPixel(colour)});
}

void ShapeList::addDisc(Point centre, double radius, Colour colour, double softness) {
    std::array<Point, Polygon::mostCorners> corners;
    const std::size_t count = radius < 6 ? corners.size() / 2 : corners.size();
    for (std::size_t index = 0; index < count; ++index) {
        const double angle =
            2 * std::numbers::pi * static_cast<double>(index) / static_cast<double>(count);
        corners[index] = {centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)};
    }
    addPolygon(std::span(corners).first(count), colour, softness);
}

void ShapeList::addSprite(const Sprite& sprite, Point topLeft, double scale, const Tint& tint) {
    const auto placed = place(sprite, topLeft, scale, clip_);
    const float opacity = tint.light.alpha;
    if (placed && opacity >= 0.004F) {
        const Short4 gain = gainOf(tint.light.scaled(opacity * (1 - tint.veil.alpha)));
        const Colour veil = tint.veil.scaled(tint.veil.alpha).faded(0);
        sampled_ = true;
        shapes_.emplace_back(placed->box, Blit{placed->sampling, gain, toPixel(veil)});
    }
}

void ShapeList::addField(const Sprite& field, Point topLeft, double scale, double spread,
                         double swell, Colour colour) {
    // However small the glyph or wide the swell, the value 0 must stay clear.
    constexpr double outline = 127.5;
    const double perUnit = std::max(spread * scale / outline, 1.0 / 255);
    const double base = std::min(0.0, 0.5 + swell - outline * perUnit);
    const double blank = spread * scale - swell - 0.5; // pixels of margin that take no ink
    const Box inked = touched({topLeft.x + blank, topLeft.y + blank,
                               topLeft.x + field.size().width * scale - blank,
                               topLeft.y + field.size().height * scale - blank},
                              clip_);
    if (const auto placed = place(field, topLeft, scale, inked)) {
        sampled_ = true;
        shapes_.emplace_back(placed->box,
                             FieldBlit{placed->sampling, toPixel(colour),
                                       static_cast<float>(perUnit), static_cast<float>(base)});
    }
}

} // namespace scanline
