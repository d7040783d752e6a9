#include "scanline/content/png.hpp"
#include "scanline/content/review.hpp"
#include "support/courses.hpp"
#include "support/pictures.hpp"
#include "support/shell.hpp"

#include <fmt/format.h>

namespace scanline::test {
namespace {

TEST_CASE_FIXTURE(
    Shell, "an author's pictures must be PNG files within the limit and the circuit's folder") {
    require("mkdir -p mine/art && ln -s ../outside.png mine/link.png && echo no >mine/text.png && "
            "mkfifo mine/pipe.png");
    writePng(*this / "outside.png", Canvas({4, 4}));
    writePng(*this / "mine/art/Good.PNG", Canvas({4, 4}));
    writePng(*this / "mine/wide.png", Canvas({4097, 1}));
    const auto outcomeWith = [this](const std::string& picture) {
        write("mine/c.json",
              R"({"segments": [{"length": 2000}], "theme": {"portal": ")" + picture + "\"}}");
        return run("scanline simulate mine/c.json --ticks 1");
    };
    CHECK(outcomeWith("art/Good.PNG").status == 0);
    for (const auto& [picture, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"../outside.png", "own folder"},
             {"link.png", "own folder"},
             {*this / "outside.png", "own folder"},
             {"gone.png", "no such file"},
             {"pipe.png", "no such file"},
             {"text.png", "not a usable PNG"},
             {"wide.png", "4096 pixels"},
             {"../sprites/oak", "unknown picture"}}) {
        const Outcome outcome = outcomeWith(picture);
        CHECK(outcome.err.starts_with("mine/c.json:1:54: error: "));
        CHECK_MESSAGE(outcome.err.contains(cause), outcome.err);
    }
}

TEST_CASE("an author's theme changes what it names, and keeps the rest of its base") {
    const Course own = courseOf(
        R"({"segments": [{"length": 2000}], "theme": {"base": "snow", "palette": {"sky": "#102030"}}})");
    const Course base = courseOf(R"({"segments": [{"length": 2000}], "theme": "snow"})");
    CHECK(toPixel(own.theme.palette.sky) == 0xff102030);
    CHECK(toPixel(own.theme.palette.haze) == toPixel(base.theme.palette.haze));
    CHECK(own.theme.ground == Surface::Snow);
}

std::string lapInTheme(std::string_view theme) {
    return fmt::format(R"({{"segments": [{{"length": 2000}}], "theme": {{{}}}}})", theme);
}

TEST_CASE("the land takes the colour of the theme's ground, unless it is given its own") {
    const auto landOf = [](std::string_view theme) {
        return toPixel(courseOf(lapInTheme(theme)).theme.palette.land[0]);
    };
    CHECK(landOf(R"("ground": "snow")") == toPixel(lakeside().theme.palette.snow));
    CHECK(landOf(R"("base": "desert", "palette": {"sand": "#ff00ff"})") == 0xffff00ff);
    CHECK(landOf(R"("palette": {"sand": "#ff00ff"})") == 0xff63b33e);
    CHECK(landOf(R"("ground": "snow", "palette": {"land": ["#102030", "#000000"]})") == 0xff102030);
}

TEST_CASE("only a shadow is see-through") {
    const Theme theme =
        courseOf(lapInTheme(R"("palette": {"shadow": "#00000080"}, "car_light": "#10203000")"))
            .theme;
    CHECK(toPixel(theme.palette.shadow) == 0x80000000);
    CHECK(toPixel(theme.carLight) == 0xff102030);
}

/// A circuit that has a kind of object of its own, `slab`, which is all of one colour.
struct OwnObject : Shell {
    [[nodiscard]] Course lapWith(Colour colour, std::string_view keys, std::string_view theme,
                                 std::string_view objects) const {
        Canvas picture({8, 8});
        std::ranges::fill(picture.pixels(), toPixel(colour));
        writePng(*this / "slab.png", picture);
        write("c.json", fmt::format(R"({{"segments": [{{"length": 2000, "objects": [{}]}}], "theme":
            {{"objects": {{"slab": {{"picture": "slab.png", "width": 10, {}}}}}, {}}}}})",
                                    objects, keys, theme));
        return loadCourse(*this / "c.json");
    }
};

TEST_CASE_FIXTURE(OwnObject, "text stands out on a white sign as on a black one") {
    for (const Colour colour : {white, black}) {
        const auto picture = [&](std::string_view text) {
            const VenuePtr venue = venueOf(lapWith(
                colour, R"("panel": {"middle": 5, "width": 9, "height": 3})", R"("scatter": [])",
                fmt::format(R"({{"object": "slab", "at": 1030, "offset": 0, "text": "{}"}})",
                            text)));
            Frame frame;
            drawEmptyRoad(*venue, {.distance = 1000}, {0, 0, 640, 360}, frame);
            return paint(frame);
        };
        const Canvas written = picture("HHH");
        const Canvas blank = picture("");
        const Box text = difference(written, blank);
        REQUIRE_FALSE(text.empty());
        CHECK(std::abs(brightness(written, text) - brightness(blank, text)) > 80);
    }
}

TEST_CASE_FIXTURE(OwnObject, "an object that can never appear, or never be hit, is warned of") {
    const auto warningsFor = [this](std::string_view solid) {
        const Course course = lapWith(white, solid, R"("banners": ["slab"])", "");
        return describeWarnings(course, reviewRoad(course));
    };
    CHECK(warningsFor(R"("solid": [{"width": 10}])").contains("`slab` never appears"));
    CHECK(
        warningsFor(R"("lift": 0.1, "solid": [{"width": 10}])").contains("cars pass under `slab`"));
    CHECK(
        warningsFor(R"("solid": [{"offset": -4, "width": 1}, {"offset": 4, "width": 1}])").empty());
}

} // namespace
} // namespace scanline::test
