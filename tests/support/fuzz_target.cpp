// The entry point for libFuzzer. tests/content/fuzz_test.cpp runs it on what fuzzing has found.
#include "support/fuzz_target.hpp"

#include "content/ghost_file.hpp"
#include "content/gzip.hpp"
#include "scanline/content/circuit_text.hpp"
#include "scanline/content/recording.hpp"
#include "scanline/content/records.hpp"
#include "scanline/content/review.hpp"
#include "scanline/content/settings.hpp"
#include "scanline/track/generator.hpp"
#include "scanline/track/plan.hpp"

#include <cstdlib>
#include <sstream>

namespace scanline::test {
namespace {

constexpr const char* inputName = "fuzz.json";

/// Far less than the game ships, so that the time goes on the input.
const Shelf::Sources& smallShelf() {
    static const Shelf::Sources sources = [] {
        Shelf shipped;
        Shelf::Sources small{
            {"objects/few", {"few", R"({"objects": {"oak": {"width": 9, "solid": [{"width": 1}]},
            "board": {"width": 8}, "banner": {"width": 22}}})"}},
            {"themes/meadow",
             {"meadow", R"({"portal": "oak", "palette": {"fields": ["#000000"]}})"}}};
        for (const char* name : {"cars/formula", "races/grand-prix", "races/gems"}) {
            small[name] = shipped.take(name);
        }
        for (const std::string& name : shipped.list("police")) {
            small["police/" + name] = shipped.take("police/" + name);
        }
        return small;
    }();
    return sources;
}

void driveOff(Race race) {
    for (const PlayerControls controls{Controls{.throttle = Controls::full}};
         race.world().tick < greenTick + 200;) {
        race.step(controls);
    }
}

Course driveCircuit(const std::string& text) {
    Shelf files(smallShelf());
    files.put(circuitOnShelf, {inputName, text});
    Course course = asItsAuthorMeant(buildCourse(std::move(files), {}));
    describeWarnings(course, reviewRoad(course));
    std::ignore = Plan(*course.road).at(0);
    driveOff(course.startRace(1));
    return course;
}

/// Whatever the layout, the studio's edits must leave JSON that can be read.
void feedCircuit(const std::string& text) {
    const Origin segment = driveCircuit(text).circuit.segments.back().origin;
    const std::string edited =
        insertItemAfter(setMember(text, segment, "rise", "0"), segment, "{}");
    std::ignore = itemText(removeMember(edited, segment, "rise"), segment);
}

void feedTheme(const std::string& text) {
    driveCircuit(R"({"segments": [{"length": 1500}], "theme": )" + text + "}");
}

/// A route that is accepted must give a circuit that is.
void feedRoute(const std::string& text) {
    Shelf files(smallShelf());
    files.put("themes/stadium", {"stadium", "{}"});
    files.put(circuitOnShelf, {"route.json", routeText("route", text)});
    buildCourse(std::move(files), {});
}

/// Each line becomes a gzip member, since no fuzzer gets past a checksum. A line that is the name
/// of a file stands for that file.
void feedRecording(const std::string& text) {
    std::string packed;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        packed +=
            GzipPacker().member(smallShelf().contains(line) ? smallShelf().at(line).text : line);
    }
    const Recording recording = decodeRecording({inputName, packed});
    World world(recording.course.road, recording.course.car.spec, 0);
    world.seats = recording.course.choice.players;
    const Script& script = recording.script;
    for (Race race : {Race(world, reenact(recording.marks)),
                      recording.course.startRace(script.seed, script.toBeat, script.terms)}) {
        for (const TickInput& input : script.inputs) {
            race.step(input.controls);
        }
    }
}

// What is read must be written as something that can be read again.

void feedGhost(const std::string& text) {
    const std::shared_ptr<const Ghost> ghost =
        readGhost({"again", ghostText(*readGhost({inputName, text}))});
    std::ignore = ghost->poseAt(static_cast<double>(ghost->lapTicks()));
}

void feedSettings(const std::string& text) {
    const Settings settings = readSettings({inputName, text});
    if (readSettings({"again", mergedSettingsText({}, {}, settings)}) != settings) {
        throw std::logic_error("the settings changed on being saved");
    }
}

void feedRecords(const std::string& text) {
    readRecords({"again", recordsText(readRecords({inputName, text}))});
}

} // namespace

bool feedReader(const std::string& reader, const std::string& text) {
    static const std::map<std::string, void (*)(const std::string&)> readers{
        {"circuit", feedCircuit},     {"theme", feedTheme}, {"route", feedRoute},
        {"recording", feedRecording}, {"ghost", feedGhost}, {"settings", feedSettings},
        {"records", feedRecords}};
    try {
        readers.at(reader)(text);
        return true;
    } catch (const RouteError&) {
        return false;
    } catch (const ContentError& error) {
        // Only the input may be at fault, and not what was made from it.
        if (!std::string_view(error.what()).starts_with(inputName) && reader != "recording") {
            throw;
        }
        return false;
    }
}

} // namespace scanline::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const char* reader =
        std::getenv("SCANLINE_READER"); // NOLINT(concurrency-mt-unsafe): nothing sets any
    scanline::test::feedReader(reader != nullptr ? reader : "circuit", {bytes, bytes + size});
    return 0;
}
