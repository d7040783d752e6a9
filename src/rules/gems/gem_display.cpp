// What a Gem Rally asks to have shown.
#include "scanline/rules/gems/gem_rally.hpp"

#include <cctype>

namespace scanline {
namespace {

constexpr std::size_t spinFrames = 6;
constexpr Tick ticksPerFrame = 11;
constexpr double gemRange = 420; // metres: beyond it a gem is under a pixel or two
constexpr std::size_t mostGemsShown = 400;
constexpr Tick sparkleTime = toTicks(0.3);
constexpr Tick stuntNotice = toTicks(1.2);
constexpr Tick passedNotice = toTicks(4);

constexpr auto gemTitles =
    std::to_array<std::string_view>({"EMERALDS", "SAPPHIRES", "TOPAZES", "RUBIES", "DIAMONDS"});
constexpr auto dragonPictures = std::to_array<std::string_view>(
    {"gem-dragon-1", "gem-dragon-2", "gem-dragon-3", "gem-dragon-2"});
constexpr auto sirenPictures = std::to_array<std::string_view>({"gem-siren-1", "gem-siren-2"});

std::string_view pictureOf(GemKind kind, std::size_t frame) {
    static const auto names = [] {
        std::array<std::string, gemNames.size() * spinFrames> all;
        for (std::size_t index = 0; index < all.size(); ++index) {
            all.at(index)
                .append("gem-")
                .append(gemNames.at(index / spinFrames))
                .append("-")
                .append(std::to_string(index % spinFrames + 1));
        }
        return all;
    }();
    return names.at(static_cast<std::size_t>(kind) * spinFrames + frame % spinFrames);
}

Marker fixedMarker(MarkerKind kind, std::string_view name, const Pose& pose, double size,
                   double opacity = 1) {
    return {kind, name, pose, pose, size, opacity};
}

/// One that goes along with a car, `from` its middle.
Marker carriedMarker(std::string_view picture, const Car& car, const Pose& from, double size,
                     double opacity = 1) {
    const auto moved = [&from](const Pose& pose) {
        return Pose{pose.distance + from.distance, pose.offset + from.offset, 0,
                    pose.height + from.height};
    };
    return {MarkerKind::Picture, picture, moved(car.pose), moved(car.before), size, opacity};
}

void markGem(const Gem& gem, double at, double ahead, Tick tick, std::vector<Marker>& markers) {
    if (markers.size() >= 2 * mostGemsShown) {
        return;
    }
    // Far ones are drawn larger than life, so that a trail can be made out in time.
    const double size =
        (1.7 + 0.15 * static_cast<double>(gem.kind)) * (1 + std::max(0.0, ahead) / 330);
    const auto frame =
        static_cast<std::size_t>(tick / ticksPerFrame + floorToInteger(gem.distance / 9));
    const double opacity = progress(ahead, gemRange, 0.8 * gemRange);
    markers.push_back(fixedMarker(MarkerKind::Picture, pictureOf(gem.kind, frame),
                                  {at, gem.offset, 0, gem.height + 0.2 + size / 2}, size, opacity));
    if (ahead < gemRange / 3) {
        markers.push_back(fixedMarker(MarkerKind::Shadow, {}, {at, gem.offset}, 1.3,
                                      progress(ahead, gemRange / 3, gemRange / 5)));
    }
}

void markBomber(const Bomber& bomber, Tick tick, double reach, std::vector<Marker>& markers) {
    if (bomber.presence > 0) {
        markers.push_back(
            {MarkerKind::Picture,
             dragonPictures.at(static_cast<std::size_t>(tick / 14) % dragonPictures.size()),
             bomber.pose, bomber.before, 8, saturate(4 * bomber.presence)});
    }
    if (const std::optional<Bomb>& bomb = bomber.bomb) {
        markers.push_back({MarkerKind::Picture, "gem-bomb", bomb->pose, bomb->before, 1.8});
        markers.push_back(
            {MarkerKind::Shadow, {}, bomb->target, bomb->target, 2 * reach, 1, HudTone::Alarm});
    }
    if (const double age = bomber.burstAt ? toSeconds(tick - *bomber.burstAt) * 2 : 1; age < 1) {
        markers.push_back(fixedMarker(MarkerKind::Picture, "fire-1",
                                      {bomber.burst.distance, bomber.burst.offset, 0, reach / 2},
                                      reach * (1 + std::sqrt(age)), 1 - square(age)));
    }
}

void markTurbo(const Car& car, const Stunts& stunts, std::vector<Marker>& markers) {
    if (stunts.burning) {
        markers.push_back(exhaustMarker("shot-nitro", car));
    }
}

} // namespace

Needs GemRally::needs() const {
    Needs needs{.pictures = {"gem-sparkle", "gem-bomb", "gem-turbo", "fire-1", "shot-nitro"},
                .police = true};
    for (std::size_t index = 0; index < gemNames.size() * spinFrames; ++index) {
        needs.pictures.push_back(pictureOf(static_cast<GemKind>(index / spinFrames), index));
    }
    needs.pictures.append_range(dragonPictures);
    needs.pictures.append_range(sirenPictures);
    return needs;
}

void GemRally::listHudItems(const World& world, CarId player, std::vector<HudItem>& items) const {
    const Collector& own = collectors_.at(player);
    if (!free_) {
        items.push_back({.slot = HudSlot::Clock,
                         .label = "TIME",
                         .value = std::ceil(toSeconds(ticksLeft_)),
                         .tone = toSeconds(ticksLeft_) <= 10 ? HudTone::Alarm : HudTone::Plain});
    }
    items.push_back({HudSlot::Left, "SCORE", static_cast<double>(own.score), HudFormat::Whole,
                     passedAt_ ? HudTone::Good : HudTone::Plain});
    if (!free_) {
        listHiScore(world, own.score, items);
    }
    items.push_back({HudSlot::Right, "GEMS", static_cast<double>(own.count())});
    items.push_back({HudSlot::Right, "LEFT", static_cast<double>(hoard_.left())});
    items.push_back({HudSlot::Corner, "TURBO", own.stunts.charge, HudFormat::Bar,
                     own.stunts.burning ? HudTone::Alarm : HudTone::Good});
    if (own.run > 0 && world.tick - own.lastGem < stuntNotice) {
        items.push_back({HudSlot::Aside, "", static_cast<double>(own.runWorth), HudFormat::Signed,
                         HudTone::Good});
    }
    if (own.leaving && !end_) {
        items.push_back({.slot = HudSlot::Corner,
                         .label = "READY TO GO ON",
                         .format = HudFormat::None,
                         .picture = pictureOf(GemKind::Diamond, 0)});
    } else if (passedAt_ && !end_) {
        items.push_back({.slot = HudSlot::Corner,
                         .label = "ENTER: GO ON",
                         .format = HudFormat::None,
                         .picture = pictureOf(GemKind::Diamond, 0),
                         .withoutEnter = "PICKUP: GO ON"});
    }
    if (passedAt_ && world.tick - *passedAt_ < passedNotice) {
        items.push_back({HudSlot::Notice, "LEVEL PASSED!", 0, HudFormat::None, HudTone::Good});
        items.push_back({.slot = HudSlot::Hint,
                         .label = "Enter or a pad's pickup button goes on, or stay for every gem",
                         .format = HudFormat::None,
                         .withoutEnter = "The pickup control goes on, or stay for every gem"});
    } else if (own.stunts.landedAt && world.tick - *own.stunts.landedAt < stuntNotice) {
        constexpr std::array<std::string_view, 3> verdicts{"FLOP!", "STUNT! TURBO UP",
                                                           "DOUBLE! TURBO UP"};
        items.push_back({HudSlot::Notice,
                         verdicts.at(static_cast<std::size_t>(std::min(own.stunts.landed, 2))), 0,
                         HudFormat::None, own.stunts.landed > 0 ? HudTone::Good : HudTone::Alarm});
    }
}

void GemRally::listFixtures(const Road& road, double distance, std::vector<Marker>& markers) const {
    visitAlong(road.gems(), road.length(), distance, distance + gemRange,
               [&](const Gem& gem, double at) { markGem(gem, at, at - distance, 0, markers); });
}

void GemRally::listMarkers(const World& world, CarId player, std::vector<Marker>& markers) const {
    constexpr double behind = 20; // the camera draws back in a jump
    const double here = world.cars[player].pose.distance;
    hoard_.visitLeft(*world.road, here - behind, here + gemRange, [&](const Gem& gem, double at) {
        markGem(gem, at, at - here, world.tick, markers);
    });
    for (const Car& car : world.playerCars()) {
        const Collector& each = collectors_.at(car.id);
        markTurbo(car, each.stunts, markers);
        if (const double age = static_cast<double>(world.tick - each.lastGem) / sparkleTime;
            each.run > 0 && age < 1) {
            markers.push_back(
                carriedMarker("gem-sparkle", car,
                              {-1, (each.run % 2 == 0 ? 1 : -1) * (0.6 + age), 0, 1 + 0.5 * age},
                              0.6 + 0.8 * std::sqrt(age), 1 - square(age)));
            markers.back().tone = HudTone::Alarm;
        }
    }
    markEnemies(world, world.cars[player], markers);
}

void GemRally::markEnemies(const World& world, const Car& own, std::vector<Marker>& markers) const {
    for (const Officer& officer : police_) {
        const Car& car = *findCar(world, officer.car);
        markTurbo(car, officer.stunts, markers);
        // One that is behind the camera is shown by a badge, on the side that it is coming from.
        const double behind = world.road->gap(car.pose.distance, own.pose.distance);
        if (behind > 5 && behind < rearSight && world.started() && !end_ &&
            officer.duty != Duty::Rest && car.speed > 0 && !car.wrecked() && own.pose.height == 0) {
            const double aside = car.pose.offset - own.pose.offset;
            markers.push_back(carriedMarker(
                sirenPictures.at(static_cast<std::size_t>(car.id % 2)), own,
                {-2.6, signOf(aside) * std::min(3.2, 1.5 + std::abs(aside) / 3), 0, 0.55},
                mix(0.8, 0.4, behind / rearSight), progress(behind, 5, 7)));
        }
    }
    for (const Bomber& bomber : bombers_) {
        markBomber(bomber, world.tick, tuning_->bombReach, markers);
    }
}

void GemRally::listResults(const World& world, CarId player, std::vector<HudItem>& items) const {
    const Collector& own = collectors_.at(player);
    items.push_back({{}, "SCORE", static_cast<double>(own.score)});
    for (std::size_t kind = 0; kind < gemTitles.size(); ++kind) {
        items.push_back({{}, gemTitles.at(kind), static_cast<double>(own.gems.at(kind))});
    }
    items.push_back(hoard_.left() > 0 ? HudItem{{}, "GEMS LEFT", static_cast<double>(hoard_.left())}
                                      : HudItem{{}, "BONUS", static_cast<double>(bonus_)});
    if (!free_) {
        listHiScoreResult(world, own.score, items);
    }
}

std::vector<DriverNote> GemRally::describeDrivers(const World& world) const {
    std::vector<DriverNote> notes;
    notes.reserve(police_.size());
    for (const Officer& officer : police_) {
        const Car& car = *findCar(world, officer.car);
        const double gap =
            world.road->gap(car.pose.distance, world.cars[officer.quarry].pose.distance);
        notes.push_back(
            {car.id,
             officer.line,
             {std::string(officer.bold ? "bold police " : "police ")
                  .append(std::to_string(car.id))
                  .append(" ")
                  .append(nameOf(officer.duty)),
              std::string(playerNames.at(officer.quarry))
                  .append(" is ahead by\t")
                  .append(std::to_string(std::lround(gap)))
                  .append(" m"),
              std::string("would push them\t").append(officer.push < 0 ? "left" : "right")}});
    }
    return notes;
}

std::vector<std::string> GemRally::explain() const {
    std::vector<std::string> lines{
        "Collect enough gems to pass the level, before the time runs out.",
        "The gun's key is the turbo. In the air it spins, and the brake flips.",
        "Land a stunt for more turbo. Keep out of water and lava."};
    for (std::size_t kind = 0; kind < gemNames.size(); ++kind) {
        std::string& line = lines.emplace_back(gemNames.at(kind));
        line.front() = static_cast<char>(std::toupper(line.front()));
        line.append("\t").append(std::to_string(tuning_->worth.at(kind)));
    }
    lines.push_back(std::string("Every gem, and more for speed\t")
                        .append(std::to_string(tuning_->everyGemPoints)));
    lines.emplace_back("Once the level is passed, each gem adds time.");
    return lines;
}

} // namespace scanline
