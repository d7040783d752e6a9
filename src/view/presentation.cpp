#include "scanline/view/presentation.hpp"

#include "scanline/sim/handling.hpp"
#include "scanline/sim/hazards.hpp"
#include "scanline/track/layout.hpp"
#include "vec3.hpp"

namespace scanline {
namespace {

constexpr double suddenTurn = 0.08; // radians in a tick: far more than steering gives
constexpr double swingSeconds = 0.12;
constexpr double rearAxle = -1.55;
constexpr double halfTrack = 0.78;
constexpr Tick puffInterval = 4;
constexpr double effectRange = 200; // metres from a player

bool isNearPlayer(const World& world, const Car& car) {
    return std::ranges::any_of(world.playerCars(), [&](const Car& player) {
        return std::abs(world.road->gap(player.pose.distance, car.pose.distance)) < effectRange;
    });
}

std::optional<Tick> latestOf(std::span<const CarMoment> moments, CarId car) {
    std::optional<Tick> latest;
    for (const CarMoment& moment : moments) {
        latest = moment.car == car ? std::max(latest.value_or(0), moment.tick) : latest;
    }
    return latest;
}

} // namespace

Presentation::Presentation(const World& world) : random_(Random::keyed(world.random.state())) {
    for (std::size_t player = 0; player < world.players.size(); ++player) {
        rigs_.at(player) = CameraRig(world.cars[player]);
    }
}

void Presentation::step(const World& world) {
    for (const Event& event : world.events) {
        showEvent(world, event);
    }
    for (const Car& car : world.cars) {
        if (const double turn = car.pose.facing - car.before.facing; std::abs(turn) > suddenTurn) {
            swerves_.push({{car.id, world.tick}, turn});
        }
    }
    if (world.tick % puffInterval == 0 && world.started()) {
        for (const Car& car : world.cars) {
            showTyres(world, car);
            showHarm(world, car);
        }
    }
    for (std::size_t player = 0; player < world.players.size(); ++player) {
        rigs_.at(player).follow(world, world.cars[player]);
    }
}

Mount Presentation::mount(CarId player, double lag, const ViewOptions& options) const {
    return rigs_.at(player).mount(lag, options);
}

Tick Presentation::wreckedAt(CarId car) const {
    return latestOf(blasts_.values(), car).value_or(0);
}

std::optional<Tick> Presentation::restartedAt(CarId car) const {
    return latestOf(restarts_.values(), car);
}

double Presentation::yawToCome(CarId car, double seconds) const {
    double yaw = 0;
    for (const auto& [moment, angle] : swerves_.values()) {
        if (moment.car == car) {
            // Within its own tick, only a part of the turn has happened.
            const double age = seconds - toSeconds(moment.tick);
            yaw += angle * progress(age, -tickSeconds, 0) * progress(age, swingSeconds, 0);
        }
    }
    return yaw;
}

Vec3 Presentation::scatter(double reach) {
    return {random_.spread(reach), random_.spread(reach), random_.spread(reach)};
}

void Presentation::showEvent(const World& world, const Event& event) {
    const Car* car = findCar(world, event.car);
    const bool sinking = event.kind == EventKind::Dunk || event.kind == EventKind::Sizzle;
    if (car == nullptr || car->wrecked() != (event.kind == EventKind::Explosion || sinking)) {
        return;
    }
    double shake = 0;
    if (event.kind == EventKind::Explosion) {
        blasts_.push({car->id, world.tick});
        showExplosion(world, *car, 1);
        shake = 0.45;
    } else if (sinking) {
        blasts_.push({car->id, world.tick});
        showSinking(world, *car, event.kind == EventKind::Sizzle);
        shake = 0.2;
    } else if (event.kind == EventKind::Restart) {
        restarts_.push({car->id, world.tick});
    } else if (event.kind == EventKind::Land && event.strength > 6) {
        showLanding(world, *car);
        shake = 0.01 * event.strength;
    } else if (event.kind == EventKind::Blast) {
        showExplosion(world, *car, event.strength);
        shake = 0.45 * event.strength;
    } else if (event.kind == EventKind::Touch) {
        showSparks(world, *car, {0, 0.5, 1.5}, 14);
        shake = 0.12;
    } else if (event.kind == EventKind::Slam) {
        showSlam(world, *car, signOf(event.strength), std::abs(event.strength));
        shake = 0.4 * std::abs(event.strength);
    } else if (event.kind == EventKind::Splash) {
        showSpray(world, *car, 8, 2.6);
        shake = 0.06;
    } else if (event.kind == EventKind::Scrape && std::abs(car->speed) > 5) {
        showSparks(world, *car, {event.strength * world.spec.width / 2, 0.4, rearAxle - 0.8}, 1);
    }
    if (world.isPlayer(*car)) {
        rigs_.at(car->id).shake(shake);
    }
}

void Presentation::showTyres(const World& world, const Car& car) {
    constexpr double wheelspinSpeed = 12;
    const bool spinning =
        car.controls.throttle == Controls::full && car.speed > 0.5 && car.speed < wheelspinSpeed;
    const double slide = std::max(car.skid, spinning ? 0.5 * (1 - car.speed / wheelspinSpeed) : 0);
    const Slice& slice = world.road->at(car.pose.distance);
    if (world.weather.rain > 0.2 && car.speed > 30 && !slice.tunnel &&
        world.tick % (3 * puffInterval) == 0 && isNearPlayer(world, car)) {
        showSpray(world, car, 1, 1 + world.weather.rain);
    }
    const Footing footing = footingOf(car, world);
    const bool dusty =
        footing.soft() > 0 && footing.surface != Surface::Paved && std::abs(car.speed) > 4;
    const bool oily = car.slickTicks > 0;
    if ((slide < 0.1 && !dusty && !oily) || car.wrecked() || car.pose.height > 0 ||
        !isNearPlayer(world, car)) {
        return;
    }
    const double distance = car.pose.distance + rearAxle;
    const double offset = car.pose.offset + rearAxle * car.pose.facing;
    if (!dusty) {
        const double length = std::abs(car.speedAlong()) * toSeconds(puffInterval);
        skidMarks_.push({distance - length / 2, length, offset - car.travel * length / 2,
                         car.travel, oily ? 2 : slide});
    }
    for (const double side : {-halfTrack, halfTrack}) {
        const bool onGrass =
            dusty && (!footing.kerb || std::abs(offset + side) > slice.halfWidth + layout::kerb);
        if (onGrass || slide >= 0.1) {
            const Vec3 drift{car.speedAcross() * 0.7 + side, 1.1, car.speedAlong() * 0.9 - 2};
            particles_.push({onGrass ? ParticleKind::Dust : ParticleKind::Smoke,
                             world.tick,
                             random_.between(0.35, 0.6),
                             {offset + side, 0.15, distance - 0.3},
                             drift + scatter(1.2),
                             onGrass ? 1.7 : 0.9 + slide});
        }
    }
}

void Presentation::showSpray(const World& world, const Car& car, int count, double size) {
    for (int puff = 0; puff < 2 * count; ++puff) {
        const double side = puff % 2 == 0 ? -halfTrack : halfTrack;
        const Vec3 velocity =
            Vec3{side * size, size / 2, car.speedAlong() * 0.92} + scatter(size / 2);
        particles_.push({ParticleKind::Spray,
                         world.tick,
                         0.35,
                         {car.pose.offset + side, 0.2, car.pose.distance + rearAxle},
                         velocity,
                         size});
    }
}

void Presentation::showSinking(const World& world, const Car& car, bool lava) {
    const Vec3 middle{car.pose.offset, 0.2, car.pose.distance + 1};
    for (int puff = 0; puff < 26; ++puff) {
        const Vec3 velocity = Vec3{0, random_.between(2, 9), car.speed + 1} +
                              Vec3{random_.spread(6), 0, random_.spread(3)};
        const ParticleKind hot = puff % 2 == 0 ? ParticleKind::Fire : ParticleKind::Smoke;
        particles_.push({lava ? hot : ParticleKind::Plume, world.tick + puff,
                         random_.between(0.7, 1.1), middle + scatter(0.7),
                         velocity * (lava ? 0.6 : 1), random_.between(1.2, 2.4)});
    }
}

void Presentation::showLanding(const World& world, const Car& car) {
    for (const double side : {-halfTrack, halfTrack}) {
        particles_.push({ParticleKind::Smoke,
                         world.tick,
                         0.45,
                         {car.pose.offset + side, car.pose.height + 0.1, car.pose.distance},
                         {5 * side, 0.6, car.speedAlong() * 0.95},
                         2.2});
    }
}

void Presentation::showSlam(const World& world, const Car& car, double side, double hardness) {
    // It starts behind the tail, where the car does not hide it.
    const Vec3 place{car.pose.offset + side * world.spec.width / 2, car.pose.height + 0.5,
                     car.pose.distance + rearAxle - 1.2};
    for (int puff = 0; puff < 5 * hardness; ++puff) {
        particles_.push({ParticleKind::Smoke, world.tick, 0.55, place,
                         Vec3{-side * 2, 3, car.speedAlong() + 2} + scatter(2.5),
                         0.8 + 1.4 * hardness});
    }
    for (int spark = 0; spark < 8 + 40 * hardness; ++spark) {
        particles_.push({ParticleKind::Spark, world.tick, random_.between(0.3, 0.7), place,
                         Vec3{-side * 3, 5, car.speedAlong() + 2} +
                             Vec3{random_.spread(9), random_.spread(6), random_.spread(2)},
                         0.07});
    }
}

void Presentation::showHarm(const World& world, const Car& car) {
    const Tick interval = car.hulk() ? 4 * puffInterval : 2 * puffInterval;
    if (car.harm == Harm::None || world.tick % interval != 0 || !isNearPlayer(world, car)) {
        return;
    }
    const bool fire = car.harm >= Harm::Burning && world.tick / interval % 2 == 0;
    const Vec3 drift{car.speedAcross(), car.hulk() ? 2.5 : 1, car.speedAlong() * 0.93};
    particles_.push({fire ? ParticleKind::Fire : ParticleKind::Soot,
                     world.tick,
                     car.hulk() ? 1.2 : 0.4,
                     {car.pose.offset, car.pose.height + 0.8, car.pose.distance - 1.4},
                     drift + scatter(0.6),
                     car.hulk() ? 2.2 : 1.2});
}

void Presentation::showExplosion(const World& world, const Car& car, double size) {
    const Vec3 middle{car.pose.offset, car.pose.height + 0.7, car.pose.distance + 1};
    for (int puff = 0; puff < 36; puff += size < 1 ? 4 : 1) {
        // Fire first, then soot, each puff starting where the wreck will have slid to.
        const bool fire = puff < 20;
        const double delay = fire ? puff * 0.022 : 0.2 + (puff - 20) * 0.05;
        const double speed = std::max(0.0, car.speed - (car.wrecked() ? 26 : 0) * delay);
        const Vec3 start = middle + Vec3{0, 0, (car.speed + speed) / 2 * delay} + scatter(0.9);
        const Vec3 velocity = Vec3{0, fire ? 2.2 : 2.8, speed + 2} + scatter(fire ? 4.5 : 2);
        particles_.push({fire ? ParticleKind::Fire : ParticleKind::Soot,
                         world.tick + toTicks(delay), fire ? 0.62 : 1.1, start, velocity,
                         random_.between(2, 3.4) * std::sqrt(size)});
    }
    showSparks(world, car, {0, 0.6, 1}, 30);
}

void Presentation::showSparks(const World& world, const Car& car, Vec3 from, int count) {
    for (int spark = 0; spark < count; ++spark) {
        const Vec3 velocity = Vec3{0, 2.5, car.speedAlong() - 3} + scatter(6);
        particles_.push({ParticleKind::Spark, world.tick, random_.between(0.2, 0.5),
                         Vec3{car.pose.offset, car.pose.height, car.pose.distance} + from, velocity,
                         0.05});
    }
}

} // namespace scanline
