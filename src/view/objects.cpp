#include "scene.hpp"

namespace scanline {

void drawObjects(const Scene& scene) {
    constexpr double nearest = 1.5;
    constexpr double shadowRange = 260;
    const Camera& camera = scene.camera();
    // The shadow of something just passed can still be in view.
    const double from = camera.distance - 5;
    scene.road.visitObjects(
        from, camera.distance + sight, [&](const PlacedObject& object, double at) {
            const ObjectType& type = scene.looks.catalogue[object.type];
            const double z = at - camera.distance;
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
            if (z < nearest) {
                return;
            }
            const Station station = scene.frame.road.at(z);
            const Sprite& sprite = *scene.looks.objects[object.type];
            const double width = type.width * object.scale * camera.focal / z;
            const Point foot = scene.project(station, object.offset, object.lift);
            if (foot.x + width / 2 > station.window.left &&
                foot.x - width / 2 < station.window.right) {
                scene.frame.list.open(DrawKind::Sprite, z, station.window, type.name)
                    .addSprite(sprite,
                               {foot.x - width / 2, foot.y - width * sprite.heightPerWidth()},
                               width / sprite.size().width,
                               type.lit ? scene.hazeAt(station.airDepth) : scene.tintAt(station));
            }
        });
}

} // namespace scanline
