// Vectors and rotations, for the cars.
#pragma once

#include "scanline/view/camera.hpp"

#include <cmath>

namespace scanline {

constexpr Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

constexpr Vec3 operator-(Vec3 a, Vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

constexpr Vec3 operator*(Vec3 a, double factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}

constexpr double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline Vec3 normalised(Vec3 a) {
    return a * (1 / std::max(std::sqrt(dot(a, a)), 1e-12));
}

/// Where a thing's own three axes point.
struct Rotation {
    Vec3 right{1, 0, 0};
    Vec3 up{0, 1, 0};
    Vec3 forward{0, 0, 1};

    [[nodiscard]] constexpr Vec3 apply(Vec3 local) const {
        return right * local.x + up * local.y + forward * local.z;
    }

    [[nodiscard]] constexpr Vec3 undo(Vec3 outer) const {
        return {dot(right, outer), dot(up, outer), dot(forward, outer)};
    }

    /// Turns it about its own axes.
    [[nodiscard]] Rotation yawedRight(double angle) const {
        const double c = std::cos(angle);
        const double s = std::sin(angle);
        return {right * c - forward * s, up, forward * c + right * s};
    }

    [[nodiscard]] Rotation pitchedUp(double angle) const {
        const double c = std::cos(angle);
        const double s = std::sin(angle);
        return {right, up * c - forward * s, forward * c + up * s};
    }

    [[nodiscard]] Rotation rolledRight(double angle) const {
        const double c = std::cos(angle);
        const double s = std::sin(angle);
        return {right * c - up * s, up * c + right * s, forward};
    }
};

} // namespace scanline
