#include "scanline/content/course.hpp"

#include "gzip.hpp"
#include "readers.hpp"
#include "scanline/content/race_kinds.hpp"

namespace scanline {
namespace {

/// The lists in data/season.json, by key.
std::map<std::string_view, std::vector<std::string>> readSeason() {
    return readDataFile(Shelf().take("season"), [](Fields& fields) {
        std::map<std::string_view, std::vector<std::string>> lists{
            {"circuits", fields["circuits"].list(1, 100, &Value::text)}};
        for (const RaceKind& kind : raceKinds()) {
            if (!kind.levels.empty()) {
                lists[kind.levels] = fields[kind.levels].list(1, 100, &Value::text);
            }
        }
        return lists;
    });
}

std::vector<std::string> allShipped() {
    std::vector<std::string> all;
    for (const auto& [key, names] : readSeason()) {
        all.append_range(names);
    }
    return all;
}

void readRules(Course& course) {
    const RaceKind& kind = findRaceKind(course.choice.kind);
    if (course.choice.players > kind.seats) {
        throw std::runtime_error(std::string(kind.name).append(" is for one player"));
    }
    course.rules = kind.readRules(course.files.take("races/" + course.choice.kind));
    if (course.rules->needs().police) {
        course.police = readPoliceCar(course.files.take("police/" + course.theme.police));
    }
}

} // namespace

Race Course::startRace(std::uint64_t seed, const ToBeat& toBeat, const Terms& terms) const {
    World world(road, car.spec, seed);
    world.toBeat = toBeat;
    world.seats = choice.players;
    std::unique_ptr<Rules> agreed = rules->clone();
    agreed->agree(terms);
    return {std::move(world), std::move(agreed)};
}

std::vector<std::string> shippedCircuits() {
    return readSeason()["circuits"];
}

std::vector<std::string> shippedLevels(std::string_view kind) {
    return readSeason()[findRaceKind(kind).levels];
}

std::vector<std::string> shippedFor(std::string_view kind) {
    return findRaceKind(kind).levels.empty() ? shippedCircuits() : shippedLevels(kind);
}

bool isShipped(const std::string& circuit) {
    return std::ranges::contains(allShipped(), canonical(circuit));
}

std::filesystem::path findCircuit(const std::string& circuit) {
    std::filesystem::path path = circuit;
    if (isShipped(circuit)) {
        return dataFolder() / "circuits" / (canonical(circuit) + ".json");
    }
    if (!path.has_parent_path() && !path.has_extension() && !std::filesystem::exists(path)) {
        const std::vector<std::string> shipped = allShipped();
        const std::vector<std::string_view> names(shipped.begin(), shipped.end());
        throw ContentError(path, "no such file, and an " + unknownName("circuit", circuit, names));
    }
    return path;
}

Course loadCourse(const std::string& circuit, const RaceChoice& choice) {
    Source source = readSource(findCircuit(circuit));
    if (source.text.starts_with(gzipMagic)) {
        throw ContentError(
            circuit,
            "this is not a circuit; if it is a recording, give it to `replay` or to `--recording`");
    }
    Course course = buildCourse(std::move(source), choice);
    if (isShipped(circuit)) {
        course.label = canonical(circuit);
        course.shipped = true;
    }
    return course;
}

Course buildCourse(Source circuit, const RaceChoice& choice) {
    Shelf files;
    files.put(circuitOnShelf, std::move(circuit));
    return buildCourse(std::move(files), choice);
}

Course buildCourse(Shelf files, const RaceChoice& choice) {
    std::ignore = findRaceKind(choice.kind);
    Course course{choice, std::move(files)};
    course.catalogue = readCatalogue(course.files);
    readCircuit(course);
    course.label = course.circuit.name;
    course.road = std::make_shared<const Road>(course.circuit, course.catalogue, course.dressing);
    course.car = readCar(course.files.take("cars/" + choice.car));
    readRules(course);
    return course;
}

std::string knownCar(const std::string& name) {
    return std::ranges::contains(Shelf().list("cars"), name) ? name : std::string(defaultCar);
}

std::optional<std::string_view> kindMeantFor(const Course& course) {
    const bool rally = !course.road->gems().empty() || course.road->rally().origin != 0;
    return rally ? std::optional<std::string_view>("gems") : std::nullopt;
}

Course asItsAuthorMeant(Course course) {
    if (const std::optional<std::string_view> kind = kindMeantFor(course)) {
        course.choice.kind = *kind;
        readRules(course);
    }
    return course;
}

} // namespace scanline
