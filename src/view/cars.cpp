#include "part_painter.hpp"
#include "scanline/view/engine.hpp"

#include <optional>

namespace scanline {
namespace {

constexpr double shadowMargin = 0.3; // metres behind the tail
constexpr double farRange = 70;      // beyond it, all cars' parts can go in one order

// A little more turn and roll than the physics has, so that both can be seen from behind.
constexpr double facingShown = 1.35;
constexpr double wheelShown = 0.05;
constexpr double fullRoll = 0.075;
constexpr double fullSteer = 0.38;

Pose poseOf(const Scene& scene, const Car& car) {
    return {mix(car.pose.distance, car.before.distance, scene.lag),
            mix(car.pose.offset, car.before.offset, scene.lag),
            mix(car.pose.facing, car.before.facing, scene.lag)};
}

const Livery& liveryOf(const Scene& scene, const Car& car) {
    constexpr Tick blink = 24;
    const Liveries& liveries = scene.looks.liveries;
    if (car.paint == Paint::Golden) {
        return liveries.golden.at(static_cast<std::size_t>(scene.world.tick / blink % 2));
    }
    return car.paint == Paint::Player ? liveries.player
                                      : liveries.rivals[car.id % liveries.rivals.size()];
}

/// A car goes by its nearest point, or nearer lines would cut off its rear wheels. Of two cars
/// side by side, the one nearer the camera's line is in front, whichever leads.
double sortingDepth(const Scene& scene, const Car& car) {
    const Pose pose = poseOf(scene, car);
    const double length = scene.world.spec.length;
    const double aside = pose.offset - scene.camera().offset;
    double lead = 0;
    for (const Car& other : scene.world.cars) {
        const Pose theirs = poseOf(scene, other);
        const double ahead = scene.road.gap(theirs.distance, pose.distance);
        if (ahead > 0 && ahead < length &&
            std::abs(theirs.offset - scene.camera().offset) > std::abs(aside)) {
            lead = std::max(lead, ahead + 0.01);
        }
    }
    return scene.depthOf(pose.distance) - length / 2 - shadowMargin - lead;
}

/// Above a crawl a true rate would strobe, so the wheels turn as fast as the eye can follow.
double wheelSpin(const Scene& scene, const Car& car, double distance) {
    constexpr double radius = 0.36;
    constexpr double fastest = 26; // radians per second
    return std::abs(car.speed) < fastest * radius ? distance / radius : scene.seconds() * fastest;
}

void paintShadow(const Scene& scene, const PartPainter& painter, const Placement& chassis) {
    constexpr std::array<Vec3, 6> outline{{{-1, 0, -2.2},
                                           {1.3, 0, -2.2},
                                           {1.3, 0, 1.7},
                                           {0.9, 0, 2.4},
                                           {-0.7, 0, 2.4},
                                           {-1, 0, 1.7}}};
    if (chassis.centre.z < 3) {
        return;
    }
    std::array<Point, outline.size()> corners;
    std::ranges::transform(outline, corners.begin(), [&](Vec3 corner) {
        return scene.camera().project(chassis.centre + chassis.rotation.apply(corner));
    });
    const double softness = std::max(1.0, 0.09 * scene.camera().focal / chassis.centre.z);
    painter.shapes.addPolygon(corners, tinted(rgb(0x080a18).faded(0.52), painter.tint), softness);
}

void paintLights(const Scene& scene, const PartPainter& painter, const Car& car,
                 const Placement& body) {
    const auto addLight = [&](const Sprite& sprite, Vec3 local, double size, Colour colour) {
        const Vec3 place = body.centre + body.rotation.apply(local);
        if (place.z > 1) {
            const Point middle = scene.camera().project(place);
            const double width = size * scene.camera().focal / place.z;
            painter.shapes.addSprite(sprite, {middle.x - width / 2, middle.y - width / 2},
                                     width / sprite.size().width,
                                     {colour.faded(painter.tint.light.alpha)});
        }
    };
    const EffectSprites& effects = scene.looks.effects;
    if (painter.braking) {
        addLight(*effects.glow, scene.looks.car.tailLight, 0.9, rgb(0xff3a28));
    }
    if (isBackfiring(scene.world, car)) {
        const double age = static_cast<double>(scene.world.tick % backfireLength) / backfireLength;
        for (const Vec3& exhaust : scene.looks.car.exhausts) {
            addLight(*effects.flame, exhaust, mix(0.75, 0.35, age), white);
        }
    }
}

void paintCar(const Scene& scene, const PartPainter& painter, const Car& car,
              const Placement& chassis, const PartOrder& order) {
    const double pace = std::abs(car.speed) / scene.world.spec.topSpeed;
    const double squat = 0.012 * shareOf(car.controls.throttle) * (1 - pace) -
                         0.016 * shareOf(car.controls.brake) * std::min(1.0, 4 * pace);
    const Placement body{chassis.centre, chassis.rotation.pitchedUp(squat).rolledRight(
                                             -car.wheel * fullRoll * std::sqrt(pace))};
    const double spin = -wheelSpin(scene, car, poseOf(scene, car).distance);
    const Rotation rear = chassis.rotation.pitchedUp(spin);
    const Rotation front = chassis.rotation.yawedRight(car.wheel * fullSteer).pitchedUp(spin);

    paintShadow(scene, painter, chassis);
    const std::span<const Part> parts = scene.looks.car.parts;
    for (const std::uint8_t index : std::span(order).first(parts.size())) {
        const Part& part = parts[index];
        if (part.kind == PartKind::Body) {
            painter.paint(part, {body.centre + body.rotation.apply(part.centre), body.rotation});
        } else {
            painter.paint(part, {chassis.centre + chassis.rotation.apply(part.centre),
                                 part.kind == PartKind::FrontWheel ? front : rear});
        }
    }
    paintLights(scene, painter, car, body);
}

/// The parts fly apart, bounce once and fade.
void paintWreck(const Scene& scene, PartPainter painter, const Car& car, const Placement& chassis,
                const PartOrder& order) {
    constexpr double gravity = 14;
    constexpr double lasts = 1.7;
    Tick exploded = 0;
    for (const Blast& blast : scene.presentation.blasts()) {
        exploded = blast.car == car.id ? std::max(exploded, blast.tick) : exploded;
    }
    const double age = std::max(0.0, scene.secondsSince(exploded));
    painter.tint.light = painter.tint.light.scaled(mix(1.0, 0.5, saturate(age)))
                             .faded(progress(age, lasts, lasts - 0.3));
    const std::span<const Part> parts = scene.looks.car.parts;
    for (const std::uint8_t index : std::span(order).first(parts.size())) {
        const Part& part = parts[index];
        Random random = Random::keyed(exploded, index);
        const double rise = random.between(3, 9);
        const double flight = 2 * rise / gravity;
        const double airborne = age < flight ? age : age - flight;
        const double height =
            (age < flight ? rise : rise / 3) * airborne - gravity * square(airborne) / 2;
        const double out = age * (1 - age / (2 * lasts));
        const Vec3 flown{(part.centre.x * 3 + random.spread(5)) * out, std::max(-0.1, height),
                         (part.centre.z + random.between(1, 7)) * out};
        const double tumble = random.between(-11, 11) * out;
        painter.paint(part, {chassis.centre + chassis.rotation.apply(part.centre + flown),
                             chassis.rotation.rolledRight(tumble).pitchedUp(tumble * 0.7)});
    }
}

} // namespace

void drawCars(const Scene& scene) {
    const std::span<const Part> parts = scene.looks.car.parts;
    std::array<std::optional<PartOrder>, 3> farOrders; // seen from the left, behind and the right
    for (const Car& car : scene.world.cars) {
        const Pose pose = poseOf(scene, car);
        const double z = scene.depthOf(pose.distance);
        if (z < -scene.world.spec.length / 2 || z > sight) {
            continue;
        }
        const Station station = scene.frame.road.at(z);
        const double yaw = std::atan(station.dx) + pose.facing * facingShown +
                           car.wheel * wheelShown * saturate(car.speed / 20);
        const Placement chassis{{station.x + pose.offset, station.y, z},
                                Rotation{}.pitchedUp(std::atan(station.dy)).yawedRight(yaw)};
        const Vec3 eye = chassis.rotation.undo(chassis.centre) * -1;
        const int aspect = eye.x < -0.5 ? -1 : static_cast<int>(eye.x > 0.5);
        std::optional<PartOrder>& farOrder = farOrders.at(static_cast<std::size_t>(aspect + 1));
        if (z > farRange && !farOrder) {
            farOrder = orderParts(parts, {aspect * 10.0, Mount::restingHeight, -farRange});
        }
        const PartOrder order = z > farRange && farOrder ? *farOrder : orderParts(parts, eye);

        const double depth = sortingDepth(scene, car);
        ShapeList& shapes =
            scene.frame.list.open(DrawKind::Car, depth, scene.frame.road.at(depth).window,
                                  car.paint == Paint::Player ? "player" : "rival");
        const PartPainter painter{scene.camera(), shapes, liveryOf(scene, car),
                                  scene.tintAt(station), car.controls.brake > 0};
        if (car.wrecked()) {
            paintWreck(scene, painter, car, chassis, order);
        } else {
            paintCar(scene, painter, car, chassis, order);
        }
    }
}

} // namespace scanline
