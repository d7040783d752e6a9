// What a battle asks to have shown.
#include "scanline/rules/battle/battle.hpp"

#include <cmath>
#include <utility>

namespace scanline {
namespace {

constexpr Tick ringTime = toTicks(4);
constexpr Tick flashTime = 5;
constexpr std::string_view flashPicture = "muzzle-flash";
constexpr std::string_view burstPicture = "fire-1";

Pose shifted(Pose pose, double ahead, double up = 0) {
    pose.distance += ahead;
    pose.height += up;
    return pose;
}

Marker onCar(MarkerKind kind, std::string_view name, const Car& car, double ahead, double up,
             double size) {
    return {kind, name, shifted(car.pose, ahead, up), shifted(car.before, ahead, up), size};
}

void markShot(const WeaponSpec& spec, const Shot& shot, Tick tick, std::vector<Marker>& markers) {
    const double left =
        static_cast<double>(shot.ends - tick) / static_cast<double>(shot.ends - shot.born);
    if (shot.length == 0) {
        const double size =
            shot.weapon == Weapon::BlackHole && shot.planted ? 7 : 1.1 + 1.15 * spec.size;
        markers.push_back(
            {MarkerKind::Picture, spec.shot, shot.pose, shot.before, size, saturate(left * 8)});
    }
    // A beam is a string of its picture, further apart as it goes off.
    for (int bead = 0; bead * (0.4 + bead / 40.0) < shot.length; ++bead) {
        const double ahead = bead * (0.4 + bead / 40.0);
        markers.push_back({MarkerKind::Picture, spec.shot, shifted(shot.pose, ahead),
                           shifted(shot.before, ahead), spec.size * 1.3, std::sqrt(left)});
    }
}

std::string describe(std::string_view what, const std::optional<Sighting>& seen) {
    return seen ? std::string(what)
                      .append(" ")
                      .append(std::to_string(std::lround(seen->gap)))
                      .append(" m  ")
                : "";
}

} // namespace

std::string_view Battle::nameOfCar(const World& world, CarId car) const {
    if (car >= world.players.size()) {
        return fray_.rivalOf(world, car).name;
    }
    return world.players.size() > 1 ? playerNames.at(car) : fray_.tuning->playerName;
}

Needs Battle::needs() const {
    Needs needs{{flashPicture, burstPicture}, true};
    for (const WeaponSpec& weapon : fray_.tuning->weapons) {
        needs.pictures.insert(needs.pictures.end(), {weapon.icon, weapon.shot});
    }
    return needs;
}

void Battle::listHudItems(const World& world, CarId player, std::vector<HudItem>& items) const {
    const BattleTuning& tuning = *fray_.tuning;
    const Fighter& fighter = fray_.fighters.at(player);
    const int position = fray_.positionOf(player);
    items.push_back({HudSlot::Mirror, {}});
    const std::int64_t score = standing(world, player).score;
    items.push_back({HudSlot::Left, "SCORE", static_cast<double>(score)});
    listHiScore(world, score, items);
    items.push_back({HudSlot::Right, "POSITION", static_cast<double>(position), HudFormat::Whole,
                     position > needed() ? HudTone::Alarm : HudTone::Plain, fieldSize});
    items.push_back({HudSlot::Right, "NEEDED", static_cast<double>(needed())});
    items.push_back({.slot = HudSlot::Right,
                     .label = "LAP",
                     .value = static_cast<double>(std::min(laps_, world.cars[player].laps + 1)),
                     .outOf = laps_});
    items.push_back({HudSlot::Map, {}});

    const double bars = fighter.energy / tuning.barEnergy;
    const WeaponSpec& gun = tuning[fighter.formOf(Weapon::Gun)];
    items.push_back({HudSlot::Corner, "RESERVE", saturate(bars), HudFormat::Bar, HudTone::Alarm});
    items.push_back({HudSlot::Corner, "ENERGY", saturate(bars - 1), HudFormat::Bar, HudTone::Good});
    items.push_back({.slot = HudSlot::Corner,
                     .label = world.armed ? "BULLETS" : "NOT LIVE",
                     .value = static_cast<double>(fighter.bullets),
                     .picture = gun.icon});
    if (fighter.held) {
        items.push_back({.slot = HudSlot::Corner,
                         .label = tuning[*fighter.held].title,
                         .format = HudFormat::None,
                         .picture = tuning[*fighter.held].icon});
    }
    if (world.armed && world.tick - armedTick_ < toTicks(2.5)) {
        items.push_back({HudSlot::Notice, "WEAPONS LIVE", 0, HudFormat::None, HudTone::Alarm});
    }
}

void Battle::markCars(const World& world, CarId player, std::vector<Marker>& markers) const {
    const BattleTuning& tuning = *fray_.tuning;
    const int position = fray_.positionOf(player);
    const bool ringing =
        world.cars[player].laps > 0 && world.tick - world.players[player].lapStart < ringTime;
    for (const Car& car : world.cars) {
        const Fighter& fighter = fray_.fighters.at(car.id);
        if (world.tick < fighter.nitroUntil) {
            markers.push_back(exhaustMarker(tuning[Weapon::Nitro].shot, car));
        }
        if (world.tick - fighter.lastShot < flashTime) {
            // That of a car close behind must not hide the player's own.
            markers.push_back(onCar(MarkerKind::Picture, flashPicture, car, 2.4, 0.9,
                                    car.id == player ? 1.9 : 1));
            markers.back().tone = HudTone::Alarm;
        }
        if (car.id == player || car.hulk()) {
            continue;
        }
        const int behindPlayer = fray_.positionOf(car.id) - position;
        if (ringing && std::abs(behindPlayer) == 1) {
            markers.push_back(onCar(MarkerKind::Ring, {}, car, 0, 0.7, 3.9));
            markers.back().tone = behindPlayer < 0 ? HudTone::Good : HudTone::Alarm;
        } else if (behindPlayer == -1 && !world.isPlayer(car)) {
            markers.push_back(onCar(MarkerKind::Label, nameOfCar(world, car.id), car, 0, 2, 1));
        }
    }
    if (world.tick < greenTick + ticksPerSecond) {
        markers.push_back(onCar(MarkerKind::Pointer, "YOU", world.cars[player], -2.7, 1.5, 0.5));
    }
}

void Battle::listMarkers(const World& world, CarId player, std::vector<Marker>& markers) const {
    const BattleTuning& tuning = *fray_.tuning;
    markCars(world, player, markers);
    for (const Shot& shot : fray_.shots) {
        markShot(tuning[shot.weapon], shot, world.tick, markers);
    }
    for (const Burst& burst : fray_.bursts) {
        const double seconds = toSeconds(world.tick - burst.born);
        const double age = saturate(seconds / std::min(0.5, burst.size / 6)); // small is brief
        const Pose pose = shifted(burst.pose, burst.along * seconds, burst.size * 0.3);
        markers.push_back({MarkerKind::Picture, burstPicture, pose,
                           shifted(pose, -burst.along * tickSeconds),
                           burst.size * (0.5 + std::sqrt(age) / 2), 1 - square(age)});
    }
    constexpr double range = sight / 2;
    const double here = world.cars[player].pose.distance;
    for (const Pickup& pickup :
         world.armed ? pickupsBetween(fray_, world, here - range / 2, here + range) : Pickups()) {
        const Pose pose = shifted(pickup.pose, 0, 1.2);
        markers.push_back({MarkerKind::Picture,
                           tuning[fray_.fighters.at(player).formOf(pickup.weapon)].icon, pose, pose,
                           2, progress(pose.distance - here, range, 0.8 * range)});
    }
}

void Battle::listResults(const World& world, CarId player, std::vector<HudItem>& items) const {
    for (std::size_t place = 0; place < fieldSize; ++place) {
        const CarId car = finalOrder_.at(place);
        const HudTone own = wentThrough(player) ? HudTone::Good : HudTone::Alarm;
        items.push_back({{},
                         nameOfCar(world, car),
                         static_cast<double>(place + 1),
                         finalWrecks_[car] ? HudFormat::Out : HudFormat::Whole,
                         car == player ? own : HudTone::Plain});
        if (std::cmp_equal(place + 1, needed())) {
            items.push_back({{}, {}, 0, HudFormat::Rule});
        }
    }
    if (terms_.last && wentThrough(player)) {
        items.push_back({{},
                         "CHAMPION",
                         static_cast<double>(fray_.tuning->completePoints),
                         HudFormat::Signed,
                         HudTone::Good});
    }
    items.push_back({{}, "SCORE", static_cast<double>(endings_.at(player).score)});
}

std::vector<DriverNote> Battle::describeDrivers(const World& world) const {
    std::vector<DriverNote> notes;
    for (const Car& car : std::span(world.cars).subspan(world.players.size())) {
        const Mind& mind = fray_.fighters.at(car.id).mind;
        const Facts& facts = mind.facts;
        if (car.hulk()) {
            continue;
        }
        notes.push_back(
            {car.id,
             mind.line,
             {std::string(nameOfCar(world, car.id)) + " sees: " + describe("car", facts.ahead) +
                  describe("car", facts.beside) + describe("car", facts.behind) +
                  describe("danger", facts.danger) + describe("pickup", facts.pickup) +
                  (facts.underFire ? "hit" : ""),
              std::string("decided: ").append(mind.reason),
              std::string("does: ").append(nameOf(mind.tactic)) + " for " +
                  std::to_string(std::max(Tick{0}, mind.until - world.tick)) + " more ticks"}});
    }
    return notes;
}

std::vector<std::string> Battle::explain() const {
    const BattleTuning& tuning = *fray_.tuning;
    const auto span = [](const auto& points) {
        return std::to_string(points.front()) + " to " + std::to_string(points.back());
    };
    return {"Finish in the position that is needed, and do not be wrecked.",
            "Weapons are live after the first lap. Drive through a badge to take one.",
            "Hitting a car\t" + std::to_string(tuning.hitPoints),
            "Crippling it\t" + std::to_string(tuning.cripplePoints),
            "Destroying it\t" + std::to_string(tuning.destroyPoints),
            "A lap, by position\t" + span(tuning.lapPoints),
            "A finish, by position\t" + span(tuning.finishPoints),
            "Completing the championship\t" + std::to_string(tuning.completePoints)};
}

} // namespace scanline
