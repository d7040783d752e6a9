#include "scanline/rules/grand_prix/grand_prix.hpp"

#include "scanline/sim/wreck.hpp"
#include "scanline/track/layout.hpp"

#include <utility>

namespace scanline {
namespace {

constexpr Tick lastSeconds = 10 * ticksPerSecond;
constexpr Tick lapNotice = toTicks(2.5);
constexpr Tick passNotice = toTicks(0.9);
constexpr double frontalLimit = 15 * radiansPerDegree;

/// A time of the reference circuit, scaled to this one and rounded to a tenth of a second.
Tick scaledTicks(double seconds, const GrandPrixTuning& tuning, const Road& road) {
    return toTicks(std::round(seconds * road.parLap() / tuning.referenceLap * 10) / 10);
}

Tick rewardFor(int lap, const GrandPrixTuning& tuning, const Road& road) {
    return scaledTicks(tuning.lapSeconds * rewardShare(tuning, lap), tuning, road);
}

} // namespace

GrandPrix::GrandPrix(std::shared_ptr<const GrandPrixTuning> tuning) : tuning_(std::move(tuning)) {}

std::unique_ptr<Rules> GrandPrix::clone() const {
    return std::make_unique<GrandPrix>(*this);
}

void GrandPrix::setUp(World& world) {
    for (std::size_t seat = 0; seat < world.seats; ++seat) {
        // Two players start level with each other.
        const double distance = layout::gridSlot(layout::gridSlots - 1).distance;
        addPlayer(world, distance, layout::gridSlot(layout::gridSlots - 1 - seat).offset);
        runs_.at(seat) = {.ticksLeft = scaledTicks(tuning_->startSeconds, *tuning_, *world.road),
                          .startDistance = distance};
    }
    Traffic::lineUp(world, trafficLevel(*tuning_, 0));
}

void GrandPrix::judge(World& world) {
    if (world.tick <= greenTick) {
        return;
    }
    if (!std::ranges::all_of(world.players, &PlayerLog::done)) {
        judgeContacts(world);
    }
    for (const Car& player : world.playerCars()) {
        if (Run& run = runs_.at(player.id); run.ticksLeft > 0) {
            run.metres = std::max(run.metres, player.pose.distance - run.startDistance);
            scorePasses(world, player, run);
            runClock(world, player, run);
        }
    }
    traffic_.update(world, trafficLevel(*tuning_, std::max(runs_.front().laps, runs_.back().laps)),
                    tuning_->goldenPace);
}

void GrandPrix::judgeContacts(World& world) const {
    for (const Contact& contact : world.contacts) {
        Car& car = *findCar(world, contact.car);
        if (contact.angle < frontalLimit && contact.closingSpeed >= tuning_->crashSpeed &&
            car.shoveTicks == 0 && !car.wrecked()) {
            explode(world, car, toTicks(tuning_->wreckSeconds));
        }
    }
}

void GrandPrix::scorePasses(World& world, const Car& player, Run& run) const {
    for (const Car& car : std::span(world.cars).subspan(world.players.size())) {
        const double gap = world.road->gap(player.pose.distance, car.pose.distance);
        const bool wasAhead = world.road->gap(player.before.distance, car.before.distance) > 0;
        // The gap also changes its sign half a lap away.
        if (wasAhead == (gap > 0) || std::abs(gap) > sight) {
            continue;
        }
        const bool golden = car.paint == Paint::Golden;
        const std::int64_t points = golden ? tuning_->goldenPoints : tuning_->passPoints;
        run.lastPassPoints = wasAhead ? points : -points;
        run.lastPassTick = world.tick;
        run.passPoints += run.lastPassPoints;
        if (golden && wasAhead) {
            world.events.push_back({EventKind::Bonus, player.id});
        }
    }
}

void GrandPrix::runClock(World& world, const Car& player, Run& run) const {
    for (; run.laps < player.laps; ++run.laps) {
        run.ticksLeft += rewardFor(run.laps + 1, *tuning_, *world.road);
    }
    if (--run.ticksLeft == 0) {
        endRaceOf(world, player.id, cupOf(run) != nullptr);
    } else if (run.ticksLeft <= lastSeconds && run.ticksLeft % ticksPerSecond == 0) {
        world.events.push_back({EventKind::Warning, player.id});
    }
}

const Cup* GrandPrix::cupOf(const Run& run) const {
    const Cup* best = nullptr;
    for (const Cup& each : tuning_->cups) {
        if (run.laps >= each.laps && (best == nullptr || each.laps >= best->laps)) {
            best = &each;
        }
    }
    return best;
}

std::int64_t GrandPrix::scoreOf(const Run& run) const {
    const std::int64_t points = floorToInteger(run.metres * tuning_->pointsPerMetre) +
                                run.laps * tuning_->lapPoints + run.passPoints;
    return std::max(std::int64_t{0}, points);
}

Standing GrandPrix::standing(const World& /*world*/, CarId player) const {
    const Run& run = runs_.at(player);
    Standing now{.score = scoreOf(run),
                 .timer = toSeconds(run.ticksLeft),
                 .laps = run.laps,
                 .headline = "GAME OVER"};
    if (run.ticksLeft == 0) {
        now.end = End::Time;
    }
    if (const Cup* won = cupOf(run)) {
        now.prize = Prize{won->title, won->picture};
    }
    return now;
}

std::vector<Finding> GrandPrix::findings(const World& /*world*/, CarId player) const {
    const Run& run = runs_.at(player);
    Finding finding{"cup", {}};
    if (const Cup* won = cupOf(run)) {
        finding.value = won->name;
    }
    return {finding};
}

void GrandPrix::listHudItems(const World& world, CarId player, std::vector<HudItem>& items) const {
    const Run& run = runs_.at(player);
    const PlayerLog& log = world.players[player];
    const Tick lapTicks = std::max(Tick{0}, world.tick - log.lapStart);
    const bool justLapped = run.laps > 0 && lapTicks < lapNotice;
    items.push_back({.slot = HudSlot::Clock,
                     .label = "TIME",
                     .value = std::ceil(toSeconds(run.ticksLeft)),
                     .tone = run.ticksLeft <= lastSeconds ? HudTone::Alarm : HudTone::Plain});
    items.push_back({HudSlot::Left, "SCORE", static_cast<double>(scoreOf(run))});
    listHiScore(world, scoreOf(run), items);
    items.push_back({HudSlot::Right, "LAP", static_cast<double>(run.laps + 1)});
    if (log.done) {
        return;
    }
    items.push_back({HudSlot::Right, justLapped ? "LAST" : "TIME",
                     toSeconds(justLapped ? log.lapTicks.back() : lapTicks), HudFormat::LapTime,
                     justLapped ? HudTone::Good : HudTone::Plain});
    if (justLapped) {
        items.push_back({HudSlot::Notice, "EXTRA TIME",
                         toSeconds(rewardFor(run.laps, *tuning_, *world.road)), HudFormat::Signed,
                         HudTone::Good});
    }
    if (run.lastPassPoints != 0 && world.tick - run.lastPassTick < passNotice) {
        const bool golden = run.lastPassPoints == tuning_->goldenPoints;
        items.push_back({golden ? HudSlot::Notice : HudSlot::Aside, golden ? "GOLDEN CAR" : "",
                         static_cast<double>(run.lastPassPoints), HudFormat::Signed,
                         run.lastPassPoints > 0 ? HudTone::Good : HudTone::Alarm});
    }
}

/// A golden car is named too, for those who cannot tell it by its colour.
void GrandPrix::listMarkers(const World& world, CarId /*player*/,
                            std::vector<Marker>& markers) const {
    for (const Car& car : world.cars) {
        if (car.paint == Paint::Golden && !car.wrecked()) {
            Marker& label =
                markers.emplace_back(Marker{MarkerKind::Label, "GOLDEN", car.pose, car.before});
            label.pose.height = label.before.height = 2;
        }
    }
}

void GrandPrix::listResults(const World& world, CarId player, std::vector<HudItem>& items) const {
    const Run& run = runs_.at(player);
    const PlayerLog& log = world.players[player];
    items.push_back({{}, "SCORE", static_cast<double>(scoreOf(run))});
    items.push_back({{}, "LAPS", static_cast<double>(run.laps)});
    items.push_back({{}, "BEST LAP", toSeconds(log.bestLap()), HudFormat::BestTime});
    items.push_back({{}, "CRASHES", static_cast<double>(log.crashes)});
    listHiScoreResult(world, scoreOf(run), items);
}

std::vector<std::string> GrandPrix::explain() const {
    const auto whole = [](auto number) {
        return std::to_string(std::llround(number));
    };
    std::vector<std::string> lines{
        "Lap against the clock. Each lap adds time, and brings more traffic.",
        "A kilometre\t" + whole(tuning_->pointsPerMetre * 1000),
        "A lap\t" + whole(tuning_->lapPoints),
        "Passing a car\t" + whole(tuning_->passPoints),
        "Passing a golden car\t" + whole(tuning_->goldenPoints),
        "A car that passes you takes its points back."};
    for (const Cup& each : tuning_->cups) {
        lines.push_back(each.title + "\t" + whole(each.laps) + " laps");
    }
    return lines;
}

void GrandPrix::hash(Hasher& hasher) const {
    for (const Run& run : runs_) {
        hasher.add(run.ticksLeft, run.laps, run.metres, run.passPoints);
    }
    traffic_.hash(hasher);
}

} // namespace scanline
