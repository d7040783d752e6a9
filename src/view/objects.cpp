#include "scene.hpp"

namespace scanline {

namespace {

/// An author's text on the panel of a board or banner. `scale` is in pixels a metre.
void writeCaption(const Scene& scene, ShapeList& shapes, std::string_view caption,
                  const Panel& panel, Point foot, double scale, const Tint& tint) {
    const Font& font = scene.looks.screen->font;
    const double height =
        std::min(panel.height, panel.width / std::max(0.1, textWidth(font, caption, 1))) * scale;
    if (height > 1.5) {
        addText(shapes, font, caption, {foot.x, foot.y - panel.middle * scale + height / 2},
                {height, tinted(white, tint), Align::Centre});
    }
}

void drawObject(const Scene& scene, const PlacedObject& object, double z) {
    const ObjectType& type = scene.looks.catalogue[object.type];
    const Station station = scene.frame.road.at(z);
    const Sprite& sprite = *scene.looks.objects[object.type];
    const double scale = object.scale * scene.camera().focal / z;
    const double width = type.width * scale;
    const Point foot = scene.project(station, object.offset, object.lift);
    if (foot.x + width / 2 < station.window.left || foot.x - width / 2 > station.window.right) {
        return;
    }
    const Tint tint = type.lit ? scene.hazeAt(station.airDepth) : scene.tintAt(station);
    ShapeList& shapes = scene.frame.list.open(DrawKind::Sprite, z, station.window, type.name);
    shapes.addSprite(sprite, {foot.x - width / 2, foot.y - width * sprite.heightPerWidth()},
                     width / sprite.size().width, tint);
    if (object.prop) {
        writeCaption(scene, shapes, scene.road.prop(*object.prop).caption, type.panel, foot, scale,
                     tint);
    }
}

} // namespace

void drawObjects(const Scene& scene) {
    constexpr int mostInView = 4000; // the nearest: any more could not be seen behind them
    int inView = 0;
    constexpr double nearest = 1.5;
    constexpr double shadowRange = 260;
    const Camera& camera = scene.camera();
    // The shadow of something just passed can still be in view.
    const double from = camera.distance - 5;
    scene.road.visitObjects(
        from, camera.distance + sight, [&](const PlacedObject& object, double at) {
            const ObjectType& type = scene.looks.catalogue[object.type];
            const double z = at - camera.distance;
            if (++inView > mostInView) {
                return;
            }
            if (type.shadow > 0 && object.lift == 0 && z < shadowRange) {
                const double radius = type.shadow * object.scale / 2;
                scene.frame.flats.push_back({.z = z + radius * 0.15,
                                             .offset = object.offset + radius * 0.35,
                                             .halfLength = std::min(radius * 0.7, 4.0),
                                             .halfWidth = radius * 1.1,
                                             .colour = scene.palette.shadow.faded(
                                                 progress(z, shadowRange, shadowRange / 2)),
                                             .shape = FlatShape::Oval});
            }
            if (z >= nearest) {
                drawObject(scene, object, z);
            }
        });
}

} // namespace scanline
