// What the rules have asked to be shown in the world.
#include "scene.hpp"

#include "scanline/view/hud.hpp"

#include <cmath>

namespace scanline {
namespace {

constexpr double labelRange = 90;

void addArrow(ShapeList& shapes, Point tip, double size, double way, Colour colour) {
    addPolygon(
        shapes,
        {tip, {tip.x - size * 0.7, tip.y + way * size}, {tip.x + size * 0.7, tip.y + way * size}},
        colour);
}

void addMarkerRing(ShapeList& shapes, Point middle, double radius, HudTone tone, double opacity) {
    const Colour colour = colourOf(tone).faded(opacity);
    constexpr int sides = 24;
    const double inner = radius - std::max(1.5, radius * 0.12);
    const auto pointAt = [middle](int side, double reach) {
        const double angle = 2 * std::numbers::pi * side / sides;
        return Point{middle.x + reach * std::cos(angle), middle.y + reach * std::sin(angle)};
    };
    for (int side = 0; side < sides; ++side) {
        addPolygon(shapes,
                   {pointAt(side, radius), pointAt(side + 1, radius), pointAt(side + 1, inner),
                    pointAt(side, inner)},
                   colour);
    }
    const double size = radius * 0.5;
    const bool up = tone == HudTone::Good;
    addArrow(shapes, {middle.x, middle.y - radius * 1.1 - (up ? size : 0)}, size, up ? 1 : -1,
             colour);
}

void layShadow(const Scene& scene, const Marker& marker, const Pose& pose, double z) {
    const bool danger = marker.tone == HudTone::Alarm;
    scene.frame.flats.push_back(
        {.z = z,
         .offset = pose.offset,
         .halfLength = marker.size * (danger ? 1 : 0.5),
         .halfWidth = marker.size / 2,
         .colour = (danger ? ink::alarm.faded(0.6) : scene.palette.shadow).faded(marker.opacity),
         .shape = FlatShape::Oval});
}

/// `marker.size` is the picture's width, and its top is half of that above the pose.
void drawPicture(const Scene& scene, const Marker& marker, const Sprite& sprite, const Pose& pose,
                 double z) {
    const Station station = scene.frame.road.at(z);
    const Point middle = scene.project(station, pose.offset, pose.height);
    const double pixels = marker.size * scene.camera().focal / z;
    // It is sorted in front of all the ground that it overlaps, which would cut it off.
    const double buried =
        std::max(0.0, marker.size * (sprite.heightPerWidth() - 0.5) - pose.height);
    const double depth = z * scene.camera().height / (scene.camera().height + buried);
    Tint tint = scene.hazeAt(station.airDepth);
    tint.light = tint.light.faded(marker.opacity * progress(z, 2.5, 4.5));
    scene.pad.open(DrawKind::Marker, depth, station.window, marker.name)
        .addSprite(sprite, {middle.x - pixels / 2, middle.y - pixels / 2},
                   pixels / sprite.size().width, tint);
}

void drawMarker(const Scene& scene, const Marker& marker, const Pose& pose, double z) {
    if (marker.kind == MarkerKind::Picture) {
        if (const auto found = scene.looks.markers.find(marker.name);
            found != scene.looks.markers.end()) {
            drawPicture(scene, marker, *found->second, pose, z);
        }
        return;
    }
    const Station station = scene.frame.road.at(z);
    const Point middle = scene.project(station, pose.offset, pose.height);
    const double pixels = marker.size * scene.camera().focal / z;
    const Font& font = scene.looks.screen->font;
    const double unit = scene.camera().unit;
    if (marker.kind == MarkerKind::Ring) {
        // It stays in view over a crest, and gives way as it nears the player's own car.
        addMarkerRing(scene.pad.open(DrawKind::Marker, nearPlane, scene.camera().viewport), middle,
                      std::max(pixels / 2, unit / 50), marker.tone,
                      progress(z, Mount::trail + 2, Mount::trail + 7));
        return;
    }
    ShapeList& shapes = scene.pad.open(DrawKind::Marker, z, station.window, marker.name);
    if (marker.kind == MarkerKind::Pointer) {
        addArrow(shapes, middle, pixels / 2, -1, ink::gold);
        addText(shapes, font, marker.name, {middle.x, middle.y - pixels * 0.65},
                {pixels * 0.4, ink::gold, Align::Centre, ink::night});
    } else if (const double opacity = progress(z, labelRange, labelRange * 0.7) *
                                      progress(z, Mount::trail, 2 * Mount::trail);
               opacity > 0) {
        // Half of a split screen is low, so its type is larger in proportion.
        const double size = unit / (scene.world.seats > 1 ? 42 : 70);
        addText(shapes, font, marker.name, middle,
                {size, white.faded(opacity), Align::Centre, ink::night.faded(opacity)});
    }
}

void visitMarkers(const Scene& scene, bool shadows,
                  void (&visit)(const Scene&, const Marker&, const Pose&, double z)) {
    for (const Marker& marker : scene.markers) {
        if (marker.kind == MarkerKind::Exhaust || (marker.kind == MarkerKind::Shadow) != shadows) {
            continue;
        }
        const Pose pose = mix(marker.pose, marker.before, scene.lag);
        const bool flashes = marker.kind == MarkerKind::Picture && marker.tone == HudTone::Alarm;
        const double reach = shadows ? marker.size : 0; // a shadow lies along the road
        if (const double z = scene.depthOf(pose.distance);
            z + reach > 2 && z < sight && !(flashes && scene.options.calm)) {
            visit(scene, marker, pose, z);
        }
    }
}

} // namespace

void drawMarkers(const Scene& scene) {
    visitMarkers(scene, false, drawMarker);
}

void layMarkerShadows(const Scene& scene) {
    visitMarkers(scene, true, layShadow);
}

} // namespace scanline
