// A car's shape: convex parts, flat-shaded. Its axes are x right, y up and z forward, in metres
// from the ground under its middle.
#pragma once

#include "scanline/raster/colour.hpp"
#include "scanline/view/part_sorter.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace scanline {

/// The first three come from the livery.
enum class Material : std::uint8_t { Body, Accent, Helmet, Carbon, Metal, Tyre, Tread, Rim, Lamp };

struct Livery {
    Colour body, accent, helmet;
};

struct Face {
    std::vector<std::uint8_t> corners;
    Vec3 normal;
    double area = 0;
    Material material{};
};

/// Faces that come later are painted over earlier ones.
struct Mesh {
    static constexpr std::size_t mostVertices = 192;

    std::vector<Vec3> vertices; ///< from the part's centre
    std::vector<Face> faces;
};

enum class PartKind : std::uint8_t { Body, RearWheel, FrontWheel };

struct Part {
    PartKind kind{};
    Vec3 centre;
    Vec3 reach; ///< half its size along each axis
    Mesh fine;
    Mesh coarse; ///< for when it is only a few pixels across
};

/// A cut across a piece of bodywork.
struct Section {
    double z = 0;
    double x = 0;
    double bottom = 0;
    double top = 0;
    double halfWidth = 0;
};

struct Bodywork {
    std::vector<Section> sections; ///< from back to front
    double bevel = 0;              ///< share of the top corners that is cut off
    Material sides{};
    Material top{};
};

struct CarModel {
    std::vector<Part> parts;
    PartSorter sorter; ///< of those parts
    std::vector<Vec3> exhausts;
    Vec3 tailLight;
};

void addBodywork(CarModel& model, const Bodywork& bodywork);
void addWheel(CarModel& model, Vec3 centre, double radius, double width);
void addHelmet(CarModel& model, Vec3 centre, double radius);

} // namespace scanline
