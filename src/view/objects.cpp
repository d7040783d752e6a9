#include "scene.hpp"

namespace scanline {

namespace {

constexpr double nearestObject = 1.5; // metres
constexpr Colour darkLettering = rgb(0x141a30);

/// An author's text on the panel of a board or banner. `scale` is in pixels a metre.
void writeCaption(const Scene& scene, ShapeList& shapes, std::string_view caption,
                  const Panel& panel, Point foot, double scale, const Tint& tint) {
    const Font& font = scene.looks.screen->font;
    const double height =
        std::min(panel.height, panel.width / std::max(0.1, textWidth(font, caption, 1))) * scale;
    if (height > 1.5) {
        addText(shapes, font, caption, {foot.x, foot.y - panel.middle * scale + height / 2},
                {height, tinted(panel.pale ? darkLettering : white, tint), Align::Centre});
    }
}

/// What is hung in a tunnel stands on a bracket from the wall. `reach` is half its width, in
/// metres.
void addBracket(const Scene& scene, ShapeList& shapes, const Station& station,
                const PlacedObject& object, double reach, double opacity) {
    const double way = signOf(object.offset);
    const double wall = way * station.tunnelWall();
    const double tip = object.offset - way * 0.7 * reach;
    const auto corner = [&](double offset, double drop) {
        return scene.project(station, offset, object.lift + 0.03 - drop);
    };
    addPolygon(shapes, {corner(tip, 0), corner(wall, 0), corner(wall, 0.34), corner(tip, 0.09)},
               tinted(scene.palette.rail.scaled(0.8).faded(opacity), scene.tintAt(station)));
}

/// A board that is raised to be seen over a wall stands on a bank.
void addBank(const Scene& scene, ShapeList& shapes, const Station& station,
             const PlacedObject& object, double reach, double opacity) {
    const auto corner = [&](double way, double height) {
        return scene.project(station, object.offset + way * (reach + object.lift - height), height);
    };
    addPolygon(shapes,
               {corner(-1, 0), corner(-1, object.lift + 0.05), corner(1, object.lift + 0.05),
                corner(1, 0)},
               tinted(scene.palette.rock.scaled(0.8).faded(opacity), scene.tintAt(station)));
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
    Tint tint = type.lit ? scene.hazeAt(station.airDepth) : scene.tintAt(station);
    // What comes between the camera and the car thins out, or it would hide the car and the road.
    const double reach = type.width * object.scale / 2;
    const double clearance = std::abs(object.offset - scene.camera().offset) - reach;
    const double car = std::clamp(scene.followedDepth(), 2 * nearestObject, Mount::trail);
    const double presence = std::max(progress(z, std::max(nearestObject, car - 3.4), car - 0.4),
                                     progress(clearance, 0.5, 1.5));
    if (presence == 0) {
        return;
    }
    tint.light = tint.light.faded(presence);
    ShapeList& shapes = scene.pad.open(DrawKind::Sprite, z, station.window, type.name);
    shapes.addSprite(sprite, {foot.x - width / 2, foot.y - width * sprite.heightPerWidth()},
                     width / sprite.size().width, tint);
    if (station.tunnel && object.lift > type.lift) {
        addBracket(scene, shapes, station, object, reach, presence);
    } else if (!object.prop && object.lift > type.lift) {
        addBank(scene, shapes, station, object, reach, presence);
    }
    if (object.prop) {
        writeCaption(scene, shapes, scene.road.prop(*object.prop).caption, type.panel, foot, scale,
                     tint);
    }
}

/// Calls `visit(object, z)` for those up to `range` ahead.
template <typename Visit>
void visitInView(const Scene& scene, double range, Visit visit) {
    constexpr int mostInView = 4000; // the nearest: any more could not be seen behind them
    const double here = scene.camera().distance;
    int inView = 0;
    // The shadow of something just passed can still be in view.
    scene.road.visitObjects(here - 5, here + range, [&](const PlacedObject& object, double at) {
        if (++inView <= mostInView) {
            visit(object, at - here);
        }
    });
}

} // namespace

void drawObjects(const Scene& scene) {
    visitInView(scene, sight, [&](const PlacedObject& object, double z) {
        if (z >= nearestObject) {
            drawObject(scene, object, z);
        }
    });
}

void layObjectShadows(const Scene& scene) {
    constexpr double range = 260;
    visitInView(scene, range, [&](const PlacedObject& object, double z) {
        const ObjectType& type = scene.looks.catalogue[object.type];
        const double radius = type.shadow * object.scale / 2;
        if (radius > 0 && object.lift == type.lift) {
            scene.frame.flats.push_back(
                {.z = z + radius * 0.15,
                 .offset = object.offset + radius * 0.35,
                 .halfLength = std::min(radius * 0.7, 4.0),
                 .halfWidth = radius * 1.1,
                 .colour = scene.palette.shadow.faded(progress(z, range, range / 2)),
                 .shape = FlatShape::Oval});
        }
    });
}

} // namespace scanline
