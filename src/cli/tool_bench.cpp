// Times what developers and authors wait for.
#include "commands.hpp"
#include "timings.hpp"

#include "scanline/authoring/document.hpp"
#include "scanline/content/circuit_text.hpp"

#include <fmt/format.h>

#include <unistd.h>

#include <sstream>

namespace scanline {
namespace {

/// A folder that is thrown away afterwards.
struct Scratch {
    Scratch() { makeFolder(path); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    std::filesystem::path path =
        std::filesystem::temp_directory_path() / fmt::format("scanline-bench-{}", getpid());
};

/// A circuit of 2.5 km for each round, with every segment written out.
Source lapOfRounds(int rounds) {
    const std::vector<std::string_view> text(
        static_cast<std::size_t>(rounds),
        R"({"length": 600}, {"length": 200, "turn": 110}, {"length": 400, "rise": 15,
        "scenery": [{"object": "pine", "every": 14}]}, {"length": 500, "turn": -40, "rise": -15}, {"length": 300, "turn": 30, "tunnel": true}, {"length": 500, "turn": 80})");
    return {"bench.json", fmt::format("[{}]", fmt::join(text, ",\n"))};
}

template <typename Work>
double medianMs(int runs, Work work) {
    Timings timings;
    for (int run = 0; run < runs; ++run) {
        timings.time(work);
    }
    return timings.quantile(0.5);
}

void timeRecordings(const Scratch& scratch, std::vector<Figure>& figures) {
    constexpr Tick tenMinutes = toTicks(600);
    const Course course = buildCourse(lapOfRounds(3));
    const Script script = driveScript(course, loadDriver(defaultDriver), usualSeed, tenMinutes);
    const auto ticks = std::ssize(script.inputs);
    const std::filesystem::path file = scratch.path / "race.sgr";
    writeRecording(file, course, script);
    figures.push_back({"the recording's length", toSeconds(ticks), "s"});
    figures.push_back(
        {"its size", static_cast<double>(std::filesystem::file_size(file)) / 1024, "KiB"});
    const Recording recording = readRecording(file);
    figures.push_back({"simulating it",
                       toSeconds(ticks) * 1000 / medianMs(5, [&] { verify(recording, file); }),
                       "times real time"});
    std::optional<Playback> playback;
    figures.push_back({"opening it at its last tick, with its art",
                       medianMs(5,
                                [&] {
                                    ArtStore art;
                                    playback.emplace(readRecording(file), art);
                                }),
                       "ms"});
    if (!playback) {
        return;
    }
    Timings steps;
    for (Tick tick = ticks; tick > 0; tick -= 239) {
        playback->seek(tick);
        steps.time([&] { playback->seek(tick - 1); });
    }
    figures.push_back({"a step back, at worst", steps.quantile(1), "ms"});
    std::ostringstream unused;
    Dumper dumper({scratch.path, usualSize}, unused);
    constexpr int frames = 100;
    const double dumping = medianMs(1, [&] {
        for (int frame = 0; frame < frames; ++frame) {
            playback->seek(playback->tick() + 97);
            dumper.dumpTick(playback->session(), 0);
        }
        dumper.finish();
    });
    figures.push_back(
        {"dumping 1280x720 PNG and JSON", frames * 1000 / dumping, "frames a second"});
}

void timeCircuits(std::vector<Figure>& figures) {
    double slowest = 0;
    for (const std::string& name : shippedCircuits()) {
        slowest = std::max(slowest, medianMs(9, [&] { reviewRoad(loadCourse(name)); }));
    }
    figures.push_back({"loading the slowest shipped circuit", slowest, "ms"});
    ArtStore art;
    for (const int rounds : {2, 20, 200}) {
        const Source source = lapOfRounds(rounds);
        figures.push_back({fmt::format("loading a lap of {} km", rounds * 5 / 2),
                           medianMs(5, [&] { buildCourse(source); }), "ms"});
        const VenuePtr venue = openVenue(buildCourse(source), art);
        Frame frame;
        Painter painter;
        Canvas canvas({1920, 1080});
        double distance = 0;
        figures.push_back({"a 1920x1080 frame of it",
                           medianMs(250,
                                    [&] {
                                        drawEmptyRoad(
                                            *venue,
                                            {.distance = distance += 2500.0 * rounds / 250 + 10},
                                            boxOf(canvas.size()), frame);
                                        frame.list.finish();
                                        painter.paint(frame.list.runs(), canvas);
                                    }),
                           "ms"});
    }
}

void timeStudio(const Scratch& scratch, std::vector<Figure>& figures) {
    const std::filesystem::path file = scratch.path / "circuit.json";
    std::string text = readSource(findCircuit(std::string(defaultCircuit))).text;
    writeFile(file, text);
    ArtStore art;
    Document document(file, {}, art);
    figures.push_back({"a studio reload",
                       medianMs(9,
                                [&] {
                                    writeFile(file, text += '\n');
                                    document.watch();
                                }),
                       "ms"});
}

} // namespace

std::vector<Figure> timeTools() {
    const Scratch scratch;
    std::vector<Figure> figures;
    timeRecordings(scratch, figures);
    timeCircuits(figures);
    timeStudio(scratch, figures);
    return figures;
}

} // namespace scanline
