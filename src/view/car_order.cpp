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

double roofOf(const CarModel& model) {
    return std::ranges::fold_left(model.parts, 0.0, [](double roof, const Part& part) {
        return std::max(roof, part.centre.y + part.reach.y);
    });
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

double presenceOf(const Scene& scene, const Car& car, const CarModel& model) {
    constexpr double arrival = 0.3; // seconds
    const std::optional<Tick> restarted = scene.presentation.restartedAt(car.id);
    const double arrived =
        restarted ? square(progress(scene.secondsSince(*restarted), 0, arrival)) : 1;
    const Pose pose = poseOf(scene, car);
    const double behind = scene.followedDepth() - scene.depthOf(pose.distance);
    if (scene.followed == nullptr || behind <= 0) {
        return arrived;
    }
    const double aside = std::abs(pose.offset - scene.camera().offset);
    const Floor floor = scene.road.terrain().floorAt(pose.distance, pose.offset, pose.height);
    // The hop of a hard bump is no flight.
    const double flying = progress(pose.height - (floor.slope > 0 ? 0 : floor.height), 0.4, 0.9) *
                          progress(behind, 0, 2) * progress(aside, 5, 3);
    const double looming =
        progress(roofOf(model), 1.4, 1.9) * progress(behind, 1.5, 3.5) * progress(aside, 2.6, 1.4);
    // Its faces lie several deep, so each has to fade fast for the whole to fade evenly.
    return arrived * square(square(1 - std::max(flying, 0.3 * looming)));
}

} // namespace scanline
