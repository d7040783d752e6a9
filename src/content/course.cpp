#include "scanline/content/course.hpp"

#include "readers.hpp"
#include "scanline/content/race_kinds.hpp"

namespace scanline {

Race Course::startRace(std::uint64_t seed) const {
    return {World(road, spec, seed), rules->clone()};
}

std::vector<std::string> shippedCircuits() {
    return Shelf().list("circuits");
}

Course loadCourse(const std::string& circuit, const std::string& kind) {
    const std::vector<std::string> shipped = shippedCircuits();
    const std::filesystem::path path = circuit;
    const bool bareName = !path.has_parent_path() && !path.has_extension();
    const bool isShipped = bareName && std::ranges::count(shipped, canonical(circuit)) > 0;
    if (bareName && !isShipped && !std::filesystem::exists(path)) {
        const std::vector<std::string_view> names(shipped.begin(), shipped.end());
        throw ContentError(path, "no such file, and an " + unknownName("circuit", circuit, names));
    }
    Shelf files;
    files.put(
        circuitOnShelf,
        readSource(isShipped ? dataFolder() / "circuits" / (canonical(circuit) + ".json") : path));
    Course course = buildCourse(std::move(files), kind);
    if (isShipped) {
        course.label = canonical(circuit);
    }
    return course;
}

Course buildCourse(Shelf files, const std::string& kind) {
    const auto found = std::ranges::find(raceKinds(), kind, &RaceKind::name);
    if (found == raceKinds().end()) {
        throw std::runtime_error("this game has no kind of race called `" + printable(kind) + "`");
    }
    Catalogue catalogue = readCatalogue(files);
    const Circuit circuit =
        readCircuit(files.take(circuitOnShelf), catalogue, files.list("themes"));
    const Dressing dressing =
        readTheme(files.take("themes/" + circuit.theme), catalogue, [](const std::string&, Border) {
            return nullptr;
        }).dressing;
    auto road = std::make_shared<const Road>(circuit, catalogue, dressing);
    return {.kind = kind,
            .label = circuit.name,
            .circuit = circuit,
            .catalogue = std::move(catalogue),
            .road = std::move(road),
            .spec = readCar(files.take(carOnShelf)).spec,
            .rules = found->readRules(files.take("races/" + kind)),
            .files = std::move(files)};
}

} // namespace scanline
