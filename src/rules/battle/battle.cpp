#include "scanline/rules/battle/battle.hpp"

#include "scanline/sim/hazards.hpp"

#include <cmath>
#include <numeric>

namespace scanline {

std::array<CarId, fieldSize> Fray::order() const {
    std::array<CarId, fieldSize> cars{};
    std::ranges::iota(cars, 0);
    std::ranges::sort(cars, {}, [this](CarId car) {
        const Fighter& fighter = fighters.at(car);
        return std::tuple(!fighter.finished, fighter.finished, fighter.destroyed(),
                          -fighter.distance, car);
    });
    return cars;
}

int Fray::positionOf(CarId car) const {
    const std::array<CarId, fieldSize> cars = order();
    return static_cast<int>(std::ranges::find(cars, car) - cars.begin()) + 1;
}

Terms BattleTerms::spelt() const {
    return {{"grid", grid},
            {"needed", needed.value_or(0)},
            {"score", score},
            {"upgrades", static_cast<std::int64_t>(upgrades.to_ulong())},
            {"last", last ? 1 : 0}};
}

int battleLaps(const BattleTuning& tuning, const Road& road) {
    return std::max(2, static_cast<int>(floorToInteger(tuning.raceSeconds / road.parLap() + 0.5)));
}

std::unique_ptr<Rules> Battle::clone() const {
    return std::make_unique<Battle>(*this);
}

void Battle::agree(const Terms& terms) {
    const auto term = [&terms](const char* name, std::int64_t otherwise) {
        return terms.contains(name) ? terms.at(name) : otherwise;
    };
    const auto place = [](std::int64_t number) {
        return static_cast<int>(std::clamp<std::int64_t>(number, 1, fieldSize));
    };
    terms_ = {place(term("grid", fieldSize)),
              term("needed", 0) > 0 ? std::optional(place(term("needed", 0))) : std::nullopt,
              term("score", 0), static_cast<std::uint64_t>(term("upgrades", 0)),
              term("last", 0) != 0};
}

void Battle::setUp(World& world) {
    const BattleTuning& tuning = *fray_.tuning;
    const auto own = static_cast<std::size_t>(terms_.grid - 1);
    const std::size_t second = world.seats > 1 ? own ^ 1U : own; // on the same row
    addPlayer(world, layout::gridSlot(own).distance, layout::gridSlot(own).offset);
    if (second != own) {
        addPlayer(world, layout::gridSlot(own).distance, layout::gridSlot(second).offset);
    }
    for (std::size_t slot = 0; slot < fieldSize; ++slot) {
        if (slot != own && slot != second) {
            addCar(world, layout::gridSlot(slot).distance, layout::gridSlot(slot).offset);
        }
    }
    for (const Car& car : world.cars) {
        fray_.fighters.at(car.id) = {.energy = 2 * tuning.barEnergy,
                                     .bullets = tuning.bullets,
                                     .distance = car.pose.distance,
                                     .mind = {.line = car.pose.offset}};
    }
    constexpr std::size_t barrage = 256; // so that the race leaves the heap alone
    fray_.shots.reserve(barrage);
    fray_.bursts.reserve(barrage);
    fray_.taken.reserve(barrage);
    fray_.fighters.front().upgrades = terms_.upgrades;
    fray_.fighters.front().score = terms_.score;
    laps_ = battleLaps(tuning, *world.road);
    world.losses = {}; // judgeCrashes takes its own
}

void Battle::drive(World& world) {
    driveRivals(fray_, world);
}

void Battle::judge(World& world) {
    if (world.tick <= greenTick) {
        return;
    }
    judgeCrashes(fray_, world);
    if (world.armed) {
        workWeapons(fray_, world);
    }
    moveShots(fray_, world);
    updateCondition(fray_, world);
    trackProgress(world);
    for (CarId player = 0; player < world.players.size(); ++player) {
        const Fighter& fighter = fray_.fighters.at(player);
        if (world.players[player].done) {
            continue;
        }
        if (fighter.finished) {
            end(world, player, End::Finished);
        } else if (fighter.destroyed()) {
            end(world, player, End::Wrecked);
        } else if (hasGivenUp(world, player) || isOverdue(world, laps_)) {
            end(world, player, End::Retired);
        }
    }
}

bool Battle::hasGivenUp(const World& world, CarId player) {
    constexpr double stride = 50; // metres
    constexpr Tick patience = toTicks(20);
    Headway& latest = headway_.at(player);
    if (const double distance = world.cars[player].pose.distance;
        distance > latest.distance + stride) {
        latest = {distance, world.tick};
    }
    return world.tick - latest.tick > patience &&
           std::ranges::any_of(world.players, &PlayerLog::done);
}

void Battle::trackProgress(World& world) {
    for (const Car& car : world.cars) {
        Fighter& fighter = fray_.fighters.at(car.id);
        if (!fighter.racing()) {
            continue;
        }
        fighter.distance = car.pose.distance;
        fighter.finished = car.laps >= laps_ ? std::optional(world.tick) : std::nullopt;
        if (car.laps > 0 && !world.armed) {
            world.armed = true;
            armedTick_ = world.tick;
            world.events.push_back({EventKind::Effect, everyone, 1, "armed"});
        }
    }
    for (const Event& event : world.events) {
        if (event.kind == EventKind::Lap) {
            Fighter& fighter = fray_.fighters.at(event.car);
            const auto place = static_cast<std::size_t>(fray_.positionOf(event.car) - 1);
            fighter.score += fray_.tuning->lapPoints.at(place) +
                             (fighter.finished ? fray_.tuning->finishPoints.at(place) : 0);
        }
    }
    std::erase_if(world.cars, [&](const Car& car) {
        return !world.isPlayer(car) && fray_.fighters.at(car.id).finished &&
               isOutOfSight(world, car.pose.distance);
    });
}

void Battle::end(World& world, CarId player, End why) {
    Ending& ending =
        endings_.at(player) = {why, fray_.fighters.at(player).score, fray_.positionOf(player)};
    finalOrder_ = fray_.order();
    for (std::size_t car = 0; car < fieldSize; ++car) {
        finalWrecks_[car] = fray_.fighters.at(car).destroyed();
    }
    ending.score += terms_.last && wentThrough(player) ? fray_.tuning->completePoints : 0;
    endRaceOf(world, player, wentThrough(player));
}

std::optional<int> Battle::finalPosition(CarId player) const {
    const Ending& ending = endings_.at(player);
    return ending.why == End::Finished ? std::optional(ending.position) : std::nullopt;
}

Standing Battle::standing(const World& world, CarId player) const {
    const Ending& ending = endings_.at(player);
    std::string_view headline = ending.why == End::Wrecked ? "WRECKED" : "RACE OVER";
    if (wentThrough(player)) {
        headline = ending.position == 1 ? "RACE WON" : "QUALIFIED";
    }
    return {.score = ending.why ? ending.score : fray_.fighters.at(player).score,
            .laps = std::min(laps_, world.cars[player].laps),
            .end = ending.why,
            .headline = headline};
}

std::optional<CarId> Battle::winner(const World& /*world*/) const {
    const Fighter& first = fray_.fighters.at(0);
    const Fighter& second = fray_.fighters.at(1);
    if (!first.finished && !second.finished) {
        return first.distance >= second.distance ? 0 : 1;
    }
    return fray_.positionOf(0) < fray_.positionOf(1) ? 0 : 1;
}

std::vector<Finding> Battle::findings(const World& /*world*/, CarId player) const {
    Finding position{"position", {}};
    if (!fray_.fighters.at(player).destroyed()) {
        position.value = std::int64_t{finalPosition(player).value_or(fray_.positionOf(player))};
    }
    return {position, {"wrecks", std::ranges::count_if(fray_.fighters, &Fighter::destroyed)}};
}

void Battle::hash(Hasher& hasher) const {
    hasher.add(fray_.taken.size());
    for (const Fighter& each : fray_.fighters) {
        hasher.add(each.energy, each.bullets, each.held.has_value(),
                   each.held.value_or(Weapon::Gun), each.gunReady, each.nitroUntil,
                   each.stalledUntil, each.score);
        hasher.add(each.lastHit, each.lastCrash, each.thrown.value_or(Throw{}).damage,
                   each.finished.value_or(0));
        hasher.add(each.mind.tactic, each.mind.until, each.mind.line, each.mind.armedAt,
                   each.mind.salvoEnd);
    }
    for (const Shot& shot : fray_.shots) {
        hasher.add(shot.weapon, shot.owner, shot.pose.distance, shot.pose.offset, shot.pose.height,
                   shot.along, shot.across, shot.ends, shot.planted,
                   shot.target.value_or(shot.owner));
    }
}

} // namespace scanline
