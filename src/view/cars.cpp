#include "car_order.hpp"
#include "part_painter.hpp"
#include "scanline/view/engine.hpp"

#include "scanline/sim/handling.hpp"
#include "scanline/track/advised_speed.hpp"
#include <optional>
#include <utility>

namespace scanline {
namespace {

// A little more turn and roll than the physics has, so that both can be seen from behind.
constexpr double facingShown = 1.35;
constexpr double wheelShown = 0.05;
constexpr double fullRoll = 0.075;
constexpr double fullSteer = 0.38;

const CarModel& modelOf(const Scene& scene, const Car& car) {
    return car.paint == Paint::Police && scene.looks.police ? scene.looks.police->model
                                                            : scene.looks.car;
}

const Livery& liveryOf(const Scene& scene, const Car& car) {
    constexpr Tick blink = 24;
    const Liveries& liveries = scene.looks.liveries;
    if (car.paint == Paint::Golden) {
        return liveries.golden.at(
            static_cast<std::size_t>(scene.options.calm ? 0 : scene.world.tick / blink % 2));
    }
    if (car.paint == Paint::Police && scene.looks.police) {
        return scene.looks.police->livery;
    }
    return car.paint == Paint::Player ? liveries.players.at(car.id % mostPlayers)
                                      : liveries.rivals[car.id % liveries.rivals.size()];
}

/// Above a crawl a true rate would strobe, so the wheels turn as fast as the eye can follow.
double wheelSpin(const Scene& scene, const Car& car, double distance) {
    constexpr double radius = 0.36;
    constexpr double fastest = 26; // radians per second
    return std::abs(car.speed) < fastest * radius ? distance / radius : scene.seconds() * fastest;
}

/// From 0 while the car is on land to 1 once its tail has followed it into a pit.
double sinkingOf(const Scene& scene, const Car& car) {
    return car.sunk ? progress(scene.secondsSince(scene.presentation.wreckedAt(car.id)), 0, 0.2)
                    : 0;
}

void paintShadow(const Scene& scene, const PartPainter& painter, double strength,
                 const Placement& chassis) {
    constexpr std::array<Vec3, 6> outline{{{-1, 0, -2.2},
                                           {1.3, 0, -2.2},
                                           {1.3, 0, 1.7},
                                           {0.9, 0, 2.4},
                                           {-0.7, 0, 2.4},
                                           {-1, 0, 1.7}}};
    std::array<Point, outline.size()> corners;
    std::ranges::transform(outline, corners.begin(), [&](Vec3 corner) {
        // The tail of a car that is passing close lies behind the camera.
        const Vec3 place = chassis.centre + chassis.rotation.apply(corner);
        return scene.camera().project({place.x, place.y, std::max(place.z, 0.5)});
    });
    const double softness =
        std::max(1.0, 0.09 * scene.camera().focal / std::max(3.0, chassis.centre.z));
    painter.shapes.addPolygon(corners, tinted(rgb(0x080a18).faded(0.52 * strength), painter.tint),
                              softness);
}

/// Puts pictures that shine by themselves on a car's body.
struct CarLights {
    const PartPainter& painter;
    const Placement& body;

