// The subcommands that check, draw and write circuits.
#include "commands.hpp"

#include "scanline/authoring/map.hpp"
#include "scanline/content/circuit_text.hpp"
#include "scanline/content/png.hpp"
#include "scanline/content/review.hpp"

#include <fmt/format.h>

#include "scanline/content/gems/painted_level.hpp"
#include <iostream>

namespace scanline {

ExitStatus check(const Options& options) {
    ExitStatus status = ExitStatus::Done;
    ArtStore art;
    for (const std::string& circuit : options.files) {
        if (options.files.size() > 1 && circuit.ends_with(".schema.json")) {
            continue; // `*.json` takes it in
        }
        try {
            const Course course = asItsAuthorMeant(loadCourse(circuit));
            std::vector<Warning> warnings = reviewRoad(course);
            warnings.append_range(reviewLettering(course, art));
            warnings.append_range(reviewByDriving(course));
            std::cerr << describeWarnings(course, warnings);
            printResult(fmt::format("{}: valid; {:.0f} m in {} segments, par {:.1f} s", circuit,
                                    course.road->length(), course.circuit.segments.size(),
                                    course.road->parLap()));
        } catch (const ContentError& error) {
            printRemark(error.what());
            status = ExitStatus::Failed;
        }
    }
    return status;
}

ExitStatus map(const Options& options) {
    const Course course = loadCourse(options.circuit);
    const std::filesystem::path circuit = course.source().name;
    const auto spare = [&options](const std::filesystem::path& file, std::string_view what) {
        if (std::error_code missing; std::filesystem::equivalent(options.out, file, missing)) {
            throw ContentError(options.out,
                               fmt::format("this is {}; give another name for the map", what));
        }
    };
    spare(circuit, "the circuit itself");
    for (const auto& [name, picture] : course.pictures) {
        spare(circuit.parent_path() / name, "one of the circuit's pictures");
    }
    writePng(options.out, drawMap(course, *ArtStore().screenArt()));
    return ExitStatus::Done;
}

ExitStatus writeNew(const Options& options) {
    const std::filesystem::path file = options.out;
    if (isShipped(options.out)) {
        throw ContentError(
            file, "other commands would take this for the shipped circuit; end the name in .json");
    }
    const std::string name = file.stem().string();
    std::string text = options.seed ? generatedText(name, *options.seed) : starterText(name);
    text = options.route ? routeText(name, *options.route) : text;
    if (!options.paintings.empty()) {
        text =
            paintedText(name, readSource(options.paintings[0]), readSource(options.paintings[1]));
    }
    if (file.has_parent_path()) {
        makeFolder(file.parent_path());
    }
    createFile(file, text);
    putSchemaBeside(file);
    return ExitStatus::Done;
}

} // namespace scanline
