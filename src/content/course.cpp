#include "scanline/content/course.hpp"

#include "readers.hpp"
#include "scanline/content/race_kinds.hpp"

namespace scanline {
namespace {

bool isShipped(const std::string& circuit) {
    return std::ranges::count(shippedCircuits(), canonical(circuit)) > 0;
}

} // namespace

Race Course::startRace(std::uint64_t seed, const ToBeat& toBeat, const Terms& terms) const {
    World world(road, car.spec, seed);
    world.toBeat = toBeat;
    std::unique_ptr<Rules> agreed = rules->clone();
    agreed->agree(terms);
    return {std::move(world), std::move(agreed)};
}

std::vector<std::string> shippedCircuits() {
    return readDataFile(Shelf().take("season"), [](Fields& fields) {
        return fields["circuits"].list(1, 100, &Value::text);
    });
}

std::filesystem::path findCircuit(const std::string& circuit) {
    std::filesystem::path path = circuit;
    if (isShipped(circuit)) {
        return dataFolder() / "circuits" / (canonical(circuit) + ".json");
    }
    if (!path.has_parent_path() && !path.has_extension() && !std::filesystem::exists(path)) {
        const std::vector<std::string> shipped = shippedCircuits();
        const std::vector<std::string_view> names(shipped.begin(), shipped.end());
        throw ContentError(path, "no such file, and an " + unknownName("circuit", circuit, names));
    }
    return path;
}

Course loadCourse(const std::string& circuit, const RaceChoice& choice) {
    Course course = buildCourse(readSource(findCircuit(circuit)), choice);
    if (isShipped(circuit)) {
        course.label = canonical(circuit);
    }
    return course;
}

Course buildCourse(Source circuit, const RaceChoice& choice) {
    Shelf files;
    files.put(circuitOnShelf, std::move(circuit));
    return buildCourse(std::move(files), choice);
}

Course buildCourse(Shelf files, const RaceChoice& choice) {
    const RaceKind& kind = findRaceKind(choice.kind);
    Course course{choice, std::move(files)};
    course.catalogue = readCatalogue(course.files);
    readCircuit(course);
    course.label = course.circuit.name;
    course.road = std::make_shared<const Road>(course.circuit, course.catalogue, course.dressing);
    course.car = readCar(course.files.take("cars/" + choice.car));
    course.rules = kind.readRules(course.files.take("races/" + choice.kind));
    return course;
}

std::string knownCar(const std::string& name) {
    return std::ranges::count(Shelf().list("cars"), name) > 0 ? name : std::string(defaultCar);
}

} // namespace scanline
