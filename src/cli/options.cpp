#include "scanline/cli/options.hpp"

#include "arguments.hpp"
#include "commands.hpp"
#include "scanline/content/png.hpp"
#include "scanline/content/race_kinds.hpp"

#include <ranges>

namespace scanline {
namespace {

constexpr Tick farthestTick = Tick{1} << 40U;

class CommandLine {
public:
    CommandLine(CLI::App& app, Options& options) : app_(app), options_(options) {
        describeRacing();
        describeDump();
        describeDebugging();
        describeAuthoring();
        describeBench();
    }

private:
    CLI::App& add(const std::string& name, Command command, const std::string& help) {
        return *app_.add_subcommand(name, help)->callback([&options = options_, command] {
            options.command = command;
        });
    }

    void addSize(CLI::App& app, const std::string& usual) {
        addPair(
            app, "--size", "WxH", 1, largestSide,
            [&options = options_](int width, int height) { options.size = {width, height}; },
            "In pixels (default " + usual + ")");
    }

    CLI::Option* addKind(CLI::App& app) {
        const auto names =
            raceKinds() | std::views::transform(&RaceKind::name) | std::ranges::to<std::vector>();
        return app.add_option("--race", options_.race, "The kind of race")
            ->capture_default_str()
            ->transform(oneOf(names))
            ->each([&options = options_](const std::string&) { options.raceGiven = true; });
    }

    CLI::Option* addCar(CLI::App& app) {
        return app.add_option("--car", options_.car, "The car that everyone drives")
            ->transform(oneOf(Shelf().list("cars")));
    }

    CLI::Option* addCircuit(CLI::App& app, const std::string& remark) {
        return app.add_option("CIRCUIT", options_.circuit,
                              "A shipped circuit's name or a file's path" + remark);
    }

    CLI::Option* addSeed(CLI::App& app, const std::string& help) {
        return addNumber(app, "--seed", options_.seed, std::uint64_t{0}, UINT64_MAX, help);
    }

    std::vector<CLI::Option*> addRace(CLI::App& app) {
        return {addCircuit(app, " (default lakeside, or the first gem level)"), addKind(app),
                addCar(app), addSeed(app, "Decides the traffic"),
                addNumber(app, "--players", options_.players, std::size_t{1}, mostPlayers,
                          "2 splits the screen")};
    }

    CLI::Option* addDriver(CLI::App& app) {
        const auto names = loadDrivers() | std::views::transform(&DriverSkill::name) |
                           std::ranges::to<std::vector>();
        return app.add_option("--driver", options_.driver, "Who drives")
            ->capture_default_str()
            ->transform(oneOf(names));
    }

    /// A recording brings its own race, so that none can be asked for beside it.
    void addRaceOrRecording(CLI::App& app) {
        std::vector<CLI::Option*> race = addRace(app);
        race.push_back(addDriver(app));
        CLI::Option* recording =
            app.add_option("--recording", options_.recording, "A recorded race to take instead")
                ->type_name("FILE");
        for (CLI::Option* option : std::span(race).subspan(1)) {
            recording->excludes(option);
        }
    }

    CLI::Option* addRecord(CLI::App& app) {
        return app.add_option("--record", options_.record, "Where to record the race")
            ->type_name("FILE");
    }

    void describeRacing() {
        CLI::App& playing = add("play", play, "Go straight to the grid");
        addRace(playing);
        addSize(playing, "1280x720");
        addRecord(playing);
        playing.add_flag("--free-run", options_.practice, "A Gem Rally with no clock");

        CLI::App& listing = add("list", list, "Print the names of what is shipped");
        listing.add_option("WHAT", options_.listing, "What to list")
            ->capture_default_str()
            ->transform(oneOf(std::array{"circuits", "cars", "themes", "objects"}));
        addKind(listing);

        CLI::App& simulating =
            add("simulate", simulate, "Drive races and print a JSON line for each");
        addRace(simulating);
        addDriver(simulating);
        addRecord(simulating);
        addNumber(simulating, "--runs", options_.runs, 1U, 1'000'000U,
                  "How many races; the seeds count up");
        addNumber(simulating, "--ticks", options_.tick, Tick{0}, farthestTick,
                  "Stop each race at this tick");
    }

    void describeDump() {
        CLI::App& dumping = add("dump", dump, "Write frames as PNG and JSON");
        addRaceOrRecording(dumping);
        addSize(dumping, "1280x720, or 480x270 on a sheet");
        CLI::App& what = *dumping.add_option_group("What to dump")->require_option(1);
        addSteps(what, "--tick", options_.ticks, Tick{0}, farthestTick,
                 "Ticks from the start of the grid, 120 a second");
        CLI::Option* at = addSteps(what, "--at", options_.places, -1e9, 1e9,
                                   "Park the camera so many metres along an empty road");
        CLI::Option* screen =
            what.add_option("--screen", options_.screen, "A menu or result screen")
                ->transform(oneOf(screenNames()))
                ->excludes(dumping.get_option("--recording"));
        CLI::App& where = *dumping.add_option_group("Where to")->require_option(1);
        where.add_option("--out", options_.out, "The folder to write in")->type_name("DIR");
        CLI::Option* raw = where.add_flag("--raw", options_.raw, "Standard output, as RGBA bytes");
        dumping.add_flag("--sheet", options_.sheet, "Write one contact sheet, sheet.png")
            ->excludes(raw);
        addNumber(dumping, "--fraction", options_.fraction, 0.0, 1.0,
                  "The share of a tick to draw before it, as the dump key stored it");

        Inspection& inspection = options_.inspection;
        const auto addOverlays = [&inspection](const std::vector<std::string>& names) {
            for (const std::string& name : names) {
                inspection.overlays.set(static_cast<std::size_t>(
                    std::ranges::find(overlayNames, name) - overlayNames.begin()));
            }
        };
        dumping
            .add_option_function<std::vector<std::string>>(
                "--overlay", addOverlays, "Draw over the frame; it can be given again")
            ->allow_extra_args(false)
            ->delimiter(',')
            ->transform(oneOf(overlayNames));
        addNumber(dumping, "--until", inspection.until, std::size_t{0}, std::size_t{UINT32_MAX},
                  "Paint no draw after the one of this index")
            ->type_name("DRAW");
        CLI::Option* second = dumping.add_flag_callback(
            "--second-player", [&inspection] { inspection.player = 1; },
            "Inspect the lower half of a split screen");
        addPair(
            dumping, "--pixel", "X,Y", 0, largestSide,
            [&inspection](int x, int y) { inspection.pixel = {x, y}; },
            "Print the draws that touch a pixel, and its row's line")
            ->excludes(raw)
            ->excludes(second);
        for (const char* ofRace : {"--seed", "--driver", "--fraction", "--second-player"}) {
            dumping.get_option(ofRace)->excludes(at)->excludes(screen);
        }
    }

