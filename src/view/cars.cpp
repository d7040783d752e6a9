#include "part_painter.hpp"
#include "scanline/view/engine.hpp"

#include "scanline/sim/handling.hpp"
#include "scanline/track/advised_speed.hpp"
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
    return mix(car.pose, car.before, scene.lag);
}

const Livery& liveryOf(const Scene& scene, const Car& car) {
    constexpr Tick blink = 24;
    const Liveries& liveries = scene.looks.liveries;
    if (car.paint == Paint::Golden) {
        return liveries.golden.at(
            static_cast<std::size_t>(scene.options.calm ? 0 : scene.world.tick / blink % 2));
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
    if (const double glow = painter.braking ? 1 : 0.8 * scene.air.lamps; glow > 0) {
        // A light stays plain to see however far off it is.
        const double size = (painter.braking ? 0.9 : 0.6) + body.centre.z / 70;
        addLight(*effects.glow, scene.looks.car.tailLight, size, rgb(0xff3a28).faded(glow));
    }
    if (!scene.options.calm && isBackfiring(scene.world, car)) {
        const double age = static_cast<double>(scene.world.tick % backfireLength) / backfireLength;
        for (const Vec3& exhaust : scene.looks.car.exhausts) {
            addLight(*effects.flame, exhaust, mix(0.75, 0.35, age), white);
        }
    }
}

void paintCar(const Scene& scene, const PartPainter& painter, const Car& car,
              const Placement& ground, const PartOrder& order) {
    const double height = poseOf(scene, car).height;
    const Placement chassis{ground.centre + Vec3{0, height, 0},
                            ground.rotation.pitchedUp(height * 0.1)};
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

    paintShadow(scene, painter, ground);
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
    if (!scene.backwards && !car.hulk()) {
        paintLights(scene, painter, car, body);
    }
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

class CarDrawer {
public:
    explicit CarDrawer(const Scene& scene) : scene_(scene) {}

    /// `ghostliness` is the opacity of a ghost, which is all one colour.
    void draw(const Car& car, std::optional<double> ghostliness = {}) {
        const Pose pose = poseOf(scene_, car);
        const double z = scene_.depthOf(pose.distance);
        if (z < -scene_.world.spec.length / 2 || z > sight) {
            return;
        }
        const Station station = scene_.frame.road.at(z);
        const double askew = car.hulk() ? Random::keyed(car.id).spread(0.8) : 0;
        const double facing =
            pose.facing * facingShown + car.wheel * wheelShown * saturate(car.speed / 20) + askew;
        const double yaw =
            std::atan(station.dx) + (scene_.backwards ? std::numbers::pi - facing : facing);
        const Placement chassis{{station.x + pose.offset, station.y, z},
                                Rotation{}.pitchedUp(std::atan(station.dy)).yawedRight(yaw)};
        Tint tint = scene_.tintAt(station);
        tint.light = tint.light.lit(station.tunnel ? white : scene_.looks.theme.carLight);
        tint.light = tint.light.scaled(car.hulk() ? 0.35 : 1);
        if (ghostliness) {
            tint = {tint.light.faded(*ghostliness), rgb(0xa8f0ff).faded(0.6)};
        }

        const std::string_view kind = car.paint == Paint::Player ? "player" : "rival";
        const double depth = sortingDepth(scene_, car);
        ShapeList& shapes = scene_.frame.list.open(
            DrawKind::Car, depth, scene_.frame.road.at(depth).window, ghostliness ? "ghost" : kind);
        const PartPainter painter{scene_.camera(), shapes, liveryOf(scene_, car), tint,
                                  car.controls.brake > 0};
        if (car.wrecked()) {
            paintWreck(scene_, painter, car, chassis, orderFor(chassis));
        } else {
            paintCar(scene_, painter, car, chassis, orderFor(chassis));
        }
    }

private:
    PartOrder orderFor(const Placement& chassis) {
        const std::span<const Part> parts = scene_.looks.car.parts;
        const Vec3 eye = chassis.rotation.undo(chassis.centre) * -1;
        if (chassis.centre.z <= farRange) {
            return orderParts(parts, eye);
        }
        const std::size_t aspect = (eye.x > -0.5 ? 1U : 0U) + (eye.x > 0.5 ? 1U : 0U);
        std::optional<PartOrder>& order = farOrders_.at(aspect);
        if (!order) {
            order = orderParts(parts, {(static_cast<double>(aspect) - 1) * 10, Mount::restingHeight,
                                       scene_.backwards ? farRange : -farRange});
        }
        return *order;
    }

    const Scene& scene_;
    std::array<std::optional<PartOrder>, 3>
        farOrders_; ///< seen from the left, behind and the right
};

} // namespace

void drawCars(const Scene& scene) {
    CarDrawer drawer(scene);
    for (const Car& car : scene.world.cars) {
        drawer.draw(car);
    }
    const Ghost* ghost = scene.world.toBeat.ghost.get();
    if (ghost == nullptr || scene.followed == nullptr) {
        return;
    }
    const Tick lapTick = scene.world.tick - scene.world.players[scene.followed->id].lapStart;
    if (const std::optional<Pose> pose = ghost->poseAt(static_cast<double>(lapTick) - scene.lag)) {
        // It fades as it nears the player's car, and never hides the road from behind it.
        const double opacity =
            0.5 * progress(scene.depthOf(pose->distance), Mount::trail - 3, Mount::trail + 9);
        drawer.draw({.paint = Paint::Player,
                     .pose = *pose,
                     .before = *pose,
                     .speed = fullSpeed / 2,
                     .controls = {.throttle = 1}},
                    opacity);
    }
}

} // namespace scanline
