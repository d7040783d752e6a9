#include "scanline/view/car_model.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

/// Cubes two metres across, from back to front.
std::vector<int> sortCubes(const std::vector<Vec3>& centres, Vec3 eye) {
    std::vector<Part> parts;
    parts.reserve(centres.size());
    for (const Vec3& centre : centres) {
        parts.push_back({PartKind::Body, centre, {1, 1, 1}, {}, {}});
    }
    const PartOrder order = PartSorter(parts).sort(eye);
    return {order.begin(), order.begin() + std::ssize(parts)};
}

TEST_CASE("parts in a row are painted from the far end, whichever that is") {
    const std::vector<Vec3> row{{0, 0, 2}, {0, 0, -3}, {0, 0, 0}};
    CHECK(sortCubes(row, {0, 3, -20}) == std::vector{0, 2, 1});
    CHECK(sortCubes(row, {0, 3, 20}) == std::vector{1, 2, 0});
}

TEST_CASE("of two parts side by side, the one on the eye's side is in front") {
    const std::vector<Vec3> pair{{2, 0, 0}, {-2, 0, -1}};
    CHECK(sortCubes(pair, {4, 0, -50}) == std::vector{1, 0});
    CHECK(sortCubes(pair, {-4, 0, -50}) == std::vector{0, 1});
}

TEST_CASE("a part that is sunk into another and stands out above it is in front from above") {
    const std::vector<Vec3> stack{{0, 1.5, 0.2}, {0, 0, 0}};
    CHECK(sortCubes(stack, {0, 3, -20}) == std::vector{1, 0});
    CHECK(sortCubes(stack, {0, 0, -20}) == std::vector{0, 1});
}

TEST_CASE("as many parts as a car may have are each painted once, even all in one place") {
    const std::vector<int> order = sortCubes(std::vector<Vec3>(mostParts), {1, 2, -9});
    for (int part = 0; part < 64; ++part) {
        CHECK(std::ranges::count(order, part) == 1);
    }
}

} // namespace
} // namespace scanline::test
