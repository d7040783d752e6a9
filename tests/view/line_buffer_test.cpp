#include "scanline/view/line_buffer.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace scanline::test {
namespace {

using doctest::Approx;

struct View {
    View(const std::vector<Segment>& segments, double distance, Size size = {1280, 720})
        : road(segments), camera(road, {.distance = distance}, boxOf(size)) {
        buffer.fill(road, camera);
    }

    Profile road;
    Camera camera;
    LineBuffer buffer;
};

TEST_CASE("on a flat road a row's depth is the camera's height times focal over its drop") {
    const View view({{.length = 3000}}, 123.4);
    int row = 720;
    for (const Line& line : view.buffer.lines()) {
        const double z = 2.6 * view.camera.focal / (line.row + 0.5 - view.camera.horizon);
        CHECK(line.row == --row);
        CHECK(line.z == Approx(z).epsilon(1e-9));
        CHECK(line.x == 640);
        CHECK(line.halfWidth == Approx(6.6 * view.camera.focal / z));
    }
    CHECK(row - view.camera.horizon < 4);
}

TEST_CASE("in a steady bend the centre is a parabola: x is half of DDX times z squared") {
    const View view({{.length = 3000, .turn = 360}}, 777.7);
    const double curvature = 2 * std::numbers::pi / 3000;
    REQUIRE(view.buffer.lines().size() > 300);
    for (const Line& line : view.buffer.lines()) {
        CHECK(line.ddx / curvature == Approx(1));
        CHECK(line.dx / line.z / curvature == Approx(1));
        CHECK(line.x == Approx(640 + curvature * line.z / 2 * view.camera.focal));
    }
}

TEST_CASE("over a round crest the last line is where the line of sight is a tangent") {
    // The grade falls by the same amount in each metre, which makes a parabola.
    constexpr double ddy = -0.0004;
    std::vector<Segment> segments;
    segments.reserve(500);
    for (int piece = 0; piece < 500; ++piece) {
        segments.push_back({.length = 2, .rise = 2 * ddy * (2 * piece + 1 - 500)});
    }
    segments.push_back({.length = 2000, .rise = -400});
    const View view(segments, 300);
    const double grade = ddy * (300 - 500);
    for (const Line& line : view.buffer.lines()) {
        const double y = -2.6 + grade * line.z + ddy * line.z * line.z / 2;
        CHECK(line.row + 0.5 == Approx(view.camera.horizon - y * view.camera.focal / line.z));
        CHECK(line.dy == Approx(grade + ddy * line.z));
        CHECK(line.ddy / ddy == Approx(1).epsilon(1e-4));
    }
    const double tangent = std::sqrt(2 * 2.6 / -ddy);
    const double skyline = view.camera.horizon - (grade + ddy * tangent) * view.camera.focal;
    CHECK(view.buffer.lines().back().z < tangent);
    CHECK(std::abs(view.buffer.lines().back().row - skyline) <= 0.5);
}

TEST_CASE("the lap's seam looks like any other joint, on any lap") {
    const Segment bend{.length = 1000, .turn = 70, .rise = 30};
    const Segment level{.length = 1000};
    const View middle({level, bend}, 950);
    const View seam({bend, level}, 7 * 2000 - 50);
    REQUIRE(seam.buffer.lines().size() == middle.buffer.lines().size());
    for (std::size_t index = 0; index < seam.buffer.lines().size(); ++index) {
        CHECK(seam.buffer.lines()[index].z == Approx(middle.buffer.lines()[index].z));
        CHECK(seam.buffer.lines()[index].x == Approx(middle.buffer.lines()[index].x));
    }
    CHECK(seam.buffer.lines().front().segment == 1);
    CHECK(seam.buffer.lines().back().segment == 0);
}

TEST_CASE("a wider window shows more, and stretches nothing") {
    const View usual({{.length = 3000}}, 0);
    const View wide({{.length = 3000}}, 0, {2560, 720});
    CHECK(wide.camera.focal == usual.camera.focal);
    CHECK(wide.buffer.lines()[100].halfWidth == usual.buffer.lines()[100].halfWidth);
}

} // namespace
} // namespace scanline::test
