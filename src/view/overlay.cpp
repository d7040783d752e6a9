#include "scanline/view/overlay.hpp"

#include <array>
#include <cmath>

namespace scanline {

Overlay::Overlay(const ScreenArt& art, const Box& viewport, DrawList& list)
    : Overlay(art, viewport, list,
              std::min(viewport.height() / 1080.0, viewport.width() / 1440.0)) {
    centre();
}

Overlay Overlay::forHalf(const ScreenArt& art, const Box& viewport, DrawList& list) {
    Overlay overlay(art, viewport, list,
                    std::min(viewport.height() / 760.0, viewport.width() / 1600.0));
    overlay.centre();
    return overlay;
}

void Overlay::centre() {
    const double halfWidth =
        std::min(viewport_.width() / scale_,
                 2200.0 * 1080 / std::min(1080.0, viewport_.height() / scale_)) /
            2 -
        56;
    const double halfHeight = viewport_.height() / scale_ / 2 - 40;
    origin_ = {(viewport_.left + viewport_.right) / 2.0, (viewport_.top + viewport_.bottom) / 2.0};
    safe_ = {-halfWidth, -halfHeight, halfWidth, halfHeight};
}

Overlay::Overlay(const ScreenArt& art, const Box& viewport, DrawList& list, double scale)
    : art_(art), viewport_(viewport), list_(list),
      shapes_(&list.open(DrawKind::Hud, beforeAll, viewport)), scale_(scale),
      origin_{static_cast<double>(viewport.left), static_cast<double>(viewport.top)},
      safe_{0, 0, viewport.width() / scale, viewport.height() / scale} {}

void Overlay::begin(std::string_view name) {
    shapes_ = &list_.open(DrawKind::Hud, beforeAll, viewport_, name);
}

Point Overlay::toPixels(Point point) const {
    return {origin_.x + point.x * scale_, origin_.y + point.y * scale_};
}

void Overlay::dim(Colour colour) {
    shapes_->addBox(viewport_, colour);
}

void Overlay::plate(const Rect& rect, Colour colour) {
    const double lean = std::min((rect.bottom - rect.top) * 0.09, 24.0);
    polygon({{rect.left + lean, rect.top},
             {rect.right + lean, rect.top},
             {rect.right - lean, rect.bottom},
             {rect.left - lean, rect.bottom}},
            colour);
}

void Overlay::fill(const Rect& rect, Colour colour) {
    shapes_->addBox(pixelsOf(rect), colour);
}

Box Overlay::pixelsOf(const Rect& rect) const {
    const Point topLeft = toPixels({rect.left, rect.top});
    const Point bottomRight = toPixels({rect.right, rect.bottom});
    return touched({topLeft.x, topLeft.y, bottomRight.x, bottomRight.y}, viewport_);
}

void Overlay::outline(const Rect& rect, double width, Colour colour) {
    fill({rect.left, rect.top, rect.right, rect.top + width}, colour);
    fill({rect.left, rect.bottom - width, rect.right, rect.bottom}, colour);
    fill({rect.left, rect.top, rect.left + width, rect.bottom}, colour);
    fill({rect.right - width, rect.top, rect.right, rect.bottom}, colour);
}

void Overlay::line(Point from, Point to, double width, Colour colour) {
    const double share = width / 2 / std::max(1e-9, std::hypot(to.x - from.x, to.y - from.y));
    const Point along{(to.x - from.x) * share, (to.y - from.y) * share};
    // The pointed ends fill the joints of a line that bends.
    polygon({{from.x - along.x / 2, from.y - along.y / 2},
             {from.x - along.y, from.y + along.x},
             {to.x - along.y, to.y + along.x},
             {to.x + along.x / 2, to.y + along.y / 2},
             {to.x + along.y, to.y - along.x},
             {from.x + along.y, from.y - along.x}},
            colour);
}

void Overlay::polygon(std::initializer_list<Point> corners, Colour colour) {
    std::array<Point, Polygon::mostCorners> pixels;
    std::ranges::transform(corners, pixels.begin(),
                           [this](Point corner) { return toPixels(corner); });
    shapes_->addPolygon(std::span(pixels).first(corners.size()), colour);
}

void Overlay::disc(Point centre, double radius, Colour colour, double blur) {
    shapes_->addDisc(toPixels(centre), radius * scale_, colour, 1 + blur * scale_);
}

void Overlay::text(std::string_view words, Point anchor, TextStyle style) {
    style.height *= scale_;
    addText(*shapes_, art_.font, words, toPixels(anchor), style);
}

void Overlay::fitText(std::string_view words, Point anchor, TextStyle style, double width) {
    style.height *= std::min(1.0, width / std::max(1.0, widthOf(words, style.height)));
    text(words, anchor, style);
}

double Overlay::paragraph(std::string_view words, Point anchor, const TextStyle& style,
                          double width, int mostLines) {
    for (int row = 0; row < mostLines && !words.empty(); ++row) {
        const auto wordEnd = [words](std::size_t from) {
            return std::min(words.find_first_of(" \n", from), words.size());
        };
        std::size_t end = wordEnd(0);
        while (end < words.size() && words[end] == ' ' &&
               widthOf(words.substr(0, wordEnd(end + 1)), style.height) <= width) {
            end = wordEnd(end + 1);
        }
        fitText(words.substr(0, end), anchor, style, width);
        words.remove_prefix(std::min(end + 1, words.size()));
        anchor.y += 1.7 * style.height;
    }
    return anchor.y;
}

double Overlay::widthOf(std::string_view words, double height) const {
    return textWidth(art_.font, words, height);
}

void Overlay::picture(std::string_view name, Point centre, double height) {
    if (const auto found = art_.pictures.find(name); found != art_.pictures.end()) {
        sprite(found->second.get(), centre, height);
    }
}

void Overlay::sprite(const Sprite& sprite, Point centre, double height, const Tint& tint) {
    const double width = height / sprite.heightPerWidth();
    shapes_->addSprite(sprite, toPixels({centre.x - width / 2, centre.y - height / 2}),
                       height * scale_ / sprite.size().height, tint);
}

} // namespace scanline