    void add(const Sprite& sprite, Vec3 local, double size, Colour colour) const {
        const Vec3 place = body.centre + body.rotation.apply(local);
        if (place.z > 1) {
            const Point middle = painter.camera.project(place);
            const double width = size * painter.camera.focal / place.z;
            painter.shapes.addSprite(
                sprite, {middle.x - width / 2, middle.y - width / 2}, width / sprite.size().width,
                {colour.faded(painter.tint.light.alpha * progress(place.z, 1, 3.5))});
        }
    }
};

void paintLamps(const Scene& scene, const Car& car, const CarLights& lights) {
    const EffectSprites& effects = scene.looks.effects;
    if (car.paint == Paint::Police && scene.looks.police) {
        constexpr Tick flash = 30;
        for (std::size_t side = 0; side < 2; ++side) {
            if (scene.options.calm || std::cmp_equal(scene.world.tick / flash % 2, side)) {
                lights.add(*effects.glow, scene.looks.police->beacons.at(side),
                           1.5 + lights.body.centre.z / 50,
                           side == 0 ? rgb(0xff3a28) : rgb(0x3a8cff));
            }
        }
    }
    if (const double glow = lights.painter.braking ? 1 : 0.8 * scene.air.lamps; glow > 0) {
        // A light stays plain to see however far off it is.
        const double size = (lights.painter.braking ? 0.9 : 0.6) + lights.body.centre.z / 70;
        lights.add(*effects.glow, modelOf(scene, car).tailLight, size, rgb(0xff3a28).faded(glow));
    }
}

void paintFlames(const Scene& scene, const Car& car, const CarLights& lights) {
    for (const Marker& marker : scene.markers) {
        if (marker.kind == MarkerKind::Exhaust && marker.car == car.id) {
            constexpr Vec3 behindTail{0, 0.55, -2.6};
            if (const auto found = scene.looks.markers.find(marker.name);
                found != scene.looks.markers.end()) {
                const double flicker =
                    scene.options.calm ? 0 : Random::keyed(scene.world.tick / 4).spread(0.11);
                lights.add(*found->second, behindTail, marker.size * (1 + flicker), white);
            }
        }
    }
    if (!scene.options.calm && isBackfiring(scene.world, car)) {
        const double age = static_cast<double>(scene.world.tick % backfireLength) / backfireLength;
        for (const Vec3& exhaust : modelOf(scene, car).exhausts) {
            lights.add(*scene.looks.effects.flame, exhaust, mix(0.75, 0.35, age), white);
        }
    }
}

/// The car lifted off the ground, pointing the way that it flies, and turned by any stunt.
Placement chassisOver(const Scene& scene, const Car& car, const Placement& ground) {
    constexpr Vec3 pivot{0, 0.5, 0};
    const Pose pose = poseOf(scene, car);
    if (car.sunk) {
        const double under = scene.secondsSince(scene.presentation.wreckedAt(car.id));
        return {
            ground.centre - Vec3{0, 2.6 * under, 0},
            ground.rotation.yawedRight(pose.spin).pitchedUp(pose.flip - 0.5 * saturate(3 * under))};
    }
    const double path = std::clamp(car.rise / std::max(20.0, car.speed), -0.18, 0.3);
    // At the foot of a ramp its tail is still on the road.
    const double climb = car.airborne ? path * saturate(pose.height)
                                      : std::min(path, pose.height / (scene.world.spec.length / 2));
    const Rotation turned = ground.rotation.yawedRight(pose.spin).pitchedUp(climb + pose.flip);
    // One that flips near the ground rolls over its nose or its tail.
    const double reach = std::abs(std::sin(pose.flip)) * (scene.world.spec.length / 2 - pivot.y);
    const double height =
        reach > 0 ? std::max(pose.height, floorUnderTail(scene, car).height + reach) : pose.height;
    return {ground.centre + Vec3{0, height, 0} + ground.rotation.apply(pivot) - turned.apply(pivot),
            turned};
}

PartOrder partOrderOf(const Scene& scene, const Car& car, const Placement& chassis) {
    return modelOf(scene, car).sorter.sort(chassis.rotation.undo(chassis.centre) * -1);
}

void paintCar(const Scene& scene, const PartPainter& painter, const Car& car,
              const Placement& ground) {
    const Placement chassis = chassisOver(scene, car, ground);
    const PartOrder order = partOrderOf(scene, car, chassis);
    const double pace = std::abs(car.speed) / scene.world.spec.topSpeed;
    const double squat = 0.012 * shareOf(car.controls.throttle) * (1 - pace) -
                         0.016 * shareOf(car.controls.brake) * std::min(1.0, 4 * pace);
    const double lift = 0.3 * (1 - tyreLoad(car, scene.road));
    const Placement body{
        chassis.centre + Vec3{0, lift, 0},
        chassis.rotation.pitchedUp(squat).rolledRight(-car.wheel * fullRoll * std::sqrt(pace))};
    const double spin = -wheelSpin(scene, car, poseOf(scene, car).distance);
    const Rotation rear = chassis.rotation.pitchedUp(spin);
    const Rotation front = chassis.rotation.yawedRight(car.wheel * fullSteer).pitchedUp(spin);

    const Pose pose = poseOf(scene, car);
    // A car that hangs over the edge of a roof is still on it.
    const double bearing = car.airborne ? 0 : 0.5;
    const Floor floor = scene.road.terrain().floorAt(pose.distance, pose.offset, pose.height,
                                                     bearing * scene.world.spec.length,
                                                     bearing * scene.world.spec.width);
    // Past a lip, the shadow falls where the ramp or the roof hides it.
    if (floor.height >= floorUnderTail(scene, car).height) {
        paintShadow(
            scene, painter, 1 - sinkingOf(scene, car),
            {ground.centre + Vec3{0, floor.height, 0}, ground.rotation.pitchedUp(floor.slope)});
    }
    const std::span<const Part> parts = modelOf(scene, car).parts;
    for (const std::uint8_t index : std::span(order).first(parts.size())) {
        const Part& part = parts[index];
        if (part.kind == PartKind::Body) {
            painter.paint(part, {body.centre + body.rotation.apply(part.centre), body.rotation});
        } else {
            painter.paint(part, {chassis.centre + chassis.rotation.apply(part.centre),
                                 part.kind == PartKind::FrontWheel ? front : rear});
        }
    }
    if (!scene.backwards && !car.hulk() && !car.sunk) {
        paintLamps(scene, car, {painter, body});
        paintFlames(scene, car, {painter, body});
    }
}

/// The parts fly apart, bounce once and fade.
void paintWreck(const Scene& scene, PartPainter painter, const Car& car, const Placement& chassis) {
    constexpr double lasts = 1.7;
    const Tick exploded = scene.presentation.wreckedAt(car.id);
    const double age = std::max(0.0, scene.secondsSince(exploded));
    if (age >= lasts) {
        return;
    }
    const PartOrder order = partOrderOf(scene, car, chassis);
    painter.tint.light = painter.tint.light.scaled(mix(1.0, 0.5, saturate(age)))
                             .faded(progress(age, lasts, lasts - 0.3));
    const std::span<const Part> parts = modelOf(scene, car).parts;
    for (const std::uint8_t index : std::span(order).first(parts.size())) {
        const Part& part = parts[index];
        Random random = Random::keyed(exploded, index);
        const double rise = random.between(3, 9);
        const double flight = 2 * rise / debrisGravity;
        const double airborne = age < flight ? age : age - flight;
        const double height =
            (age < flight ? rise : rise / 3) * airborne - debrisGravity * square(airborne) / 2;
        const double out = age * (1 - age / (2 * lasts));
        const Vec3 flown{(part.centre.x * 3 + random.spread(5)) * out, std::max(-0.1, height),
                         (part.centre.z + random.between(1, 7)) * out};
        const double tumble = random.between(-11, 11) * out;
        painter.paint(part, {chassis.centre + chassis.rotation.apply(part.centre + flown),
                             chassis.rotation.rolledRight(tumble).pitchedUp(tumble * 0.7)});
    }
}

/// The simulation's box does not turn with the car, so one that is askew would reach through a
/// wall.
double offsetClearOfWall(const Scene& scene, const Pose& pose, double facing) {
    const CarSpec& spec = scene.world.spec;
    const Side side = sideOf(pose.offset);
    const Slice& slice = scene.road.at(pose.distance);
    const double wall =
        slice.tunnel ? slice.tunnelWall() : scene.road.barrierAt(pose.distance, side);
    const double room = std::max(0.0, wall - spec.width / 2 - std::abs(pose.offset));
    const double overhang = 0.35 * spec.length * std::abs(std::sin(facing));
    return pose.offset - directionOf(side) * std::max(0.0, overhang - room);
}

/// `ghostliness` is the opacity of a ghost, which is all one colour.
void drawCar(const Scene& scene, const Car& car, std::optional<double> ghostliness = {}) {
    const Pose pose = poseOf(scene, car);
    const double z = scene.depthOf(pose.distance);
    if (z < -scene.world.spec.length / 2 || z > sight) {
        return;
    }
    const Station station = scene.frame.road.at(z);
    const double askew = car.hulk() ? Random::keyed(car.id).spread(0.8) : 0;
    const double toCome = ghostliness ? 0 : scene.presentation.yawToCome(car.id, scene.seconds());
    const double facing = (pose.facing - toCome) * facingShown +
                          car.wheel * wheelShown * saturate(car.speed / 20) + askew;
    const double yaw =
        std::atan(station.dx) + (scene.backwards ? std::numbers::pi - facing : facing);
    const Placement chassis{{station.x + offsetClearOfWall(scene, pose, facing), station.y, z},
                            Rotation{}.pitchedUp(std::atan(station.dy)).yawedRight(yaw)};
    Tint tint = scene.tintAt(station);
    tint.light = tint.light.lit(station.tunnel ? white : scene.looks.theme.carLight);
    tint.light =
        tint.light.scaled(car.hulk() ? 0.35 : 1).faded(presenceOf(scene, car, modelOf(scene, car)));
    if (ghostliness) {
        tint = {tint.light.faded(*ghostliness), rgb(0xa8f0ff).faded(0.6)};
    }

    constexpr std::array<std::string_view, 4> kinds{"player", "rival", "rival", "police"};
    const double depth = sortingDepth(scene, car);
    Box clip = scene.frame.road.at(depth).window;
    if (car.sunk) {
        // What has gone under the surface is cut off.
        const double waterline = std::max(1.0, z - mix(2.6, 1.5, sinkingOf(scene, car)));
        const double row = scene.project(scene.frame.road.at(waterline), 0, 0).y;
        clip = touched({0, 0, static_cast<double>(clip.right), row}, clip);
    }
    ShapeList& shapes =
        scene.pad.open(DrawKind::Car, depth, clip,
                       ghostliness ? "ghost" : kinds.at(static_cast<std::size_t>(car.paint)));
    const PartPainter painter{scene.camera(), shapes, liveryOf(scene, car), tint,
                              car.controls.brake > 0};
    if (car.wrecked() && !car.sunk) {
        paintWreck(scene, painter, car,
                   {chassis.centre + Vec3{0, pose.height, 0}, chassis.rotation});
    } else if (!car.sunk || scene.secondsSince(scene.presentation.wreckedAt(car.id)) < 1) {
        paintCar(scene, painter, car, chassis);
    }
}

} // namespace

void drawCars(const Scene& scene) {
    for (const Car& car : scene.world.cars) {
        drawCar(scene, car);
    }
    const Ghost* ghost = scene.world.toBeat.ghost.get();
    if (ghost == nullptr || scene.followed == nullptr) {
        return;
    }
    const Tick lapTick = scene.world.tick - scene.world.players[scene.followed->id].lapStart;
    const double now = static_cast<double>(lapTick) - scene.lag;
    if (const std::optional<Pose> pose = ghost->poseAt(now)) {
        const Pose earlier =
            ghost->poseAt(now - static_cast<double>(ghost->interval)).value_or(*pose);
        // It fades as it nears the player's car, and never hides the road from behind it.
        const double opacity =
            0.5 * progress(scene.depthOf(pose->distance), Mount::trail - 3, Mount::trail + 9);
        drawCar(scene,
                {.paint = Paint::Player,
                 .pose = *pose,
                 .before = *pose,
                 .speed = fullSpeed / 2,
                 .rise = (pose->height - earlier.height) / toSeconds(ghost->interval),
                 .controls = {.throttle = 1}},
                opacity);
    }
}

} // namespace scanline
