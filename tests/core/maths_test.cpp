#include "scanline/core/maths.hpp"
#include "scanline/core/random.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace scanline::test {
namespace {

TEST_CASE("the generator gives SplitMix64's published numbers") {
    Random random(1234567);
    CHECK(random.next() == 6457827717110365317U);
    CHECK(random.next() == 3203168211198807973U);
    CHECK(random.next() == 9817491932198370423U);
}

TEST_CASE("sine and cosine stay close to the true ones over a quarter turn") {
    for (int degrees = -90; degrees <= 90; degrees += 5) {
        const double angle = degrees * radiansPerDegree;
        CHECK(std::abs(sine(angle) - std::sin(angle)) < 0.0002);
        CHECK(std::abs(cosine(angle) - std::cos(angle)) < 0.001);
    }
}

TEST_CASE("wrapping and flooring work below zero") {
    CHECK(wrap(-30, 100) == 70);
    CHECK(wrap(250, 100) == 50);
    CHECK(floorToInteger(-0.5) == -1);
    CHECK(floorToInteger(-2) == -2);
}

TEST_CASE("a hash depends on order, and not on the sign of zero") {
    CHECK(Hasher().add(1, 2).value() != Hasher().add(2, 1).value());
    CHECK(Hasher().add(0.0).value() == Hasher().add(-0.0).value());
}

} // namespace
} // namespace scanline::test
