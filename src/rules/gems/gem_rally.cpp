#include "scanline/rules/gems/gem_rally.hpp"

#include "scanline/sim/flight.hpp"
#include <numeric>

namespace scanline {
namespace {

constexpr Tick warningTicks = 10 * ticksPerSecond;
constexpr Tick policeDelay = toTicks(3); // the start that the players are given
constexpr Tick runGap = toTicks(0.7);
constexpr double hop = 3.8;  // metres per second, at which cars that meet leave the ground
constexpr double runUp = 80; // metres
constexpr double sirenRange = 90;
constexpr Tick mostHaste = 4; // times the speed bonus, or a level of one gem would pay millions

constexpr auto gemSounds = std::to_array<std::string_view>(
    {"gem-emerald", "gem-sapphire", "gem-topaz", "gem-ruby", "gem-diamond"});
constexpr auto bonkSounds =
    std::to_array<std::string_view>({"bonk-1", "bonk-2", "bonk-3", "bonk-4", "bonk-5"});
/// The major pentatonic scale.
constexpr std::array runPitches{1.0, 9.0 / 8, 5.0 / 4, 3.0 / 2, 5.0 / 3, 2.0};

/// Adds the cartoon's sound to each bump, jump and landing of the tick.
void addSlapstick(World& world) {
    for (std::size_t index = 0, count = world.events.size(); index < count; ++index) {
        const Event event = world.events[index];
        if (event.kind == EventKind::Touch) {
            world.events.push_back(
                {EventKind::Effect, event.car, 0.9,
                 bonkSounds.at(Random::keyed(world.tick).below(bonkSounds.size()))});
        } else if (event.kind == EventKind::Launch && event.strength > hop) {
            world.events.push_back({EventKind::Effect, event.car, 0.6, "jump"});
        }
    }
}

} // namespace

int GemRally::Collector::count() const {
    return std::accumulate(gems.begin(), gems.end(), 0);
}

std::unique_ptr<Rules> GemRally::clone() const {
    return std::make_unique<GemRally>(*this);
}

std::unique_ptr<Rules> GemRally::rehearsal(const Road& road) const {
    auto rules = std::make_unique<GemRally>(tuning_);
    rules->hoard_ = Hoard(road);
    rules->rehearsing_ = true;
    return rules;
}

std::uint64_t GemRally::levelHash(const Road& road) const {
    Hasher hasher;
    for (const Gem& gem : road.gems()) {
        hasher.add(gem.kind, gem.distance, gem.offset, gem.height);
    }
    const RallyLevel& level = road.rally();
    hasher.add(level.seconds.value_or(0), level.pass.value_or(0), level.police, level.bomber);
    return hasher.value();
}

void GemRally::setUp(World& world) {
    const Road& road = *world.road;
    world.spec = tuning_->rallyCar(world.spec);
    world.losses = {.bounce = 1, .parting = 5, .rebound = 0.9, .recoil = 0.6};
    // One side of the grid may be nearer the first gems, so two players draw for it.
    const std::size_t first = world.seats > 1 ? world.random.below(world.seats) : 0;
    for (std::size_t seat = 0; seat < world.seats; ++seat) {
        addPlayer(world, layout::gridSlot(0).distance,
                  layout::gridSlot((first + seat) % world.seats).offset);
    }
    postPolice(world);
    bombers_.resize(road.rally().bomber ? world.seats : 0);

    hoard_ = Hoard(road);
    std::int64_t worth = 0;
    for (const Gem& gem : hoard_.all()) {
        worth += tuning_->worthOf(gem.kind);
    }
    passScore_ =
        road.rally().pass.value_or(floorToInteger(static_cast<double>(worth) * tuning_->passShare));
    constexpr double leastPars = 1.5; // for a lap of slow ground
    ticksLeft_ = allowance_ = toTicks(road.rally().seconds.value_or(
        std::round(std::max(road.length() / tuning_->metresPerSecond, leastPars * road.parLap()))));
}

/// The first starts behind the players, and the rest lie in wait round the lap.
void GemRally::postPolice(World& world) {
    const Road& road = *world.road;
    const int count = road.rally().police;
    for (int post = 0; post < count; ++post) {
        double distance = post == 0 ? layout::gridSlot(layout::gridSlots - 1).distance
                                    : road.length() * post / count;
        // It needs a run-up to any jump.
        const auto isFirm = [&road](double place) {
            return road.ways().nearestOpen(place, 0) == 0 &&
                   road.ways().nearestOpen(place + runUp / 2, 0) &&
                   road.ways().nearestOpen(place + runUp, 0);
        };
        for (int step = 0; step < 100 && post > 0 && !isFirm(distance); ++step) {
            distance += runUp / 20;
        }
        Car& car = addCar(world, distance, road.ways().nearestOpen(distance, 0).value_or(0));
        car.paint = Paint::Police;
        police_.push_back({.car = car.id, .bold = post % 2 == 0});
        // Two players have as many each, or the one who falls behind would collect them all.
        if (world.seats > 1 && post < count - count % 2) {
            const bool firstIsRight = world.cars.front().pose.offset > 0;
            police_.back().beat = (post % 2 == 0) == firstIsRight ? 0 : 1;
        }
    }
}

void GemRally::drive(World& world) {
    for (Officer& officer : police_) {
        if (world.tick >= greenTick + policeDelay) {
            officer.drive(world, *tuning_);
        }
    }
}

void GemRally::judge(World& world) {
    if (world.tick <= greenTick) {
        return;
    }
    judgeContacts(world);
    addSlapstick(world);
    for (Officer& officer : police_) {
        Car& car = *findCar(world, officer.car);
        officer.stunts.update(world, car, *tuning_);
        if ((world.tick + Tick{car.id} * 41) % ticksPerSecond == 0 && !car.wrecked() && !end_ &&
            officer.duty != Duty::Rest &&
            std::abs(world.road->gap(car.pose.distance, world.cars[officer.quarry].pose.distance)) <
                sirenRange) {
            world.events.push_back({EventKind::Effect, car.id, 0.4, "siren"});
        }
    }
    for (CarId player = 0; player < world.players.size(); ++player) {
        Car& car = world.cars[player];
        Stunts& stunts = collectors_.at(player).stunts;
        stunts.update(world, car, *tuning_);
        car.power = stunts.burning ? tuning_->turbo.power : 1;
        if (!bombers_.empty()) {
            bombers_[player].update(world, car, *tuning_);
        }
        if (!end_) {
            collect(world, car);
        }
    }
    if (!end_ && !rehearsing_) {
        runClock(world);
    }
}

/// Cars that meet hop, and so fly on as billiard balls roll, with no grip to stop them.
void GemRally::judgeContacts(World& world) {
    for (const Contact& contact : world.contacts) {
        const bool betweenCars = contact.what == Struck::Car;
        if (contact.closingSpeed > hop && (betweenCars || contact.angle == 0)) {
            for (const CarId id : {contact.car, betweenCars ? contact.other : contact.car}) {
                if (Car& car = *findCar(world, id); !car.airborne && !car.wrecked()) {
                    toss(car, hop);
                }
            }
        }
        // Players have the lowest ids.
        const auto [player, other] = std::minmax(contact.car, contact.other);
        if (betweenCars && player < world.players.size() && other >= world.players.size()) {
            callOff(world, player, other);
        }
    }
}

/// After a ram all who are after that player hang back, and come again one at a time.
void GemRally::callOff(const World& world, CarId player, CarId rammer) {
    double turn = 0;
    for (Officer& officer : police_) {
        if (officer.car == rammer) {
            officer.touch(world);
            officer.rest(world, 2 * tuning_->police.rest);
        } else if (officer.quarry == player) {
            officer.rest(world, tuning_->police.rest + turn);
            turn += tuning_->police.rest / 2;
        }
    }
}

void GemRally::collect(World& world, const Car& car) {
    Collector& own = collectors_.at(car.id);
    hoard_.collect(world, car, [&](const Gem& gem) {
        const auto kind = static_cast<std::size_t>(gem.kind);
        const bool running = own.run > 0 && world.tick - own.lastGem < runGap;
        own.run = running ? own.run + 1 : 1;
        own.runWorth = (running ? own.runWorth : 0) + tuning_->worthOf(gem.kind);
        own.lastGem = world.tick;
        own.score += tuning_->worthOf(gem.kind);
        ++own.gems.at(kind);
        ticksLeft_ += passedAt_ ? toTicks(tuning_->extraSeconds) : 0;
        world.events.push_back(
            {EventKind::Effect, car.id, 0.6, gemSounds.at(kind),
             runPitches.at(std::min(static_cast<std::size_t>(own.run), runPitches.size()) - 1)});
    });
}

void GemRally::runClock(World& world) {
    const std::span collectors = std::span(collectors_).first(world.seats);
    for (const Car& car : world.playerCars()) {
        collectors[car.id].leaving |= passedAt_ && car.controls.use;
    }
    if (!passedAt_ && (collectors_.front().score + collectors_.back().score >= passScore_ ||
                       hoard_.left() == 0)) {
        passedAt_ = world.tick;
        world.events.push_back({EventKind::Effect, everyone, 1, "passed"});
    }
    if (hoard_.left() == 0) {
        // The bonus is shared, or the last gem alone would decide who wins.
        bonus_ = (tuning_->everyGemPoints +
                  tuning_->speedPoints * allowance_ /
                      std::max(world.tick - greenTick, allowance_ / mostHaste)) /
                 std::ssize(collectors);
        for (Collector& each : collectors) {
            each.score += bonus_;
        }
        end(world, End::Finished);
    } else if (std::ranges::all_of(collectors, &Collector::leaving)) {
        end(world, End::MovedOn);
    } else if (!free_ && --ticksLeft_ == 0) {
        end(world, End::Time);
    } else if (!free_ && ticksLeft_ <= warningTicks && ticksLeft_ % ticksPerSecond == 0) {
        world.events.push_back({EventKind::Warning});
    }
}

void GemRally::end(World& world, End why) {
    end_ = why;
    for (CarId player = 0; player < world.players.size(); ++player) {
        endRaceOf(world, player, passedAt_.has_value());
    }
}

Standing GemRally::standing(const World& world, CarId player) const {
    const std::string_view passed = hoard_.left() == 0 ? "EVERY GEM!" : "LEVEL PASSED";
    return {.score = collectors_.at(player).score,
            .timer = free_ ? 0 : toSeconds(ticksLeft_),
            .laps = world.cars[player].laps,
            .end = end_,
            .headline = passedAt_ ? passed : "TIME UP",
            .prize = passedAt_ ? std::optional(Prize{"PASSED", "cup-gems"}) : std::nullopt,
            .passed = passedAt_.has_value()};
}

std::vector<Finding> GemRally::findings(const World& /*world*/, CarId player) const {
    return {{"gems", std::int64_t{collectors_.at(player).count()}},
            {"passed", passedAt_.has_value()}};
}

void GemRally::listLures(const World& world, CarId player, double ahead,
                         std::vector<Lure>& lures) const {
    constexpr std::size_t mostLures = 24;
    const double here = world.cars[player].pose.distance;
    hoard_.visitLeft(*world.road, here, here + ahead, [&](const Gem& gem, double at) {
        if (lures.size() < mostLures) {
            lures.push_back({at - here, gem.offset, gem.height,
                             static_cast<double>(tuning_->worthOf(gem.kind)) /
                                 static_cast<double>(tuning_->worth.front())});
        }
    });
}

void GemRally::hash(Hasher& hasher) const {
    hasher.add(ticksLeft_, hoard_.left(), passedAt_.value_or(0), end_.has_value());
    for (const Collector& each : collectors_) {
        hasher.add(each.score, each.leaving);
        each.stunts.hash(hasher);
    }
    for (const Officer& officer : police_) {
        officer.hash(hasher);
    }
    for (const Bomber& bomber : bombers_) {
        bomber.hash(hasher);
    }
}

} // namespace scanline
