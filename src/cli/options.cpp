#include "scanline/cli/options.hpp"

#include "commands.hpp"
#include "scanline/content/png.hpp"
#include "scanline/content/race_kinds.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <charconv>

namespace scanline {
namespace {

constexpr Tick lastTick = Tick{1} << 40U;

/// Decimal numbers between separators, each from `least` to `most`. Empty if any is not.
template <typename Number>
std::vector<Number> parseNumbers(const std::string& text, char separator, Number least,
                                 Number most) {
    std::vector<Number> numbers;
    for (const std::string& part : CLI::detail::split(text + separator, separator)) {
        Number number{};
        const char* end = part.data() + part.size();
        const auto [stop, failure] = std::from_chars(part.data(), end, number);
        const bool within = number >= least && number <= most;
        if (failure != std::errc() || stop != end || !within) {
            return {};
        }
        numbers.push_back(number);
    }
    return numbers;
}

/// CLI11's own conversion would read 010 as eight, and -1 as a huge number.
template <typename Number, typename Target>
CLI::Option* addNumber(CLI::App& app, const std::string& name, Target& target, Number least,
                       Number most, const std::string& help) {
    const auto take = [=, &target](const std::string& text) {
        const std::vector<Number> numbers = parseNumbers(text, ' ', least, most);
        if (numbers.size() != 1) {
            throw CLI::ValidationError(name,
                                       fmt::format("give a number from {} to {}", least, most));
        }
        target = numbers.front();
    };
    return app.add_option_function<std::string>(name, take, help)->type_name("N");
}

void addSize(CLI::App& app, Options& options, std::string_view usual) {
    const auto take = [&options](const std::string& text) {
        const auto sides = parseNumbers(CLI::detail::to_lower(text), 'x', 1, largestSide);
        if (sides.size() != 2) {
            throw CLI::ValidationError("--size",
                                       fmt::format("give WxH, each from 1 to {}", largestSide));
        }
        options.size = {sides[0], sides[1]};
    };
    app.add_option_function<std::string>("--size", take,
                                         fmt::format("In pixels (default {})", usual))
        ->type_name("WxH");
}

void addTicks(CLI::App& app, Options& options) {
    const auto take = [&options](const std::string& text) {
        const auto ticks = parseNumbers(text, ':', Tick{0}, lastTick);
        if (ticks.empty() || ticks.size() > 3 || (ticks.size() > 1 && ticks[1] < ticks[0]) ||
            (ticks.size() > 2 && ticks[2] == 0)) {
            throw CLI::ValidationError("--tick",
                                       "give A, A:B or A:B:STEP, with A up to B and STEP above 0");
        }
        options.ticks = {ticks[0], ticks.size() > 1 ? ticks[1] : ticks[0],
                         ticks.size() > 2 ? ticks[2] : 1};
    };
    app.add_option_function<std::string>("--tick", take,
                                         "Ticks from the start of the grid, 120 a second")
        ->type_name("A[:B[:STEP]]");
}

void addKind(CLI::App& app, Options& options) {
    std::vector<std::string> names;
    for (const RaceKind& kind : raceKinds()) {
        names.emplace_back(kind.name);
    }
    app.add_option("--race", options.race, "The kind of race")
        ->check(CLI::IsMember(names, CLI::ignore_case));
}

void addRace(CLI::App& app, Options& options) {
    app.add_option("CIRCUIT", options.circuit, "A shipped circuit's name or a file's path")
        ->capture_default_str();
    addKind(app, options);
    addNumber(app, "--seed", options.seed, std::uint64_t{0}, UINT64_MAX, "Decides the traffic");
}

void addDriver(CLI::App& app, Options& options) {
    std::vector<std::string> names;
    for (const DriverSkill& skill : loadDrivers()) {
        names.push_back(skill.name);
    }
    app.add_option("--driver", options.driver, "Who drives")
        ->capture_default_str()
        ->check(CLI::IsMember(names));
}

CLI::App& addCommand(CLI::App& app, Options& options, const std::string& name, Command command,
                     const std::string& help) {
    return *app.add_subcommand(name, help)->callback([&options, command] {
        options.command = command;
    });
}

void describeCommands(CLI::App& app, Options& options) {
    CLI::App& playing = addCommand(app, options, "play", play, "Go straight to the grid");
    addRace(playing, options);
    addSize(playing, options, "1280x720");

    addKind(addCommand(app, options, "list", listCircuits, "Print the shipped circuits' names"),
            options);

    CLI::App& simulating = addCommand(app, options, "simulate", simulate,
                                      "Drive races and print a JSON line for each");
    addRace(simulating, options);
    addDriver(simulating, options);
    addNumber(simulating, "--runs", options.runs, 1U, 1'000'000U,
              "How many races; the seeds count up");
    addNumber(simulating, "--ticks", options.tickLimit, Tick{0}, lastTick,
              "Stop each race at this tick");

    CLI::App& dumping = addCommand(app, options, "dump", dump, "Write frames as PNG and JSON");
    addRace(dumping, options);
    addDriver(dumping, options);
    addSize(dumping, options, "1280x720");
    dumping.add_option("--out", options.out, "The folder to write in")
        ->required()
        ->type_name("DIR");
    CLI::App& when = *dumping.add_option_group("What to dump")->require_option(1);
    addTicks(when, options);
    addNumber(when, "--at", options.place, -1e9, 1e9, "Park the camera so far along an empty road")
        ->type_name("METRES");

    CLI::App& timing = addCommand(app, options, "bench", bench, "Time the frames of a lap");
    addRace(timing, options);
    addSize(timing, options, "1920x1080");
    addNumber(timing, "--threads", options.threads, 1, 64, "How many paint (default 1)");
    timing.add_flag("--window", options.window, "Show each frame too");
    timing.add_flag("--json", options.json, "Print JSON");
}

} // namespace

std::variant<Options, ExitStatus> parseCommandLine(int count, const char* const* arguments) {
    Options options;
    options.command = openTitle;
    options.race = raceKinds().front().name;
    CLI::App app(
        "Scanline GP, a pseudo-3D road racer. With no subcommand it opens the title screen.",
        "scanline");
    app.require_subcommand(0, 1);
    describeCommands(app, options);
    try {
        app.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage;
    }
    return options;
}

} // namespace scanline
