// The subcommands that list and run races, with no window.
#include "commands.hpp"

#include <fmt/format.h>

#include "scanline/sim/reference_crew.hpp"
#include <iostream>

namespace scanline {

void printResult(std::string_view line) {
    if (!(std::cout << line << '\n' << std::flush)) {
        throw writeFailure("standard output");
    }
}

void printRemark(std::string_view line) {
    std::cerr << line << '\n';
}

ExitStatus list(const Options& options) {
    std::vector<std::string> names;
    if (options.listing == "objects") {
        std::ranges::transform(loadCourse(options.circuit).catalogue, std::back_inserter(names),
                               &ObjectType::name);
    } else {
        names = options.listing == "circuits" ? shippedFor(options.race)
                                              : Shelf().list(options.listing);
    }
    printResult(fmt::format("{}", fmt::join(names, "\n")));
    return ExitStatus::Done;
}

void remarkOnKind(const Course& course, const Options& options) {
    if (const auto meant = kindMeantFor(course); meant && !options.raceGiven) {
        printRemark(fmt::format("this race is a {}; the circuit was made for --race {}",
                                options.race, *meant));
    }
}

ExitStatus simulate(const Options& options) {
    const Course course = loadCourse(options.circuit, options.choice());
    remarkOnKind(course, options);
    const DriverSkill skill = loadDriver(options.driver);
    for (std::uint64_t run = 0; run < options.runs; ++run) {
        const std::uint64_t seed = options.seed.value_or(usualSeed) + run;
        Race race = course.startRace(seed);
        ReferenceCrew crew(race, skill, seed);
        std::optional<Recorder> recorder;
        if (options.record) {
            recorder.emplace(*options.record, course, Script{seed, skill.name});
        }
        while (!race.over() && race.world().tick != options.tick) {
            const PlayerControls controls = crew.drive(race);
            race.step(controls);
            if (recorder) {
                recorder->add({controls}, race);
            }
        }
        if (recorder) {
            recorder->finish(race);
        }
        printResult(resultLine(course, skill.name, seed, race));
    }
    return ExitStatus::Done;
}

ExitStatus verifyRecording(const Options& options) {
    const std::string name = options.recording.value_or("");
    const Recording recording = readRecording(name);
    const Race race = verify(recording, name);
    if (recording.cutShort) {
        printRemark(fmt::format("{}: warning: {}", name, describeCut(recording)));
    }
    printResult(resultLine(recording.course, recording.script.driver, recording.script.seed, race));
    return ExitStatus::Done;
}

Playback openPlayback(const Options& options, ArtStore& art, Tick wantedTick, Tick lastTick) {
    const auto driven = [&] {
        const VenuePtr venue = openVenue(loadCourse(options.circuit, options.choice()), art);
        remarkOnKind(venue->course, options);
        return Playback(venue, driveScript(venue->course, loadDriver(options.driver),
                                           options.seed.value_or(usualSeed),
                                           std::min(lastTick, longestRecording)));
    };
    Playback playback =
        options.recording ? Playback(readRecording(*options.recording), art) : driven();
    for (const std::string& remark : playback.remarks()) {
        printRemark(fmt::format("{}: warning: {}", options.recording.value_or(""), remark));
    }
    if (wantedTick > playback.lastTick()) {
        throw std::runtime_error(fmt::format("tick {} is past the end of the {}, at tick {}",
                                             wantedTick, options.recording ? "recording" : "race",
                                             playback.lastTick()));
    }
    return playback;
}

} // namespace scanline
