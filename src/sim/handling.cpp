#include "scanline/sim/handling.hpp"

#include "scanline/sim/gearbox.hpp"
#include "scanline/track/going.hpp"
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

constexpr double puddleGrip = 0.55; // share of grip left
constexpr double puddleDrag = 0.2;  // share of speed lost per second
/// The same. It is little to one who clips an apex, and too much to pass all the traffic out there.
constexpr double kerbDrag = 0.12;

Going goingFor(const Car& car, const World& world) {
    const CarSpec& spec = world.spec;
    Going going{world.weather.grip() * tyreLoad(car, *world.road), 0};
    const Footing footing = footingOf(car, world);
    if (footing.share > 0) {
        const Going ground = goingOn(footing.surface, {spec.grassGrip, spec.grassDrag});
        going = {going.grip * mix(1.0, ground.grip, footing.share), footing.share * ground.drag};
    }
    going.drag = std::max(going.drag, kerbDrag * saturate(footing.overEdge / layout::kerb));
    if (car.wetTicks > 0) {
        going = {going.grip * puddleGrip, going.drag + puddleDrag};
    }
    return {car.slickTicks > 0 ? spec.oilGrip : going.grip, going.drag};
}

double lockAt(const CarSpec& spec, double speed) {
    return spec.lock * spec.lockFade / (spec.lockFade + std::abs(speed));
}

double biteAt(const CarSpec& spec, double speed) {
    return spec.bite * spec.biteFade / (spec.biteFade + std::abs(speed));
}

/// Facing follows the wheel, travel follows facing as far as grip allows, and the bend turns the
/// road away under both.
void steer(Car& car, const CarSpec& spec, double curvature, double gripShare) {
    const bool slick = car.slickTicks > 0;
    const double pace = std::abs(car.speed);
    car.wheel = turnWheel(spec, car.wheel, shareOf(car.controls.steer), tickSeconds);

    // Under power the tail stays out. Lifting off, or steering the other way, brings it back.
    const double slip = signOf(car.pose.facing - car.travel);
    const double swing = car.wheel * slip < 0
                             ? 0
                             : slip * car.skid * spec.tailSwing * shareOf(car.controls.throttle);
    const double wanted = car.wheel * lockAt(spec, pace) * signOf(car.speed) + swing;
    const double response =
        spec.response * std::min(1.0, pace * (1 / pivotSpeed)) * (slick ? oilResponse : 1);
    const double yaw = (wanted - car.pose.facing) * response;

    double turn = (car.pose.facing - car.travel) * biteAt(spec, pace);
    const double demand = std::abs(turn) * pace;
    const double grip = spec.grip * gripShare;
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

void steerInAir(Car& car, const CarSpec& spec) {
    constexpr double turnRate = 0.2; // radians per second
    constexpr double widest = 0.4;
    car.wheel = turnWheel(spec, car.wheel, shareOf(car.controls.steer), tickSeconds);
    car.travel = approach(car.travel, signOf(car.wheel) * widest,
                          std::abs(car.wheel) * turnRate * tickSeconds);
    car.pose.facing = approach(car.pose.facing, car.travel, tickSeconds);
    car.skid = 0;
}

void accelerate(Car& car, const CarSpec& spec, double grade, double groundDrag) {
    const double brake = shareOf(car.controls.brake);
    const double throttle = shareOf(car.controls.throttle) * (1 - brake);
    const bool holding = brake > 0 && car.controls.throttle == 0 && car.speed <= 0;
    car.reverseTicks = holding ? car.reverseTicks + 1 : 0;
    if (car.reverseTicks > reverseDelay) {
        car.speed = approach(car.speed, -spec.reverseSpeed, reversePush * tickSeconds);
        return;
    }

    const double airDrag =
        square(car.speed / (spec.topSpeed * car.power * (1 + spec.towGain * car.tow)));
    // Past its top speed the air holds a car back, whatever gear it is in.
    const double pull = airDrag > 1 ? 1 : pullOf(car, spec);
    const double push =
        throttle * pull * car.power * spec.acceleration * (1 - airDrag) - spec.slopePull * grade;
    const double drag =
        brake * spec.braking + (1 - throttle) * mix(rollingDrag, spec.coasting, airDrag) +
        groundDrag * std::abs(car.speed) + (car.slickTicks > 0 ? 0 : car.skid * spec.skidDrag);
    car.speed = approach(car.speed + push * tickSeconds, 0, drag * tickSeconds);
}

} // namespace

void drive(Car& car, const World& world) {
    const Slice& slice = world.road->at(car.pose.distance);
    const Going going = goingFor(car, world);
    if (car.hulk()) {
        car.controls = {};
        car.skid = 0;
        car.travel = 0;
        car.speed = approach(car.speed, 0, world.spec.braking * tickSeconds);
    } else if (car.airborne) {
        steerInAir(car, world.spec);
    } else {
        if (car.agility == 1) {
            steer(car, world.spec, slice.curvature, going.grip);
        } else {
            steer(car, sharpened(world.spec, car.agility), slice.curvature, going.grip);
        }
        accelerate(car, world.spec, slice.grade, going.drag);
    }
    car.pose.distance += car.speedAlong() * tickSeconds;
    car.pose.offset += car.speedAcross() * tickSeconds;
}

CarSpec sharpened(CarSpec spec, double agility) {
    spec.lock *= agility;
    spec.wheelRate *= agility;
    spec.grip *= agility;
    return spec;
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

double tyreLoad(const Car& car, const Profile& road) {
    // Far more than gravity: the wings press the car down too.
    constexpr double downForce = 70; // metres per second squared
    return std::clamp(1 + square(car.speed) * road.dipAt(car.pose.distance) * (1 / downForce), 0.7,
                      1.1);
}

Footing footingOf(const Car& car, const World& world) {
    if (const auto laid = world.road->terrain().surfaceAt(car.pose.distance, car.pose.offset)) {
        return {*laid, 1};
    }
    const Slice& slice = world.road->at(car.pose.distance);
    const double outside = std::abs(car.pose.offset) + world.spec.width / 2 - slice.halfWidth;
    if (outside <= 0) {
        return {};
    }
    const double share = saturate((outside - layout::kerb) / world.spec.width);
    return {slice.verge[sideOf(car.pose.offset)], share, share < 1, outside};
}

double corneringOf(const World& world) {
    constexpr double usualGrip = 35; // metres per second squared
    return world.spec.grip / usualGrip * world.weather.grip();
}

double steeringFor(const CarSpec& spec, const Car& car, double aside, double crossingSpeed,
                   double curvature) {
    const double wanted = std::clamp(aside * 2.2, -crossingSpeed, crossingSpeed);
    const double needed =
        wanted + (wanted - car.speedAcross()) * 0.6 + bendDrift(spec, car.speed, curvature);
    return needed / std::max(1.0, steeringAuthority(spec, car.speed));
}

} // namespace scanline
