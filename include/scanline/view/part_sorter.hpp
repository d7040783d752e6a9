// Finds the order in which the parts of a car hide each other.
#pragma once

#include "scanline/view/camera.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace scanline {

struct Part;

constexpr std::size_t mostParts = 64;

/// Indices of a car's parts. As many as it has go from back to front.
using PartOrder = std::array<std::uint8_t, mostParts>;

/// One part can hide another only if the eye is on its side of every plane between the two. Those
/// planes are found once, so that sorting is a few comparisons a part.
class PartSorter {
public:
    PartSorter() = default;
    explicit PartSorter(std::span<const Part> parts);

    /// `eye` is in the car's own axes.
    [[nodiscard]] PartOrder sort(Vec3 eye) const;

private:
    /// A bit for each part.
    using PartSet = std::uint64_t;

    /// The eye is on the part's side of it when `eye.*axis * way > place`.
    struct Plane {
        double Vec3::* axis;
        double way;
        double place;
        std::size_t part;
        PartSet beyond;
    };

    void separate(std::span<const Part> parts, std::size_t part, std::size_t other);
    void add(const Plane& plane);

    std::size_t count_ = 0;
    std::vector<Plane> planes_;
};

} // namespace scanline
