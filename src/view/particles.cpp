#include "scene.hpp"
#include "vec3.hpp"

namespace scanline {
namespace {

Vec3 placeAt(const Particle& particle, double age) {
    const bool falls = particle.kind == ParticleKind::Spark || particle.kind == ParticleKind::Plume;
    const double slowing = std::min(std::abs(particle.velocity.z) / particle.life, 24.0);
    Vec3 place = particle.start + particle.velocity * age;
    place.y = std::max(0.0, place.y - (falls ? debrisGravity / 2 * square(age) : 0));
    place.z -= signOf(particle.velocity.z) * slowing * square(age) / 2;
    return place;
}

void drawSpark(const Scene& scene, const Particle& spark, Point head, double scale,
               ShapeList& shapes) {
    constexpr double trail = 0.03; // seconds
    const double half = std::max(0.3, spark.size * scale / 2);
    const double age = scene.secondsSince(spark.born);
    const Point tail{head.x - spark.velocity.x * trail * scale,
                     head.y + (spark.velocity.y - debrisGravity * age) * trail * scale};
    const Colour colour = mix(rgb(0xfff6c0), rgb(0xff7a1a), age / spark.life);
    addPolygon(shapes, {{head.x - half, head.y}, {head.x + half, head.y}, tail}, colour);
    shapes.addDisc(head, half, colour);
}

Colour colourOf(const Scene& scene, ParticleKind kind, double spent) {
    switch (kind) {
    case ParticleKind::Dust:
        return scene.palette.dust.faded(0.6 * (1 - spent));
    case ParticleKind::Spray:
        return rgb(0xe4f0f4).faded(0.26 * (1 - spent));
    case ParticleKind::Plume:
        return mix(scene.palette.foam, scene.palette.shallows, 0.5 * spent)
            .faded(progress(spent, 1, 0.5));
    case ParticleKind::Fire:
        return mix(white, rgb(0x9a4a30), progress(spent, 0.5, 1)).faded(progress(spent, 1, 0.7));
    case ParticleKind::Soot:
        return rgb(0x45424a).faded(0.8 * (1 - spent) * progress(spent, 0, 0.15));
    default:
        return white.faded(0.55 * (1 - spent));
    }
}

} // namespace

void drawParticles(const Scene& scene) {
    const EffectSprites& effects = scene.looks.effects;
    for (const Particle& particle : scene.presentation.particles()) {
        const double age = scene.secondsSince(particle.born);
        const bool fire = particle.kind == ParticleKind::Fire;
        // The mirror would be blinded by what the player's own tyres throw up.
        const bool shown = !scene.backwards || fire || particle.kind == ParticleKind::Soot;
        if (age < 0 || age >= particle.life || !shown) {
            continue;
        }
        const Vec3 place = placeAt(particle, age);
        const double z = scene.depthOfReal(place.z);
        // Smoke thins out before it reaches the lens, and never hides the road ahead.
        const double presence = progress(z, 2.6, 4.6);
        if (presence == 0 || z > sight) {
            continue;
        }
        const Station station = scene.frame.road.at(z);
        const double scale = scene.camera().focal / z;
        ShapeList& shapes = scene.pad.open(DrawKind::Particle, z, station.window);
        if (particle.kind == ParticleKind::Spark) {
            drawSpark(scene, particle, scene.project(station, place.x, place.y), scale, shapes);
            continue;
        }
        const double spent = age / particle.life;
        const double size = particle.size * mix(0.25, 1.0, std::sqrt(spent));
        const Sprite& sprite =
            *(fire ? effects.fire : effects.smoke).at(particle.start.x > place.x ? 0 : 1);
        Tint tint = fire ? scene.hazeAt(station.airDepth) : scene.tintAt(station);
        tint.light = tint.light.lit(colourOf(scene, particle.kind, spent)).faded(presence);
        // It rests on the ground rather than sink in, where nearer lines would cut it off.
        const double top = std::max(place.y, size * 0.42) + size / 2;
        shapes.addSprite(sprite, scene.project(station, place.x - size / 2, top),
                         size * scale / sprite.size().width, tint);
    }
}

} // namespace scanline
