#include "scanline/content/art.hpp"

#include "scanline/content/png.hpp"
#include "scanline/view/sound_cues.hpp"
#include "support/courses.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

TEST_CASE("every shipped sound can be heard, those that are fetched late included") {
    const std::unique_ptr<Mixer> mixer = loadMixer();
    const std::size_t clips = soundNames.size() + ambienceNames.size() + listNamedSounds().size();
    std::vector<std::int16_t> stereo(sampleRate); // half a second
    const auto peak = [&] {
        mixer->render(stereo);
        return std::ranges::max(stereo);
    };
    for (std::size_t clip = 0; clip < clips; ++clip) {
        CAPTURE(clip);
        mixer->hear({.shots = {{.clip = clip, .gain = 1, .pitch = 2}}});
        CHECK(peak() > 300);
        while (peak() > 0) {
        }
    }
}

TEST_CASE("every glyph and every picture of the menus can be made") {
    const std::shared_ptr<const ScreenArt> art = ArtStore().screenArt();
    for (const auto& [code, glyph] : art->font.glyphs) {
        const bool blank = code == U' ' || code == U'\u00a0';
        CHECK((glyph.field && glyph.field->get().size().width > 0) != blank);
    }
    for (const auto& [name, picture] : art->pictures) {
        CHECK(picture.get().size().width >= 280);
    }
}

TEST_CASE(
    "the hill over a tunnel has no hole, through which a wide or high one would show the sky") {
    for (const std::string& name : Shelf().list("themes")) {
        CAPTURE(name);
        const Course course =
            courseOf(R"({"segments": [{"length": 2000}], "theme": ")" + name + "\"}");
        const Canvas hill = readPng(pictureFile(course.theme.portalHill.name));
        const Size size = hill.size();
        const double perMetre = size.width / course.theme.portalHillWidth;
        for (const double offset : {-9.0, 0.0, 9.0}) {
            CHECK(alphaOf(hill.at(size.width / 2 + static_cast<int>(offset * perMetre),
                                  size.height - static_cast<int>(5 * perMetre))) == 0xff);
        }
    }
}

} // namespace
} // namespace scanline::test
