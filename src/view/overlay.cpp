#include "scanline/view/overlay.hpp"

#include <array>

namespace scanline {

Overlay::Overlay(const Looks& looks, const Box& viewport, DrawList& list)
    : looks_(looks), viewport_(viewport), list_(list),
      shapes_(&list.open(DrawKind::Hud, beforeAll, viewport)),
      scale_(std::min(viewport.height() / 1080.0, viewport.width() / 1440.0)) {
    const double halfWidth = std::min(viewport.width() / scale_, 2200.0) / 2 - 56;
    const double halfHeight = viewport.height() / scale_ / 2 - 40;
    safe_ = {-halfWidth, -halfHeight, halfWidth, halfHeight};
}

void Overlay::begin(std::string_view name) {
    shapes_ = &list_.open(DrawKind::Hud, beforeAll, viewport_, name);
}

Point Overlay::toPixels(Point point) const {
    return {(viewport_.left + viewport_.right) / 2.0 + point.x * scale_,
            (viewport_.top + viewport_.bottom) / 2.0 + point.y * scale_};
}

void Overlay::dim(Colour colour) {
    shapes_->addBox(viewport_, colour);
}

void Overlay::plate(const Rect& rect, Colour colour) {
    const double lean = std::min((rect.bottom - rect.top) * 0.09, 24.0);
    const std::array corners{
        toPixels({rect.left + lean, rect.top}), toPixels({rect.right + lean, rect.top}),
        toPixels({rect.right - lean, rect.bottom}), toPixels({rect.left - lean, rect.bottom})};
    shapes_->addPolygon(corners, colour);
}

void Overlay::disc(Point centre, double radius, Colour colour, double blur) {
    shapes_->addDisc(toPixels(centre), radius * scale_, colour, 1 + blur * scale_);
}

void Overlay::text(std::string_view words, Point anchor, TextStyle style) {
    style.height *= scale_;
    addText(*shapes_, looks_.font, words, toPixels(anchor), style);
}

double Overlay::widthOf(std::string_view words, double height) const {
    return textWidth(looks_.font, words, height);
}

void Overlay::picture(std::string_view name, Point centre, double height) {
    const Sprite& sprite = *looks_.screenArt.at(std::string(name));
    const double width = height / sprite.heightPerWidth();
    shapes_->addSprite(sprite, toPixels({centre.x - width / 2, centre.y - height / 2}),
                       height * scale_ / sprite.size().height);
}

} // namespace scanline
