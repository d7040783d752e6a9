#include "scanline/content/art.hpp"

#include "scanline/view/sound_cues.hpp"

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

} // namespace
} // namespace scanline::test
