#include "scanline/rules/time_trial/time_trial.hpp"
#include <cmath>
#include <utility>

namespace scanline {
namespace {

constexpr Tick splitNotice = toTicks(2.5);
constexpr std::array<std::string_view, sectorsPerLap> sectorNames{"SECTOR 1", "SECTOR 2",
                                                                  "SECTOR 3"};

HudItem lossItem(HudSlot slot, std::string_view label, Tick loss) {
    return {slot, label, toSeconds(loss), HudFormat::Split,
            loss <= 0 ? HudTone::Good : HudTone::Alarm};
}

Tick sectorOf(const Ghost& lap, std::size_t sector) {
    return lap.splits.at(sector) - (sector > 0 ? lap.splits.at(sector - 1) : 0);
}

} // namespace

std::unique_ptr<Rules> TimeTrial::clone() const {
    return std::make_unique<TimeTrial>(*this);
}

void TimeTrial::setUp(World& world) {
    constexpr Tick posesPerLap = 480;
    const auto [distance, offset] = layout::gridSlot(0);
    addPlayer(world, distance, offset);
    lap_.interval = std::max(toTicks(0.1), toTicks(world.road->parLap()) / posesPerLap);
    lap_.poses.reserve(8 * posesPerLap);
}

void TimeTrial::judge(World& world) {
    if (!world.started() || end_) {
        return;
    }
    timeSector(world);
    if ((world.tick - world.players.front().lapStart) % lap_.interval == 0) {
        const auto rounded = [](double value) {
            return std::round(value * 1000) / 1000;
        };
        const Pose& pose = world.cars.front().pose;
        lap_.poses.push_back(
            {rounded(pose.distance - world.cars.front().laps * world.road->length()),
             rounded(pose.offset), rounded(pose.facing), rounded(pose.height)});
    }
    if (world.cars.front().laps == laps_ || isOverdue(world, laps_)) {
        end_ = world.cars.front().laps == laps_ ? End::Finished : End::Retired;
        endRaceOf(world, 0, world.cars.front().laps == laps_);
    }
}

void TimeTrial::timeSector(World& world) {
    const Car& car = world.cars.front();
    const std::size_t sector = sectorsDone_ % sectorsPerLap;
    const bool lapped = std::cmp_greater(car.laps, sectorsDone_ / sectorsPerLap);
    const double border =
        world.road->length() * static_cast<double>(sectorsDone_ + 1) / sectorsPerLap;
    if (sector + 1 == sectorsPerLap ? !lapped : car.pose.distance < border) {
        return;
    }
    ++sectorsDone_;
    splitTick_ = world.tick;
    const PlayerLog& log = world.players.front();
    lap_.splits.at(sector) = lapped ? log.lapTicks.back() : world.tick - log.lapStart;
    sectorTicks_.at(sector) = sectorOf(lap_, sector);
    if (const auto& best = world.toBeat.ghost) {
        splitLoss_ = lap_.splits.at(sector) - best->splits.at(sector);
        sectorLosses_.at(sector) = sectorOf(lap_, sector) - sectorOf(*best, sector);
    }
    if (lapped) {
        closeLap(world);
    }
}

void TimeTrial::closeLap(World& world) {
    std::shared_ptr<const Ghost>& best = world.toBeat.ghost;
    if (!best || lap_.lapTicks() < best->lapTicks()) {
        if (best) {
            world.events.push_back({EventKind::Record});
        }
        best = std::make_shared<const Ghost>(lap_);
        beaten_ = true;
    }
    lap_.poses.clear();
}

Standing TimeTrial::standing(const World& world, CarId /*player*/) const {
    return {.laps = std::min(laps_, world.cars.front().laps),
            .end = end_,
            .headline = end_ == End::Retired ? "RETIRED" : "FINISHED"};
}

void TimeTrial::listHudItems(const World& world, CarId /*player*/,
                             std::vector<HudItem>& items) const {
    const PlayerLog& log = world.players.front();
    const bool justSplit = sectorsDone_ > 0 && world.tick - splitTick_ < splitNotice;
    const bool justLapped = justSplit && sectorsDone_ % sectorsPerLap == 0;
    items.push_back(
        {HudSlot::Clock, justLapped ? "LAST LAP" : "TIME",
         toSeconds(justLapped ? log.lapTicks.back() : std::max(Tick{0}, world.tick - log.lapStart)),
         HudFormat::LapTime});
    items.push_back({.slot = HudSlot::Right,
                     .label = "LAP",
                     .value = static_cast<double>(std::min(laps_, world.cars.front().laps + 1)),
                     .outOf = laps_});
    const auto& best = world.toBeat.ghost;
    items.push_back(
        {HudSlot::Left, "BEST", best ? toSeconds(best->lapTicks()) : 0, HudFormat::BestTime});
    const std::size_t shown = justLapped ? sectorsPerLap : sectorsDone_ % sectorsPerLap;
    for (std::size_t sector = 0; sector < shown; ++sector) {
        const std::optional<Tick> loss = sectorLosses_.at(sector);
        items.push_back(loss ? lossItem(HudSlot::Left, sectorNames.at(sector), *loss)
                             : HudItem{HudSlot::Left, sectorNames.at(sector),
                                       toSeconds(sectorTicks_.at(sector)), HudFormat::LapTime});
    }
    if (justSplit && splitLoss_) {
        items.push_back(lossItem(HudSlot::Notice, justLapped && *splitLoss_ < 0 ? "BEST LAP" : "",
                                 *splitLoss_));
    }
}

void TimeTrial::listResults(const World& world, CarId /*player*/,
                            std::vector<HudItem>& items) const {
    constexpr std::array<std::string_view, 3> names{"LAP 1", "LAP 2", "LAP 3"};
    const std::vector<Tick>& laps = world.players.front().lapTicks;
    const Tick record = world.toBeat.ghost ? world.toBeat.ghost->lapTicks() : 0;
    Tick total = 0;
    for (std::size_t lap = 0; lap < laps.size(); ++lap) {
        total += laps[lap];
        if (lap < names.size()) {
            items.push_back({{},
                             names.at(lap),
                             toSeconds(laps[lap]),
                             HudFormat::LapTime,
                             laps[lap] == record ? HudTone::Good : HudTone::Plain});
        }
    }
    items.push_back({{}, "TOTAL", toSeconds(total), HudFormat::BestTime});
    items.push_back(recordRow(beaten_ ? "NEW RECORD" : "RECORD", toSeconds(record),
                              HudFormat::BestTime, beaten_));
}

std::vector<std::string> TimeTrial::explain() const {
    return {"Drive " + std::to_string(laps_) + " laps alone. Your best lap is what counts.",
            "The best lap ever driven here goes round with you, as a ghost.",
            "Each sector is timed against it: minus is faster, plus is slower.",
            "A record belongs to its road. An edited circuit starts afresh."};
}

void TimeTrial::hash(Hasher& hasher) const {
    hasher.add(sectorsDone_, end_.has_value());
}

} // namespace scanline
