#include "scanline/game_mode/session.hpp"
#include "scanline/raster/painter.hpp"
#include "scanline/raster/text.hpp"
#include "support/courses.hpp"
#include "support/pictures.hpp"

#include <doctest/doctest.h>
#include <hwy/targets.h>

#include <list>

namespace scanline::test {
namespace {

struct Easel {
    Easel() { shapes.setClip({0, 0, 64, 64}); }

    [[nodiscard]] Canvas painted() const {
        Canvas canvas({64, 64});
        ShapeList copy = shapes;
        Painter().paint(std::array{copy.takeRun()}, canvas);
        return canvas;
    }
    [[nodiscard]] int redAt(int x, int y) const {
        return static_cast<int>(painted().at(x, y) >> 16U & 0xffU);
    }

    ShapeList shapes;
};

TEST_CASE_FIXTURE(Easel, "a span's ends are blended by how much of the pixel they cover") {
    shapes.addSpan(5, Float4{10.25, 50.5, 1, 1}, toPixel(white));
    CHECK(redAt(9, 5) == 0);
    CHECK(redAt(10, 5) == 191);
    CHECK(redAt(30, 5) == 255);
    CHECK(redAt(50, 5) == 128);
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
    Session session(venueOf(loadCourse("monsoon-falls", {.kind = "battle", .players = 2})), {1});
    for (int tick = 0; tick < 700; ++tick) {
        session.step({{Controls{.throttle = 100}}});
    }
    const auto paintedBy = [&session](std::size_t threads) {
        Crew crew(threads);
        Frame frame;
        frame.crew = &crew;
        session.drawWithHud(0, {0, 0, 811, 457}, frame);
        return paint(frame);
    };
    const Canvas usual = paintedBy(1);
    CHECK(paintedBy(2) == usual);
    CHECK(paintedBy(5) == usual);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        CHECK_MESSAGE(paintedBy(1) == usual, hwy::TargetName(target));
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("a scaled sprite is within three levels of exact bilinear filtering") {
    Random random(5);
    Canvas picture({70, 50});
    for (int y = 0; y < 50; ++y) {
        for (int x = 0; x < 70; ++x) {
            // Some rows repeat, as they do in art.
            picture.at(x, y) = y % 5 > 2 ? picture.at(x, y - 1)
                                         : static_cast<Pixel>(random.below(128)) | toPixel(black);
        }
    }
    const Sprite sprite(picture);
    const auto red = [&picture](double x, double y) {
        return static_cast<double>(picture.at(static_cast<int>(x), static_cast<int>(y)) & 0xffU);
    };
    for (const double scale : {0.72, 0.9, 1.0, 1.3, 3.7}) {
        Easel easel;
        const Point corner{-random.between(2, 9), -random.between(2, 9)};
        easel.shapes.addSprite(sprite, corner, scale);
        const Canvas canvas = easel.painted();
        double worst = 0;
        for (int y = 0; y < 24; ++y) {
            for (int x = 0; x < 40; ++x) {
                const double u = (x + 0.5 - corner.x) / scale - 0.5;
                const double v = (y + 0.5 - corner.y) / scale - 0.5;
                const double exact =
                    mix(mix(red(u, v), red(u + 1, v), wrap(u, 1)),
                        mix(red(u, v + 1), red(u + 1, v + 1), wrap(u, 1)), wrap(v, 1));
                worst = std::max(worst, std::abs(exact - (canvas.at(x, y) & 0xffU)));
            }
        }
        CHECK_MESSAGE(worst <= 3, scale);
    }
}

TEST_CASE("white over white stays white at any opacity and under any white veil") {
    Canvas picture({8, 8});
    std::ranges::fill(picture.pixels(), toPixel(white));
    const Sprite sprite(picture);
    Random random(3);
    int darkest = 255;
    for (int trial = 0; trial < 300; ++trial) {
        Easel easel;
        easel.shapes.addBox({0, 0, 64, 64}, white);
        easel.shapes.addSprite(sprite, {10, 10}, 5,
                               {white.faded(random.unit()), white.faded(random.unit())});
        const Canvas canvas = easel.painted();
        for (const Pixel pixel : canvas.pixels()) {
            darkest = std::min(darkest, static_cast<int>(pixel & 0xffU));
        }
    }
    CHECK(darkest >= 251);
}

TEST_CASE("twenty tinted and veiled layers are within three levels of exact blending") {
    Random random(8);
    const auto anyColour = [&random] {
        return rgb(static_cast<std::uint32_t>(random.below(0x1000000))).faded(random.unit());
    };
    for (int trial = 0; trial < 50; ++trial) {
        Easel easel;
        std::list<Sprite> sprites;
        Colour exact = black;
        for (int layer = 0; layer < 20; ++layer) {
            const Colour texel = anyColour();
            const Tint tint{anyColour(), anyColour()};
            Canvas picture({4, 4});
            std::ranges::fill(picture.pixels(), toPixel(texel));
            easel.shapes.addSprite(sprites.emplace_back(picture, Border::Extended), {0, 0}, 8,
                                   tint);
            exact = mix(exact, mix(texel.lit(tint.light), tint.veil, tint.veil.alpha),
                        texel.alpha * tint.light.alpha);
        }
        CHECK(std::abs(easel.redAt(9, 9) - 255.0 * exact.red) <= 3);
        CHECK(alphaOf(easel.painted().at(9, 9)) == 255);
    }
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
    Painter().paint(std::array{shapes.takeRun()}, canvas);
    CHECK(canvas.at(100, 30) == toPixel(rgb(0xff0000)));
    for (const auto& [x, y] : {std::pair{161, 30}, {30, 30}, {231, 30}, {100, 9}, {100, 50}}) {
        CHECK(canvas.at(x, y) == toPixel(white));
    }
}

TEST_CASE_FIXTURE(Easel, "two repeats of a sprite that meet on a pixel's centre leave no crack") {
    Canvas picture({8, 8});
    std::ranges::fill(picture.pixels(), toPixel(white));
    const Sprite tile(picture, Border::Extended);
    shapes.addSprite(tile, {4.5, 0}, 2, {});
    shapes.addSprite(tile, {20.5, 0}, 2, {});
    CHECK(brightness(painted(), {5, 0, 36, 16}) == 255);
}

} // namespace
} // namespace scanline::test
