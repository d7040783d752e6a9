#include "scanline/view/camera_rig.hpp"

#include "scanline/sim/handling.hpp"
#include "scanline/view/boom.hpp"

#include <cmath>
#include <utility>

namespace scanline {
namespace {

constexpr double followRate = 7; // per second
constexpr double zoomRate = 2.5; // per second
constexpr double towZoom = 0.04;
constexpr double crestLift = 1.3; // metres that the camera would rise by if the car weighed nothing
constexpr double speedZoom = 0.13;     // how much wider the view is at top speed
constexpr double shakeDecay = 4;       // per second
constexpr double heightFollowed = 0.8; // share of the car's
constexpr double jumpTrail = 0.9;      // metres further back for each that it rises
constexpr double jumpTilt = 0.3;
constexpr double boomRate = 1.6; // of its length per second, back out; it draws in twice as fast

/// The camera keeps a little nearer to the middle than the car, which so moves in the picture.
double framing(const Car& car) {
    return car.pose.offset - std::clamp(car.pose.offset * 0.16, -0.9, 0.9);
}

/// Whether that would soon run it into a building which the car itself goes past.
bool mustFallInLine(const Road& road, const Car& car, double height) {
    constexpr double foresight = 0.15; // seconds
    const auto isBlocked = [&](double offset) {
        return std::ranges::any_of(
            std::array{-Mount::trail, -Mount::trail / 2, 0.0, car.speed * foresight},
            [&](double ahead) {
                return isInsideSolid(road, {car.pose.distance + ahead, offset, height});
            });
    };
    return !road.terrain().empty() && isBlocked(framing(car)) && !isBlocked(car.pose.offset);
}

/// The share of the boom that will be clear so many seconds further into a flight.
double shareOfBoomAfter(double seconds, const Road& road, const Car& car, Mount wanted) {
    const double ahead = car.speedAlong() * seconds;
    Pose soon{car.pose.distance + ahead, car.pose.offset};
    soon.height =
        std::max(road.terrain().floorAt(soon.distance, soon.offset, car.pose.height).height,
                 car.pose.height + (car.rise - gravity * seconds / 2) * seconds);
    wanted.distance += ahead;
    wanted.height = mix(Mount::restingHeight + soon.height * heightFollowed, wanted.height,
                        std::exp(-followRate * seconds));
    // What the car is about to hit stops it, and so never comes between them.
    return isInsideSolid(road, {soon.distance + 1, soon.offset, soon.height + 1})
               ? 1
               : clearShareOfBoom(road, soon, wanted, 1);
}

/// The boom draws in before a car drops behind something, and so has no need to cut.
double comingShareOfBoom(const Road& road, const Car& car, const Mount& wanted) {
    constexpr int glances = 8;
    constexpr double foresight = 0.32; // seconds
    double share = 1;
    for (int glance = 1; glance <= glances && car.airborne && !road.terrain().empty(); ++glance) {
        share = std::min(share, shareOfBoomAfter(foresight * glance / glances, road, car, wanted));
    }
    return share;
}

} // namespace

CameraRig::CameraRig(const Car& car)
    : wanted_{car.pose.distance - Mount::trail, framing(car)}, now_(wanted_), before_(wanted_) {}

void CameraRig::shake(double metres) {
    shake_ = std::max(shake_, metres);
}

Mount CameraRig::mount(double lag, const ViewOptions& options) const {
    const Point jolt =
        options.calm ? Point{}
                     : Point{mix(jolt_.x, joltBefore_.x, lag), mix(jolt_.y, joltBefore_.y, lag)};
    return {mix(now_.distance, before_.distance, lag),
            mix(now_.offset, before_.offset, lag) + jolt.x,
            mix(now_.height, before_.height, lag) + jolt.y, mix(now_.zoom, before_.zoom, lag),
            mix(now_.tilt, before_.tilt, lag)};
}

void CameraRig::follow(const World& world, const Car& car) {
    const Road& road = *world.road;
    const double pace = std::abs(car.speed) / world.spec.topSpeed;
    const Footing footing = footingOf(car, world);
    const bool rough = footing.kerb || footing.soft() > 0;
    const double rumble =
        rough && !car.wrecked() && !car.airborne ? 0.04 * std::min(1.0, 2 * pace) : 0;
    shake_ = std::max(rumble, shake_ * (1 - shakeDecay * tickSeconds));
    const auto jolt = [&](std::uint64_t axis) {
        return (valueNoise(axis, toSeconds(world.tick) * 24) * 2 - 1) * shake_;
    };
    joltBefore_ = std::exchange(jolt_, {jolt(0) / 2, jolt(1)});

    // In a jump it draws back and looks down, to keep the shadow in the picture.
    const double height = Mount::restingHeight + crestLift * (1 - tyreLoad(car, road)) +
                          car.pose.height * heightFollowed;
    const double above = std::max(0.0, wanted_.height - Mount::restingHeight - 0.4);
    const double offset = mustFallInLine(road, car, height) ? car.pose.offset : framing(car);
    wanted_ = {
        car.pose.distance - Mount::trail - jumpTrail * above,
        mix(wanted_.offset, offset, followRate * tickSeconds),
        mix(wanted_.height, height, followRate * tickSeconds),
        mix(wanted_.zoom, 1 - speedZoom * square(pace) - towZoom * car.tow, zoomRate * tickSeconds),
        jumpTilt * above / (above + 4)};
    const double coming = comingShareOfBoom(road, car, wanted_);
    boom_ = clearShareOfBoom(
        road, car.pose, wanted_,
        approach(boom_, coming, (coming < boom_ ? 2 : 1) * boomRate * tickSeconds));
    before_ = std::exchange(now_, alongBoom(car.pose, wanted_, boom_));
}

} // namespace scanline
