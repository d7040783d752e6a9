#include "part_painter.hpp"

#include "scanline/core/hot.hpp"

namespace scanline {
namespace {

constexpr Vec3 sunward{-0.5, 0.79, -0.36};
constexpr Colour sunlight{0.56F, 0.52F, 0.44F};
constexpr Colour skylight{0.56F, 0.59F, 0.68F};
constexpr double leastPixels = 1.6; // a part that reaches no further than this is left out
constexpr double finePixels = 7;

// Polygons are grown to hide seams, so a sliver would show as more than it is, and is left out.
constexpr double sliverPixels = 0.4;
constexpr double sliverSquareMetres = 0.06; // larger faces stay, or far cars would vanish

struct Finish {
    Colour colour;
    double gloss = 0;
};

Finish finishOf(Material material, const Livery& livery) {
    switch (material) {
    case Material::Body:
        return {livery.body, 0.4};
    case Material::Accent:
        return {livery.accent, 0.3};
    case Material::Helmet:
        return {livery.helmet, 0.5};
    case Material::Carbon:
        return {rgb(0x24262e), 0.08};
    case Material::Metal:
        return {rgb(0x9aa1ae), 0.4};
    case Material::Tyre:
        return {rgb(0x2a2b33), 0.14};
    case Material::Tread:
        return {rgb(0x3d3f4a), 0.18};
    case Material::Rim:
        return {rgb(0xe8c25a), 0.3};
    case Material::Lamp:
        break;
    }
    return {rgb(0x8a1420), 0};
}

Colour shade(const Finish& finish, Vec3 normal, Vec3 halfway) {
    const auto sun = static_cast<float>(std::max(0.0, dot(normal, sunward)));
    const Colour sky = skylight.scaled(0.92 + 0.14 * normal.y);
    const Colour light{sky.red + sunlight.red * sun, sky.green + sunlight.green * sun,
                       sky.blue + sunlight.blue * sun};
    const double glint = square(square(square(square(std::max(0.0, dot(normal, halfway))))));
    return mix(finish.colour.lit(light), white, glint * finish.gloss);
}

} // namespace

SCANLINE_HOT void PartPainter::paint(const Part& part, const Placement& placement) const {
    const double reach = std::max({part.reach.x, part.reach.y, part.reach.z});
    if (placement.centre.z - 1.8 * reach < nearPlane) {
        return;
    }
    const double pixels = reach * camera.focal / placement.centre.z;
    if (pixels < leastPixels && reach < 0.3) {
        return;
    }
    const Mesh& mesh = pixels > finePixels ? part.fine : part.coarse;
    const Vec3 eye = placement.rotation.undo(placement.centre) * -1;
    const Vec3 halfway = normalised(sunward - normalised(placement.centre));
    std::array<Point, Mesh::mostVertices> projected;
    std::ranges::transform(mesh.vertices, projected.begin(), [&](Vec3 vertex) {
        return camera.project(placement.centre + placement.rotation.apply(vertex));
    });
    std::array<Point, Polygon::mostCorners> corners;
    const double depth = placement.centre.z;
    const double leastShown =
        depth * std::min(sliverPixels * square(depth / camera.focal), sliverSquareMetres);
    for (const Face& face : mesh.faces) {
        if (dot(face.normal, eye - mesh.vertices[face.corners.front()]) * face.area <= leastShown) {
            continue;
        }
        std::ranges::transform(face.corners, corners.begin(),
                               [&](std::uint8_t corner) { return projected[corner]; });
        const Colour colour =
            face.material == Material::Lamp && braking
                ? tinted(rgb(0xff5040), {white.faded(tint.light.alpha), tint.veil})
                : tinted(shade(finishOf(face.material, livery),
                               placement.rotation.apply(face.normal), halfway),
                         tint);
        shapes.addPolygon(std::span(corners).first(face.corners.size()), colour);
    }
}

} // namespace scanline
