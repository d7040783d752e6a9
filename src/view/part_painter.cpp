#include "part_painter.hpp"

#include <bit>

namespace scanline {
namespace {

constexpr Vec3 sunward{-0.5, 0.79, -0.36};
constexpr Colour sunlight{0.56F, 0.52F, 0.44F};
constexpr Colour skylight{0.56F, 0.59F, 0.68F};
constexpr double leastPixels = 1.6; // a part that reaches no further than this is left out
constexpr double finePixels = 7;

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

/// Positive if `first` must be painted before `second`, negative if after, and zero if neither
/// can hide the other. A plane between them decides: the one on the eye's side is in front.
int precedence(const Part& first, const Part& second, Vec3 eye) {
    int verdict = 0;
    double widest = -1e9;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const double way = signOf(second.centre.*axis - first.centre.*axis);
        const double firstFace = first.centre.*axis * way + first.reach.*axis;
        const double secondFace = second.centre.*axis * way - second.reach.*axis;
        const double gap = secondFace - firstFace;
        const double seenFrom = eye.*axis * way;
        const int says = seenFrom > (firstFace + secondFace) / 2 ? 1 : -1;
        constexpr double touching = -1e-6;
        const bool between = seenFrom > firstFace && seenFrom < secondFace;
        if (gap > touching && (between || (widest > touching && says != verdict))) {
            return 0;
        }
        if (gap > widest) {
            widest = gap;
            verdict = says;
        }
    }
    return verdict;
}

} // namespace

void PartPainter::paint(const Part& part, const Placement& placement) const {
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
    for (const Face& face : mesh.faces) {
        if (dot(face.normal, eye - mesh.vertices[face.corners.front()]) <= 0) {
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

PartOrder orderParts(std::span<const Part> parts, Vec3 eye) {
    using PartSet = std::uint64_t;
    const auto only = [](std::size_t part) {
        return PartSet{1} << part;
    };
    std::array<PartSet, CarModel::mostParts> behind{};
    PartSet waiting = 0;
    for (std::size_t first = 0; first < parts.size(); ++first) {
        waiting |= only(first);
        for (std::size_t second = 0; second < first; ++second) {
            const int order = precedence(parts[first], parts[second], eye);
            behind[second] |= order > 0 ? only(first) : 0;
            behind[first] |= order < 0 ? only(second) : 0;
        }
    }
    // Take a part with nothing left behind it. Should parts hide each other in a ring, take the
    // one that is least wrong.
    PartOrder order{};
    for (std::size_t place = 0; place < parts.size(); ++place) {
        std::size_t best = 0;
        int fewest = CarModel::mostParts;
        for (PartSet rest = waiting; rest != 0 && fewest > 0; rest &= rest - 1) {
            const auto part = static_cast<std::size_t>(std::countr_zero(rest));
            if (const int count = std::popcount(behind[part] & waiting); count < fewest) {
                fewest = count;
                best = part;
            }
        }
        order[place] = static_cast<std::uint8_t>(best);
        waiting &= ~only(best);
    }
    return order;
}

} // namespace scanline
