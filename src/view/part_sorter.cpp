#include "scanline/view/part_sorter.hpp"

#include "scanline/view/car_model.hpp"

#include <algorithm>
#include <bit>
#include <ranges>
#include <tuple>

namespace scanline {
namespace {

constexpr std::uint64_t bitOf(std::size_t part) {
    return std::uint64_t{1} << part;
}

} // namespace

PartSorter::PartSorter(std::span<const Part> parts) : count_(parts.size()) {
    for (std::size_t part = 0; part < count_; ++part) {
        for (std::size_t other = 0; other < count_; ++other) {
            if (other != part) {
                separate(parts, part, other);
            }
        }
    }
}

void PartSorter::separate(std::span<const Part> parts, std::size_t part, std::size_t other) {
    constexpr double touching = -1e-6;
    double widest = -1e9;
    Plane halfway{};
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const double own = parts[part].centre.*axis;
        const double theirs = parts[other].centre.*axis;
        const double way = std::pair(own, part) > std::pair(theirs, other) ? 1 : -1;
        const double face = own * way - parts[part].reach.*axis;
        const double gap = face - (theirs * way + parts[other].reach.*axis);
        if (gap > touching) {
            add({axis, way, face, part, bitOf(other)});
        }
        if (gap > widest) {
            widest = gap;
            halfway = {axis, way, face - gap / 2, part, bitOf(other)};
        }
    }
    // Parts that overlap are divided where they do so least.
    if (widest <= touching) {
        add(halfway);
    }
}

void PartSorter::add(const Plane& plane) {
    const auto identity = [](const Plane& which) {
        return std::tuple(which.part, which.axis, which.way, which.place);
    };
    const auto known = std::ranges::find(planes_, identity(plane), identity);
    if (known == planes_.end()) {
        planes_.push_back(plane);
    } else {
        known->beyond |= plane.beyond;
    }
}

PartOrder PartSorter::sort(Vec3 eye) const {
    std::array<PartSet, mostParts> clearOf{};
    for (const Plane& plane : planes_) {
        clearOf[plane.part] |= eye.*plane.axis * plane.way > plane.place ? 0 : plane.beyond;
    }
    PartSet taken = count_ < mostParts ? ~(bitOf(count_) - 1) : 0;
    const auto leftBehind = [&](std::size_t part) {
        return ~(clearOf[part] | taken | bitOf(part));
    };
    PartOrder order{};
    std::size_t place = 0;
    const auto take = [&](std::size_t part) {
        order[place++] = static_cast<std::uint8_t>(part);
        taken |= bitOf(part);
    };
    while (place < count_) {
        const std::size_t before = place;
        for (PartSet rest = ~taken; rest != 0; rest &= rest - 1) {
            if (const auto part = static_cast<std::size_t>(std::countr_zero(rest));
                leftBehind(part) == 0) {
                take(part);
            }
        }
        // Should parts hide each other in a ring, take the one that is least wrong.
        if (place == before) {
            take(std::ranges::min(std::views::iota(0UZ, count_), {}, [&](std::size_t part) {
                return std::pair(taken & bitOf(part), std::popcount(leftBehind(part)));
            }));
        }
    }
    return order;
}

} // namespace scanline
