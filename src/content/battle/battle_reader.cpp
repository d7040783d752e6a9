#include "scanline/content/battle/battle_reader.hpp"

#include "content/readers.hpp"
#include "scanline/rules/battle/battle.hpp"

namespace scanline {
namespace {

constexpr Range battlePoints{0, 1e6};
constexpr Range fieldPlace{1, fieldSize};

WeaponSpec readWeapon(Fields& fields, const std::string& name) {
    const bool isGun = name == "gun" || name == "pulse-cannon";
    return {.title = fields["title"].label(24),
            .character = fields["character"].label(100),
            .icon = "icon-" + name,
            .shot = "shot-" + name,
            .fireSound = name + "-fire",
            .hitSound = name + "-hit",
            .damage = fields.number("damage", {0, 1000}, 0),
            .speed = fields.number("speed", {0, 5000, "metres per second"}, 0),
            .life = fields["life"].number({0.05, 10, "seconds"}),
            .size = fields.number("size", {0.1, 30, "metres"}, 1),
            .reach = fields.number("reach", {1, 300, "metres"}, 1),
            .slow = fields.number("slow", shareRange, 0),
            .force = name == "nitro" ? fields["force"].number({1, 2})
                                     : fields.number("force", {0, 100}, 0),
            .reload = isGun ? fields["reload"].number({0.01, 10, "seconds"}) : 0};
}

RivalSpec readRival(const Value& value) {
    return value.object([](Fields& fields) {
        const auto trait = [&fields](std::string_view key) {
            return fields[key].number(shareRange);
        };
        return RivalSpec{
            fields["name"].label(16),
            {trait("ability"), trait("aggression"), trait("craziness"), trait("panic")}};
    });
}

void readBattlePoints(Fields& fields, BattleTuning& tuning) {
    const auto points = [](const Value& value) {
        return std::int64_t{value.whole(battlePoints)};
    };
    tuning.hitPoints = points(fields["hit"]);
    tuning.cripplePoints = points(fields["cripple"]);
    tuning.destroyPoints = points(fields["destroy"]);
    tuning.completePoints = points(fields["complete"]);
    tuning.lapPoints = fields["lap"].array<fieldSize>(points);
    tuning.finishPoints = fields["finish"].array<fieldSize>(points);
}

} // namespace

BattleTuning readBattleTuning(const Source& source) {
    return readDataFile(source, [](Fields& fields) {
        constexpr Range power{0.3, 1.5};
        constexpr Range angle{0, 90, "degrees"};
        BattleTuning tuning{
            .raceSeconds = fields["race_seconds"].number({10, 1000, "seconds"}),
            .needed = fields["needed"].whole(fieldPlace),
            .barEnergy = fields["bar_energy"].number({1, 10000}),
            .crippledPower = fields["crippled_power"].number(power),
            .bullets = fields["bullets"].whole({0, 10000}),
            .pickupSpacing = fields["pickup_spacing"].number({100, 100000, "metres"}),
            .scrapeAngle = fields["scrape_angle"].number(angle) * radiansPerDegree,
            .frontalAngle = fields["frontal_angle"].number(angle) * radiansPerDegree + 1e-9,
            .wallDamage = fields["wall_damage"].number({0, 100}),
            .ramDamage = fields["ram_damage"].number({0, 100}),
            .weakestPower = fields["weakest_power"].number(power),
            .strongestPower = fields["strongest_power"].number(power)};
        fields["points"].object([&tuning](Fields& points) { readBattlePoints(points, tuning); });
        fields["weapons"].object([&tuning](Fields& weapons) {
            for (std::size_t index = 0; index < weaponNames.size(); ++index) {
                const std::string_view name = weaponNames.at(index);
                tuning.weapons.at(index) = weapons[name].object(
                    [name](Fields& each) { return readWeapon(each, std::string(name)); });
            }
        });
        tuning.playerName = fields["player"].label(16);
        tuning.rivals = fields["rivals"].array<fieldSize - 1>(readRival);
        tuning.rounds = fields["championship"].objects(1, 8, [](Fields& round) {
            return Round{round["circuit"].text(), round["needed"].whole(fieldPlace)};
        });
        return tuning;
    });
}

std::unique_ptr<Rules> readBattle(const Source& source) {
    return std::make_unique<Battle>(std::make_shared<const BattleTuning>(readBattleTuning(source)));
}

} // namespace scanline
