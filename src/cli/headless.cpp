// The subcommands that open no window.
#include "commands.hpp"
#include "scanline/content/reports.hpp"

#include <cerrno>
#include <iostream>

namespace scanline {

void printResult(std::string_view line) {
    if (!(std::cout << line << '\n' << std::flush)) {
        throw std::system_error(errno, std::generic_category(),
                                "standard output cannot be written");
    }
}

void listCircuits(const Options& /*options*/) {
    for (const std::string& name : shippedCircuits()) {
        printResult(name);
    }
}

void simulate(const Options& options) {
    const Course course = loadCourse(options.circuit, options.race);
    const DriverSkill skill = loadDriver(options.driver);
    for (std::uint64_t run = 0; run < options.runs; ++run) {
        const std::uint64_t seed = options.seed.value_or(usualSeed) + run;
        Race race = course.startRace(seed);
        ReferenceDriver driver(skill, 0, seed);
        while (!race.over() && race.world().tick != options.tickLimit) {
            const Controls controls = driver.drive(race.world());
            race.step({&controls, 1});
        }
        printResult(resultLine(course, skill.name, seed, race));
    }
}

void dump(const Options& options) {
    const Course course = loadCourse(options.circuit, options.race);
    Dumper dumper(course, options.out, options.size.value_or(usualSize));
    if (options.ticks) {
        dumper.dumpRace(loadDriver(options.driver), options.seed.value_or(usualSeed),
                        *options.ticks);
    } else if (options.place) {
        dumper.dumpPlace(*options.place);
    }
}

} // namespace scanline
