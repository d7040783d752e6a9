#include "car_order.hpp"

#include <cmath>

namespace scanline {
namespace {

double tailOf(const Scene& scene, const Pose& pose) {
    constexpr double shadowMargin = 0.3; // metres
    return pose.distance - scene.world.spec.length / 2 - shadowMargin;
}

/// Of two cars side by side, the one nearer the camera's line is in front, whichever leads.
double leadOverNeighbours(const Scene& scene, const Pose& pose) {
    const CarSpec& spec = scene.world.spec;
    const double aside = pose.offset - scene.camera().offset;
    double lead = 0;
    for (const Car& other : scene.world.cars) {
        const Pose theirs = poseOf(scene, other);
        const double ahead = scene.road.gap(theirs.distance, pose.distance);
        if (ahead > 0 && ahead < spec.length &&
            std::abs(theirs.offset - pose.offset) > spec.width / 2 &&
            std::abs(theirs.offset - scene.camera().offset) > std::abs(aside)) {
            lead = std::max(lead, ahead + 0.01);
        }
    }
    return lead;
}

} // namespace

Floor floorUnderTail(const Scene& scene, const Car& car) {
    const Pose pose = poseOf(scene, car);
    return scene.road.terrain().floorAt(tailOf(scene, pose), pose.offset, pose.height, 0,
                                        scene.world.spec.width);
}

double sortingDepth(const Scene& scene, const Car& car) {
    const Pose pose = poseOf(scene, car);
    // Seen from above, it also goes before the piece of a ramp or a roof that its tail is on.
    const Floor floor = floorUnderTail(scene, car);
    return scene.depthOf(tailOf(scene, pose)) - leadOverNeighbours(scene, pose) -
           (floor.height < scene.camera().height ? pieceLengthOf(floor) : 0);
}

double presenceOf(const Scene& scene, const Car& car) {
    constexpr double arrival = 0.3; // seconds
    const std::optional<Tick> restarted = scene.presentation.restartedAt(car.id);
    const double arrived = restarted ? progress(scene.secondsSince(*restarted), 0, arrival) : 1;
    if (scene.followed == nullptr || car.id == scene.followed->id) {
        return square(arrived);
    }
    const Pose pose = poseOf(scene, car);
    const Floor floor = scene.road.terrain().floorAt(pose.distance, pose.offset, pose.height);
    const double raised = progress(pose.height - (floor.slope > 0 ? 0 : floor.height), 0, 0.4);
    const double between = progress(scene.followedDepth() - scene.depthOf(pose.distance), 0, 2);
    const double inLine = progress(std::abs(pose.offset - scene.camera().offset), 5, 3);
    // Its faces lie several deep, so each has to fade fast for the whole to fade evenly.
    return square(arrived * square(1 - raised * between * inLine));
}

} // namespace scanline
