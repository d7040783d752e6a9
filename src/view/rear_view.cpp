#include "scanline/view/rear_view.hpp"

#include "scanline/view/hud.hpp"

namespace scanline {
namespace {

constexpr double mirrorZoom = 2.6;
constexpr double mirrorHeight = 1.9; // metres

/// As a mirror does, this leaves left and right where they are.
void reflect(Pose& pose, Pose& before) {
    pose.distance = -pose.distance;
    before.distance = -before.distance;
}

} // namespace

void drawRearView(const Looks& looks, const Moment& moment,
                  const std::shared_ptr<const Road>& reversed, Overlay& overlay, Frame& frame) {
    const double half = std::min(270.0, overlay.safe().right - readoutWidth - 24);
    const Rect glass{-half, overlay.safe().top, half, overlay.safe().top + 150};
    const Box viewport = overlay.pixelsOf(glass);
    if (viewport.empty()) {
        return;
    }
    frame.mirrors.resize(1);
    Frame& mirror = frame.mirrors.front();
    World world(reversed, moment.world.spec, 0);
    world.cars.swap(mirror.reflectedCars);
    world.cars.clear();
    world.tick = moment.world.tick;
    world.weather = moment.world.weather;
    for (Car car : moment.world.cars) {
        reflect(car.pose, car.before);
        if (car.id != moment.followed->id) {
            world.cars.push_back(car);
        }
    }
    world.oil.swap(mirror.oilInMirror);
    world.oil.assign_range(moment.world.oil);

    mirror.markers.assign(moment.markers.begin(), moment.markers.end());
    std::erase_if(mirror.markers, [](const Marker& marker) {
        return marker.kind == MarkerKind::Pointer || marker.kind == MarkerKind::Label;
    });
    for (Marker& marker : mirror.markers) {
        reflect(marker.pose, marker.before);
    }
    const Pose pose = mix(moment.followed->pose, moment.followed->before, moment.lag);
    overlay.begin("mirror");
    overlay.fill({glass.left - 7, glass.top - 7, glass.right + 7, glass.bottom + 7}, ink::night);
    mirror.crew = frame.crew;
    drawWorld(
        looks,
        {world, moment.presentation, moment.lag, moment.options, nullptr, mirror.markers, true},
        {-pose.distance - 1, pose.offset, mirrorHeight + pose.height, mirrorZoom}, viewport,
        mirror);
    frame.list.inset(mirror.list, "rear view");
    world.cars.swap(mirror.reflectedCars);
    world.oil.swap(mirror.oilInMirror);
}

} // namespace scanline
