#include "scanline/view/car_model.hpp"

#include "vec3.hpp"

#include <numeric>
#include <utility>

namespace scanline {
namespace {

/// The index of the first vertex of a ring of them.
using RingStart = std::size_t;

/// Meshes are convex about their origin, which tells each face which way is out.
void addFace(Mesh& mesh, const std::vector<std::size_t>& corners, Material material) {
    Face face{.corners = {}, .normal = {}, .material = material};
    Vec3 from = mesh.vertices[corners.back()];
    for (const std::size_t corner : corners) {
        face.corners.push_back(static_cast<std::uint8_t>(corner));
        face.normal = face.normal + cross(from, mesh.vertices[corner]);
        from = mesh.vertices[corner];
    }
    face.area = std::sqrt(dot(face.normal, face.normal)) / 2;
    face.normal = normalised(face.normal) * signOf(dot(face.normal, from));
    mesh.faces.push_back(face);
}

void addCap(Mesh& mesh, RingStart ring, std::size_t sides, Material material) {
    std::vector<std::size_t> corners(sides);
    std::ranges::iota(corners, ring);
    addFace(mesh, corners, material);
}

template <typename MaterialOf>
void joinRings(Mesh& mesh, RingStart first, RingStart second, std::size_t sides,
               MaterialOf materialOf) {
    for (std::size_t side = 0; side < sides; ++side) {
        const std::size_t next = (side + 1) % sides;
        addFace(mesh, {first + side, first + next, second + next, second + side}, materialOf(side));
    }
}

/// `vertexAt` is given a point of the unit circle.
template <typename VertexAt>
RingStart addRing(Mesh& mesh, std::size_t sides, VertexAt vertexAt) {
    const RingStart start = mesh.vertices.size();
    for (std::size_t side = 0; side < sides; ++side) {
        const double angle =
            2 * std::numbers::pi * static_cast<double>(side) / static_cast<double>(sides);
        mesh.vertices.push_back(vertexAt(std::cos(angle), std::sin(angle)));
    }
    return start;
}

/// Starts with the top face's two corners, and goes round by the right.
RingStart addSection(Mesh& mesh, const Section& section, double bevel, Vec3 centre) {
    const RingStart start = mesh.vertices.size();
    const auto add = [&](double across, double y) {
        mesh.vertices.push_back(Vec3{section.x + across * section.halfWidth, y, section.z} -
                                centre);
    };
    const double shoulder = mix(section.top, section.bottom, bevel * 0.6);
    add(bevel - 1, section.top);
    add(1 - bevel, section.top);
    if (bevel > 0) {
        add(1, shoulder);
    }
    add(1, section.bottom);
    add(-1, section.bottom);
    if (bevel > 0) {
        add(-1, shoulder);
    }
    return start;
}

Mesh wheelMesh(double radius, double width, bool fine) {
    const std::size_t sides = fine ? 18 : 8;
    Mesh mesh;
    const auto ring = [&](double across, double share) {
        return addRing(mesh, sides, [&](double y, double z) {
            return Vec3{across * width / 2, y * radius * share, z * radius * share};
        });
    };
    const auto tread = [fine](std::size_t side) {
        return fine && side % 6 < 2 ? Material::Tread : Material::Tyre;
    };
    const double treadWidth = fine ? 0.76 : 1;
    const std::array treads{ring(-treadWidth, 1), ring(treadWidth, 1)};
    joinRings(mesh, treads[0], treads[1], sides, tread);
    for (const double across : {-1.0, 1.0}) {
        RingStart wall = treads[across < 0 ? 0 : 1];
        if (fine) {
            const RingStart shoulder = std::exchange(wall, ring(across, 0.87));
            joinRings(mesh, shoulder, wall, sides, [](std::size_t) { return Material::Tyre; });
        }
        addCap(mesh, wall, sides, Material::Tyre);
        const RingStart rim = ring(across, 0.6);
        addCap(mesh, rim, sides, Material::Rim);
        if (fine) {
            const RingStart hub = ring(across, 0.22);
            for (std::size_t spoke = 0; spoke < sides; spoke += 6) {
                addFace(mesh,
                        {hub + spoke, hub + spoke + 3, rim + spoke + 3, rim + spoke + 2,
                         rim + spoke + 1, rim + spoke},
                        Material::Carbon);
            }
        }
    }
    return mesh;
}

Mesh helmetMesh(double radius, std::size_t sides, int rings) {
    Mesh mesh;
    RingStart below = 0;
    for (int level = 0; level < rings; ++level) {
        const double latitude = mix(-0.6, 1.25, level / (rings - 1.0));
        const RingStart ring = addRing(mesh, sides, [&](double x, double z) {
            return Vec3{x * std::cos(latitude), std::sin(latitude), z * std::cos(latitude)} *
                   radius;
        });
        if (level > 0) {
            joinRings(mesh, below, ring, sides, [level](std::size_t) {
                return level == 2 ? Material::Body : Material::Helmet;
            });
        }
        below = ring;
    }
    addCap(mesh, below, sides, Material::Helmet);
    return mesh;
}

} // namespace

void addBodywork(CarModel& model, const Bodywork& bodywork) {
    const std::size_t sides = bodywork.bevel > 0 ? 6 : 4;
    for (std::size_t index = 0; index + 1 < bodywork.sections.size(); ++index) {
        const Section& back = bodywork.sections[index];
        const Section& front = bodywork.sections[index + 1];
        const Vec3 low{std::min(back.x - back.halfWidth, front.x - front.halfWidth),
                       std::min(back.bottom, front.bottom), back.z};
        const Vec3 high{std::max(back.x + back.halfWidth, front.x + front.halfWidth),
                        std::max(back.top, front.top), front.z};
        const Vec3 centre = (low + high) * 0.5;
        Mesh mesh;
        const RingStart backRing = addSection(mesh, back, bodywork.bevel, centre);
        const RingStart frontRing = addSection(mesh, front, bodywork.bevel, centre);
        addCap(mesh, backRing, sides, bodywork.sides);
        addCap(mesh, frontRing, sides, bodywork.sides);
        joinRings(mesh, backRing, frontRing, sides,
                  [&](std::size_t side) { return side == 0 ? bodywork.top : bodywork.sides; });
        model.parts.push_back({PartKind::Body, centre, high - centre, mesh, mesh});
    }
}

void addWheel(CarModel& model, Vec3 centre, double radius, double width) {
    model.parts.push_back({centre.z > 0 ? PartKind::FrontWheel : PartKind::RearWheel,
                           centre,
                           {width / 2, radius, radius},
                           wheelMesh(radius, width, true),
                           wheelMesh(radius, width, false)});
}

void addHelmet(CarModel& model, Vec3 centre, double radius) {
    model.parts.push_back({PartKind::Body,
                           centre,
                           {radius, radius * 0.6, radius},
                           helmetMesh(radius, 12, 6),
                           helmetMesh(radius, 6, 2)});
}

} // namespace scanline
