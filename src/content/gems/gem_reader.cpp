#include "scanline/content/gems/gem_reader.hpp"

#include "content/json_reader.hpp"
#include "scanline/rules/gems/gem_rally.hpp"

namespace scanline {
namespace {

constexpr Range rallyMultiple{0.1, 2};
constexpr Range rallySeconds{0.1, 600, "seconds"};

TurboTuning readTurbo(Fields& fields) {
    return {fields["power"].number(rallyMultiple), fields["seconds"].number(rallySeconds),
            fields["recharge"].number(rallySeconds), fields["stunt"].number(shareRange)};
}

PoliceTuning readPolice(Fields& fields) {
    return {fields["agility"].number(rallyMultiple), fields["unseen_power"].number(rallyMultiple),
            fields["seen_power"].number(rallyMultiple),
            fields["contact_power"].number(rallyMultiple), fields["rest"].number(rallySeconds)};
}

} // namespace

GemTuning readGemTuning(const Source& source) {
    return readDataFile(source, [](Fields& fields) {
        GemTuning tuning{.everyGemPoints = fields["every_gem"].whole({0, 1e6}),
                         .extraSeconds = fields["extra_seconds"].number({0, 60, "seconds"}),
                         .metresPerSecond = fields["metres_per_second"].number({1, 100}),
                         .passShare = fields["pass_share"].number(shareRange),
                         .stuntSeconds = fields["stunt_seconds"].number(rallySeconds),
                         .turbo = fields["turbo"].object(readTurbo),
                         .police = fields["police"].object(readPolice),
                         .bombInterval = fields["bomb_interval"].number(rallySeconds),
                         .bombReach = fields["bomb_reach"].number({0.5, 20, "metres"})};
        fields.update("speed_bonus", tuning.speedPoints,
                      [](const Value& value) { return value.whole({0, 1e6}); });
        fields["car"].object([&tuning](Fields& car) {
            tuning.speed = car["speed"].number(rallyMultiple);
            tuning.acceleration = car["acceleration"].number(rallyMultiple);
            tuning.steering = car["steering"].number(rallyMultiple);
            tuning.vergeDrag = car["verge_drag"].number(rallyMultiple);
        });
        fields["worth"].object([&tuning](Fields& worth) {
            for (std::size_t kind = 0; kind < gemNames.size(); ++kind) {
                tuning.worth.at(kind) = worth[gemNames.at(kind)].whole({1, 1e5});
            }
        });
        return tuning;
    });
}

std::unique_ptr<Rules> readGemRally(const Source& source) {
    return std::make_unique<GemRally>(std::make_shared<const GemTuning>(readGemTuning(source)));
}

} // namespace scanline
