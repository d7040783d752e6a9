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

} // namespace

GrandPrix::GrandPrix(std::shared_ptr<const GrandPrixTuning> tuning) : tuning_(std::move(tuning)) {}

std::unique_ptr<Rules> GrandPrix::clone() const {
    return std::make_unique<GrandPrix>(*this);
}

void GrandPrix::setUp(World& world) {
    const auto [distance, offset] = layout::gridSlot(layout::gridSlots - 1);
    addPlayer(world, distance, offset);
    Traffic::lineUp(world, trafficLevel(*tuning_, 0));
    startDistance_ = distance;
    ticksLeft_ = scaledTicks(tuning_->startSeconds, *tuning_, *world.road);
    lapReward_ = scaledTicks(tuning_->lapSeconds, *tuning_, *world.road);
}

void GrandPrix::judge(World& world) {
    if (world.tick <= greenTick) {
        return;
    }
    if (ticksLeft_ > 0) {
        judgeContacts(world);
        metres_ = std::max(metres_, world.cars.front().pose.distance - startDistance_);
        scorePasses(world);
        rewardLaps(world);
        runClock(world);
    }
    traffic_.update(world, trafficLevel(*tuning_, laps_), tuning_->goldenPace);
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

void GrandPrix::scorePasses(World& world) {
    const Car& player = world.cars.front();
    for (const Car& car : std::span(world.cars).subspan(1)) {
        // Traffic is never as much as half a lap away, so plain differences do.
        const bool wasAhead = car.before.distance > player.before.distance;
        const bool isAhead = car.pose.distance > player.pose.distance;
        if (wasAhead == isAhead) {
            continue;
        }
        const bool golden = car.paint == Paint::Golden;
        const std::int64_t points = golden ? tuning_->goldenPoints : tuning_->passPoints;
        lastPassPoints_ = wasAhead ? points : -points;
        lastPassTick_ = world.tick;
        passPoints_ += lastPassPoints_;
        if (golden && wasAhead) {
            world.events.push_back({EventKind::Bonus, player.id});
        }
    }
}

void GrandPrix::rewardLaps(const World& world) {
    for (; laps_ < world.cars.front().laps; ++laps_) {
        ticksLeft_ += lapReward_;
    }
}

void GrandPrix::runClock(World& world) {
    if (--ticksLeft_ == 0) {
        world.events.push_back({EventKind::Finish, 0, cup() != nullptr ? 1.0 : 0.0});
    } else if (ticksLeft_ <= lastSeconds && ticksLeft_ % ticksPerSecond == 0) {
        world.events.push_back({EventKind::Warning});
    }
}

const Cup* GrandPrix::cup() const {
    const Cup* best = nullptr;
    for (const Cup& each : tuning_->cups) {
        best = laps_ >= each.laps ? &each : best;
    }
    return best;
}

std::int64_t GrandPrix::score() const {
    const std::int64_t points = floorToInteger(metres_ * tuning_->pointsPerMetre) +
                                laps_ * tuning_->lapPoints + passPoints_;
    return std::max(std::int64_t{0}, points);
}

Standing GrandPrix::standing(const World& /*world*/) const {
    Standing now{
        .score = score(), .timer = toSeconds(ticksLeft_), .laps = laps_, .headline = "GAME OVER"};
    if (ticksLeft_ == 0) {
        now.end = "time";
        if (const Cup* won = cup()) {
            now.prize = Prize{won->title, won->picture};
        }
    }
    return now;
}

std::vector<Finding> GrandPrix::findings(const World& /*world*/) const {
    Finding finding{"cup", {}};
    if (const Cup* won = cup()) {
        finding.value = won->name;
    }
    return {finding};
}

void GrandPrix::listHudItems(const World& world, std::vector<HudItem>& items) const {
    const PlayerLog& log = world.players.front();
    const Tick lapTicks = std::max(Tick{0}, world.tick - log.lapStart);
    const bool justLapped = laps_ > 0 && lapTicks < lapNotice;
    items.push_back({.slot = HudSlot::Clock,
                     .label = "TIME",
                     .value = std::ceil(toSeconds(ticksLeft_)),
                     .tone = ticksLeft_ <= lastSeconds ? HudTone::Alarm : HudTone::Plain});
    items.push_back({HudSlot::Left, "SCORE", static_cast<double>(score())});
    items.push_back(
        {HudSlot::Left, "HI-SCORE", static_cast<double>(std::max(score(), world.toBeat.score))});
    items.push_back({HudSlot::Right, "LAP", static_cast<double>(laps_ + 1)});
    items.push_back({HudSlot::Right, justLapped ? "LAST" : "TIME",
                     toSeconds(justLapped ? log.lapTicks.back() : lapTicks), HudFormat::LapTime,
                     justLapped ? HudTone::Good : HudTone::Plain});
    if (justLapped) {
        items.push_back({HudSlot::Notice, "EXTRA TIME", toSeconds(lapReward_), HudFormat::Signed,
                         HudTone::Good});
    }
    if (lastPassPoints_ != 0 && world.tick - lastPassTick_ < passNotice) {
        const bool golden = lastPassPoints_ == tuning_->goldenPoints;
        items.push_back({golden ? HudSlot::Notice : HudSlot::Aside, golden ? "GOLDEN CAR" : "",
                         static_cast<double>(lastPassPoints_), HudFormat::Signed,
                         lastPassPoints_ > 0 ? HudTone::Good : HudTone::Alarm});
    }
}

/// A golden car is named too, for those who cannot tell it by its colour.
void GrandPrix::listMarkers(const World& world, std::vector<Marker>& markers) const {
    for (const Car& car : world.cars) {
        if (car.paint == Paint::Golden && !car.wrecked()) {
            Marker& label =
                markers.emplace_back(Marker{MarkerKind::Label, "GOLDEN", car.pose, car.before});
            label.pose.height = label.before.height = 2;
        }
    }
}

void GrandPrix::listResults(const World& world, std::vector<HudItem>& items) const {
    const PlayerLog& log = world.players.front();
    const bool record = score() > world.toBeat.score;
    items.push_back({{}, "SCORE", static_cast<double>(score())});
    items.push_back({{}, "LAPS", static_cast<double>(laps_)});
    items.push_back({{}, "BEST LAP", toSeconds(log.bestLap()), HudFormat::BestTime});
    items.push_back({{}, "CRASHES", static_cast<double>(log.crashes)});
    items.push_back({{},
                     record ? "NEW HI-SCORE" : "HI-SCORE",
                     static_cast<double>(std::max(score(), world.toBeat.score)),
                     HudFormat::Whole,
                     record ? HudTone::Good : HudTone::Plain});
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
    hasher.add(ticksLeft_, laps_, metres_, passPoints_);
    traffic_.hash(hasher);
}

} // namespace scanline
