#include "scanline/sim/handling.hpp"

#include "scanline/track/layout.hpp"

namespace scanline {
namespace {

constexpr double widestAngle = 70 * radiansPerDegree;
constexpr double pivotSpeed = 7;    // below this a car turns ever less, and at rest not at all
constexpr double rollingDrag = 1;   // metres per second squared
constexpr double reversePush = 7;   // metres per second squared
constexpr double fullSkid = 0.9;    // how far demand exceeds grip in a full skid
constexpr double oilResponse = 0.3; // share of the steering that is left on oil
constexpr Tick reverseDelay = toTicks(0.35);

double lockAt(const CarSpec& spec, double speed) {
    return spec.lock * spec.lockFade / (spec.lockFade + std::abs(speed));
}

double biteAt(const CarSpec& spec, double speed) {
    return spec.bite * spec.biteFade / (spec.biteFade + std::abs(speed));
}

/// Facing follows the wheel, travel follows facing as far as grip allows, and the bend turns the
/// road away under both.
void steer(Car& car, const CarSpec& spec, double curvature, double grass) {
    const bool slick = car.slickTicks > 0;
    const double pace = std::abs(car.speed);
    car.wheel = turnWheel(spec, car.wheel, shareOf(car.controls.steer), tickSeconds);

    const double wanted = car.wheel * lockAt(spec, pace) * signOf(car.speed);
    const double response =
        spec.response * std::min(1.0, pace * (1 / pivotSpeed)) * (slick ? oilResponse : 1);
    const double yaw = (wanted - car.pose.facing) * response;

    double turn = (car.pose.facing - car.travel) * biteAt(spec, pace);
    const double demand = std::abs(turn) * pace;
    const double grip = spec.grip * (slick ? spec.oilGrip : mix(1.0, spec.grassGrip, grass));
    car.skid = 0;
    if (demand > grip) {
        turn *= grip / demand;
        car.skid = saturate((demand / grip - 1) / fullSkid);
    }

    const double roadTurn = curvature * car.speedAlong();
    car.pose.facing =
        std::clamp(car.pose.facing + (yaw - roadTurn) * tickSeconds, -widestAngle, widestAngle);
    car.travel =
        std::clamp(car.travel + (turn - roadTurn) * tickSeconds, -widestAngle, widestAngle);
}

void accelerate(Car& car, const CarSpec& spec, double grade, double grass) {
    const double brake = shareOf(car.controls.brake);
    const double throttle = shareOf(car.controls.throttle) * (1 - brake);
    const bool holding = brake > 0 && car.controls.throttle == 0 && car.speed <= 0;
    car.reverseTicks = holding ? car.reverseTicks + 1 : 0;
    if (car.reverseTicks > reverseDelay) {
        car.speed = approach(car.speed, -spec.reverseSpeed, reversePush * tickSeconds);
        return;
    }

    const double airDrag = square(car.speed / spec.topSpeed);
    const double push = throttle * spec.acceleration * (1 - airDrag) - spec.slopePull * grade;
    const double drag = brake * spec.braking +
                        (1 - throttle) * mix(rollingDrag, spec.coasting, airDrag) +
                        grass * spec.grassDrag * std::abs(car.speed) +
                        (car.slickTicks > 0 ? 0 : car.skid * spec.skidDrag);
    car.speed = approach(car.speed + push * tickSeconds, 0, drag * tickSeconds);
}

} // namespace

void drive(Car& car, const CarSpec& spec, const Slice& slice) {
    const double grass = grassShare(car, spec);
    steer(car, spec, slice.curvature, grass);
    accelerate(car, spec, slice.grade, grass);
    car.pose.distance += car.speedAlong() * tickSeconds;
    car.pose.offset += car.speedAcross() * tickSeconds;
}

double turnWheel(const CarSpec& spec, double wheel, double steer, double seconds) {
    const bool straightening = (steer - wheel) * wheel < 0;
    return approach(wheel, steer, (straightening ? spec.wheelReturn : spec.wheelRate) * seconds);
}

double steeringAuthority(const CarSpec& spec, double speed) {
    return std::abs(speed) * lockAt(spec, speed);
}

double steeringLag(const CarSpec& spec, double speed) {
    return 1 / spec.response + 1 / biteAt(spec, speed);
}

double bendDrift(const CarSpec& spec, double speed, double curvature) {
    return curvature * square(speed) * steeringLag(spec, speed);
}

double grassShare(const Car& car, const CarSpec& spec) {
    const double beyond = std::abs(car.pose.offset) + spec.width / 2 - layout::kerbEdge;
    return beyond <= 0 ? 0 : std::min(1.0, beyond / spec.width);
}

} // namespace scanline
