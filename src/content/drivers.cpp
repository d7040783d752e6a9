#include "scanline/content/drivers.hpp"

#include "json_reader.hpp"

#include <fmt/core.h>

namespace scanline {
namespace {

DriverSkill readSkill(Fields& fields) {
    constexpr Range delay{0.01, 10, "seconds"};
    constexpr Range metres{0.01, 5, "metres"};
    DriverSkill skill{.name = fields["name"].text(), .steers = fields["steers"].flag()};
    if (skill.steers) {
        skill.reaction = fields["reaction"].number(delay);
        skill.tap = fields["tap"].number(delay);
        skill.nerve = fields["nerve"].number({0.3, 1.5});
        skill.braking = fields["braking"].number({1, 60, "metres per second squared"});
        skill.foresight = fields["foresight"].number(delay);
        skill.margin = fields["margin"].number(metres);
        skill.speedError = fields["speed_error"].number({0, 0.5});
        skill.placeError = fields["place_error"].number(metres);
        skill.lapses = fields["lapses"].number({0, 60});
        skill.lapseLength = fields["lapse_length"].number(delay);
    }
    return skill;
}

} // namespace

std::vector<DriverSkill> loadDrivers() {
    return readDataFile(Shelf().take("drivers"),
                        [](Fields& fields) { return fields["drivers"].objects(1, 32, readSkill); });
}

DriverSkill loadDriver(std::string_view name) {
    const std::vector<DriverSkill> drivers = loadDrivers();
    const auto found = std::ranges::find(drivers, name, &DriverSkill::name);
    if (found == drivers.end()) {
        throw ContentError(dataFolder() / "drivers.json",
                           fmt::format("there is no driver `{}`", name));
    }
    return *found;
}

} // namespace scanline
