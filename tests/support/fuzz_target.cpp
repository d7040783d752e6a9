// The entry point for libFuzzer. tests/content/fuzz_test.cpp runs it on what fuzzing has found.
#include "fuzz_target.hpp"

#include "scanline/content/circuit_text.hpp"
#include "scanline/content/review.hpp"
#include "scanline/track/plan.hpp"

namespace scanline::test {
namespace {

/// Far less than the game ships, so that the time goes on the input.
Shelf::Sources smallShelf() {
    Shelf shipped;
    return {
        {"objects/few",
         {"few",
          R"({"objects": {"oak": {"width": 9, "solid": [{"width": 1}]}, "board": {"width": 8}, "banner": {"width": 22}}})"}},
        {"themes/meadow", {"meadow", R"({"portal": "oak", "palette": {"fields": ["#000000"]}})"}},
        {"cars/formula", shipped.take("cars/formula")},
        {"races/grand-prix", shipped.take("races/grand-prix")}};
}

} // namespace

bool readAndDrive(const std::string& text) {
    static const Shelf::Sources sources = smallShelf();
    Shelf files(sources);
    files.put(circuitOnShelf, {"fuzz.json", text});
    try {
        const Course course = buildCourse(std::move(files), {});
        describeWarnings(course, reviewRoad(course));
        std::ignore = Plan(*course.road).at(0);
        Race race = course.startRace(1);
        for (const Controls controls{.throttle = Controls::full};
             race.world().tick < greenTick + 60;) {
            race.step({&controls, 1});
        }
        // Whatever the layout, the studio's edits must leave JSON that can be read.
        const Origin segment = course.circuit.segments.back().origin;
        const std::string edited =
            insertItemAfter(setMember(text, segment, "rise", "0"), segment, "{}");
        std::ignore = itemText(removeMember(edited, segment, "rise"), segment);
        return true;
    } catch (const ContentError& error) {
        // Only the input has this name: a fault in an edited text has none.
        if (!std::string_view(error.what()).starts_with("fuzz.json")) {
            throw;
        }
        return false;
    }
}

} // namespace scanline::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    scanline::test::readAndDrive({bytes, bytes + size});
    return 0;
}