    void describeDebugging() {
        CLI::App& comparing = add("diff", diff, "Find the first difference between two dumps");
        comparing.add_option("DIR", options_.files, "The two dumps")->expected(2)->required();
        comparing
            .add_option("--out", options_.out,
                        "The picture of the differing pixels (default diff-frame-N.png)")
            ->type_name("FILE");
        comparing.add_flag("--exit-code", options_.exitCode, "Exit with 1 if they differ");

        CLI::App& stepping = add("debug", debug, "Open the stepper");
        addRaceOrRecording(stepping);
        CLI::App& replaying = add("replay", replay, "Show a recording");
        replaying.add_option("FILE", options_.recording, "The recording")->required();
        for (CLI::App* each : {&stepping, &replaying}) {
            addSize(*each, "1280x720");
            addNumber(*each, "--tick", options_.tick, Tick{0}, farthestTick, "The tick to open at");
        }
        replaying
            .add_flag("--verify", options_.verify,
                      "Run it again with no window, and print its result")
            ->excludes("--size")
            ->excludes("--tick");
    }

    void describeAuthoring() {
        add("check", check, "Validate circuits, and warn of what plays badly")
            .add_option("CIRCUIT", options_.files, "Shipped circuits' names or files' paths")
            ->required();

        CLI::App& mapping = add("map", map, "Draw a circuit's plan, elevation and advised speed");
        addCircuit(mapping, " (default lakeside)");
        mapping.add_option("--out", options_.out, "The picture to write")
            ->type_name("FILE.png")
            ->required();

        CLI::App& writing = add(
            "new", writeNew, "Write a circuit: a small starter, unless an option says otherwise");
        writing.add_option("FILE", options_.out, "It must not exist yet")->required();
        CLI::Option* seed = addSeed(writing, "Generate one from this number");
        CLI::Option* route =
            writing.add_option("--route", options_.route, "Steps on a grid: r, d, l and u")
                ->type_name("LETTERS")
                ->excludes(seed);
        writing
            .add_option("--paint", options_.paintings,
                        "A gem level from two pictures of the unrolled road")
            ->type_name("GROUND.png THINGS.png")
            ->expected(2)
            ->excludes(seed)
            ->excludes(route);

        CLI::App& editing = add("studio", studio, "Preview, edit and drive a circuit");
        addCircuit(editing, "; a shipped one is saved as a copy in this folder")->required();
        addCar(editing);
        addSize(editing, "1280x720");
    }

    void describeBench() {
        CLI::App& timing = add("bench", bench, "Time the frames of a lap");
        addRace(timing);
        addSize(timing, "1920x1080");
        addNumber(timing, "--threads", options_.threads, 1, 64, "How many paint (default 1)");
        CLI::Option* window = timing.add_flag("--window", options_.window, "Show each frame too");
        timing
            .add_flag("--compare", options_.compare,
                      "Take turns with twice the threads, twice the size, and two players")
            ->excludes(window);
        timing
            .add_flag("--all", options_.allCircuits,
                      "Time every circuit shipped for the kind of race")
            ->excludes(timing.get_option("CIRCUIT"));
        timing.add_flag("--tools", options_.tools,
                        "Also time the simulation, recordings, dumps and loading");
        timing.add_flag("--json", options_.json, "Print JSON");

        CLI::App& launching =
            add("first-frame", showFirstFrame, "Print a line at the first frame, and end");
        launching.group("")
            ->add_option("WHAT", options_.listing)
            ->required()
            ->transform(oneOf(std::array{"empty", "title"}));
    }

    CLI::App& app_;
    Options& options_;
};

} // namespace

std::variant<Options, ExitStatus> parseCommandLine(int count, const char* const* arguments) {
    Options options;
    options.command = openTitle;
    CLI::App app(
        "Scanline GP, a pseudo-3D road racer. With no subcommand it opens the title screen.",
        "scanline");
    app.require_subcommand(0, 1);
    app.set_version_flag("--version", "Scanline GP " SCANLINE_VERSION);
    const CommandLine described(app, options);
    try {
        app.parse(count, arguments);
        if (options.record && options.runs > 1) {
            throw CLI::ValidationError("--record", "a recording holds one race; leave out --runs");
        }
        if (options.players > findRaceKind(options.race).seats) {
            throw CLI::ValidationError("--players", options.race + " is for one player");
        }
        if (options.practice && findRaceKind(options.race).practice.empty()) {
            throw CLI::ValidationError("--free-run", options.race + " has none; add --race gems");
        }
        if (options.circuit.empty()) {
            options.circuit = shippedFor(options.race).front();
        }
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage;
    }
    return options;
}

} // namespace scanline
