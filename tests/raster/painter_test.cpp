#include "scanline/raster/painter.hpp"
#include "scanline/raster/text.hpp"
#include "support/courses.hpp"
#include "support/pictures.hpp"

#include <doctest/doctest.h>
#include <hwy/targets.h>

namespace scanline::test {
namespace {

struct Easel {
    Easel() { shapes.setClip({0, 0, 64, 64}); }

    [[nodiscard]] Canvas painted() const {
        Canvas canvas({64, 64});
        const ShapeRun all{0, static_cast<std::uint32_t>(shapes.shapes().size())};
        Painter().paint(shapes, {&all, 1}, canvas);
        return canvas;
    }
    [[nodiscard]] int redAt(int x, int y) const {
        return static_cast<int>(painted().at(x, y) & 0xffU);
    }

    ShapeList shapes;
};

TEST_CASE_FIXTURE(Easel, "a span's ends are blended by how much of the pixel they cover") {
    shapes.addSpan(5, {10.25}, {50.5}, white);
    CHECK(redAt(9, 5) == 0);
    CHECK(redAt(10, 5) == 191);
    CHECK(redAt(30, 5) == 255);
    CHECK(redAt(50, 5) == 127);
    CHECK(redAt(51, 5) == 0);
    CHECK(redAt(30, 6) == 0);
}

TEST_CASE_FIXTURE(Easel, "a triangle covers its area, and a hair more") {
    shapes.addPolygon(std::array<Point, 3>{{{2, 2}, {62, 2}, {2, 62}}}, white);
    const double area = brightness(painted(), {0, 0, 64, 64}) / 255 * 64 * 64;
    CHECK(area > 1800);
    CHECK(area < 1800 + 205 * 0.5);
}

TEST_CASE_FIXTURE(Easel, "a scaled sprite is blended by its alpha and stays within the clip") {
    Canvas picture({4, 4});
    std::ranges::fill(picture.pixels(), toPixel(white.faded(0.5)));
    const Sprite sprite(picture, Border::Extended);
    shapes.setClip({0, 0, 30, 64});
    shapes.addSprite(sprite, {8, 8}, 10);
    CHECK(redAt(20, 47) == 128);
    CHECK(redAt(20, 48) == 0);
    CHECK(redAt(7, 20) == 0);
    CHECK(redAt(30, 20) == 0);
}

TEST_CASE("the face covers Latin-1, and shows a box for the rest") {
    const auto set = [](std::string_view text) {
        Easel easel;
        addText(easel.shapes, meadowLooks().screen->font, text, {4, 50}, {30});
        return easel.painted();
    };
    for (char32_t code = 0xa1; code <= 0xff; ++code) {
        CHECK(meadowLooks().screen->font.glyphs.contains(code));
    }
    CHECK(set("語") == set("Ж"));
    CHECK(set("語") != set(" "));
    CHECK(set("é") != set("e"));
}

TEST_CASE("a frame is the same bytes at any thread count and vector width") {
    Frame frame;
    const Canvas usual = photograph(lakeside().startRace(1).world(), -60, frame, {811, 457});
    CHECK(paint(frame, 2) == usual);
    CHECK(paint(frame, 5) == usual);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        CHECK_MESSAGE(paint(frame) == usual, hwy::TargetName(target));
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("a sprite shows through a hole in the one that covers it, and round its edges") {
    Canvas picture({200, 40});
    std::ranges::fill(picture.pixels(), toPixel(white));
    const Sprite behind(picture);
    std::ranges::fill(picture.pixels(), toPixel(rgb(0xff0000)));
    picture.at(130, 20) = 0;
    const Sprite front(picture);
    ShapeList shapes;
    shapes.setClip({0, 0, 260, 60});
    shapes.addSprite(behind, {0, 0}, 1.5);
    shapes.addSprite(front, {31, 10}, 1);
    Canvas canvas({260, 60});
    const ShapeRun run{0, 2};
    Painter().paint(shapes, {&run, 1}, canvas);
    CHECK(canvas.at(100, 30) == toPixel(rgb(0xff0000)));
    for (const auto& [x, y] : {std::pair{161, 30}, {30, 30}, {231, 30}, {100, 9}, {100, 50}}) {
        CHECK(canvas.at(x, y) == toPixel(white));
    }
}

} // namespace
} // namespace scanline::test
