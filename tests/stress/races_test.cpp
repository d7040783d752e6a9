// Races of every kind, on shipped and generated circuits, with random hands on the controls.
#include "scanline/content/circuit_text.hpp"
#include "scanline/content/drivers.hpp"
#include "scanline/content/race_kinds.hpp"
#include "scanline/sim/reference_crew.hpp"
#include "support/pictures.hpp"
#include "support/stress.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <utility>

namespace scanline::test {
namespace {

/// Pits, ramps, buildings and gems strewn with no thought for the driver.
std::string obstacleCourse(Random& random) {
    const auto any = [&random](int least, int most) {
        return least + static_cast<int>(random.below(static_cast<std::size_t>(most - least) + 1));
    };
    const auto oblong = [&](int widest) {
        const std::array numbers{any(40, 200), any(-22, 22), any(1, widest)};
        return fmt::format(R"("at": {}, "offset": {}, "width": {})", numbers[0], numbers[1],
                           numbers[2]);
    };
    std::vector<std::string> segments;
    while (segments.size() < 7) {
        std::string text = fmt::format(R"({{"length": 260, "turn": {})", any(-90, 90));
        text += fmt::format(R"(, "rise": {})", any(-20, 20));
        text += fmt::format(R"(, "lanes": {})", any(2, 6));
        text += random.chance(0.2) ? fmt::format(R"(, "ceiling": {})", any(5, 30)) : "";
        text += random.chance(0.2) ? R"(, "walls": "rock")" : "";
        text += fmt::format(R"(, "ground": [{{"kind": "{}")",
                            surfaceNames.at(static_cast<std::size_t>(any(5, 8))));
        text += fmt::format(R"(, "length": {})", any(1, 70));
        for (const auto& [before, widest] : {std::pair{", ", 80},
                                             {R"(}], "bridges": [{"length": 200, )", 12},
                                             {R"(}], "ramps": [{"steep": true, )", 20},
                                             {"}, {", 20},
                                             {R"(}], "buildings": [{"height": 2, )", 12},
                                             {"}, {", 8}}) {
            text += before + oblong(widest);
        }
        segments.push_back(text + R"(}], "gems": [{"count": 9, "arc": 4}]})");
    }
    return fmt::format(R"({{"rally": {{"police": 8, "bomber": true}}, "segments": [{}]}})",
                       fmt::join(segments, ","));
}

Course anyCourse(std::uint64_t seed, Random& random) {
    const RaceKind& kind = raceKinds()[seed % raceKinds().size()];
    const std::vector<std::string> cars = Shelf().list("cars");
    RaceChoice choice{std::string(kind.name), cars[random.below(cars.size())]};
    choice.players += random.below(kind.seats);
    const std::vector<std::string> shipped = shippedFor(random.chance(0.5) ? "gems" : defaultKind);
    switch (seed / raceKinds().size() % 4) {
    case 0:
        return buildCourse({"obstacles.json", obstacleCourse(random)}, choice);
    case 1:
        return buildCourse(
            {"generated.json", random.chance(0.2)
                                   ? routeText("route", "rrrddrrrddddllluullllddllluuuuuurrr")
                                   : generatedText("generated", seed)},
            choice);
    default:
        return loadCourse(shipped[random.below(shipped.size())], choice);
    }
}

/// What must hold on every tick.
class Scrutineer {
public:
    /// Says what does not.
    std::string inspect(const Race& race) {
        const World& world = race.world();
        if (world.cars.size() > 120 || world.oil.size() > 30 ||
            world.events.size() + world.contacts.size() > 1000) {
            return "a list has grown too long";
        }
        for (const Car& car : world.cars) {
            if (const std::string_view fault = faultOf(world, car); !fault.empty()) {
                return fmt::format("car {} {} at {:.1f} m, {:.1f} m across", car.id, fault,
                                   car.pose.distance, car.pose.offset);
            }
        }
        return "";
    }

private:
    std::string_view faultOf(const World& world, const Car& car) {
        constexpr Tick patience = toTicks(20);
        const Pose& pose = car.pose;
        if (!std::isfinite(pose.distance + pose.offset + pose.facing + pose.height + pose.flip +
                           pose.spin + car.speed + car.travel + car.wheel + car.skid + car.rise +
                           car.power)) {
            return "has a number that is not one";
        }
        if (std::abs(pose.offset) > 35 || pose.height < 0 || pose.height > 70 ||
            std::abs(car.speed) > 200) {
            return "is lost";
        }
        const bool trying =
            car.wrecked() ||
            (car.controls.throttle > car.controls.brake + Controls::full / 2 && !car.hulk());
        auto& [distance, since] = gains_[car.id];
        if (!trying || (!car.wrecked() && std::abs(pose.distance - distance) > 5)) {
            distance = pose.distance;
            since = world.tick;
        }
        return since > 0 && world.tick - since > patience ? "is stuck" : "";
    }

    std::map<CarId, std::pair<double, Tick>> gains_;
};

Controls anyControls(Random& random) {
    const auto level = [&random](double odds) {
        return static_cast<std::int8_t>(random.chance(odds) ? Controls::full
                                                            : random.between(0, 20));
    };
    return {static_cast<std::int8_t>(random.between(-100, 101)),
            level(0.8),
            level(0.15),
            0,
            random.chance(0.4),
            random.chance(0.02)};
}

void soak(std::uint64_t seed, ArtStore& art, std::map<std::string, VenuePtr>& keptArt) {
    constexpr Tick longest = toTicks(100);
    Random random = Random::keyed(seed);
    const VenuePtr venue = openVenue(anyCourse(seed, random), art);
    keptArt[venue->course.theme.portalHill.name + venue->course.choice.kind] = venue;
    Session session(venue, {seed});
    ReferenceCrew crew(session.race(), loadDriver("average"), seed);
    Scrutineer scrutineer;
    Frame frame;
    const double wildness = random.unit();
    bool wild = false;
    PlayerControls hands{};
    while (!session.race().over() && session.world().tick < longest) {
        if (random.chance(0.02)) {
            wild = random.chance(wildness);
            hands = {anyControls(random), anyControls(random)};
        }
        const PlayerControls sober = crew.drive(session.race());
        session.step({wild ? hands : sober});
        if (const std::string fault = scrutineer.inspect(session.race()); !fault.empty()) {
            FAIL_CHECK("seed ", seed, ", ", venue->course.choice.kind, " on ", venue->course.label,
                       ", tick ", session.world().tick, ": ", fault);
            return;
        }
        if (random.chance(0.0008)) {
            session.drawWithHud(random.unit(), {0, 0, 161, 90}, frame);
            paint(frame);
            CHECK(frame.markers.size() < 3000);
        }
    }
}

TEST_CASE(
    "in any race no number is NaN, no car is lost or stuck, and no list grows without bound") {
    ArtStore art = sharedArt();
    std::map<std::string, VenuePtr> keptArt;
    for (std::uint64_t seed = 0; std::cmp_less(seed, shortOrLong(12, 2000)); ++seed) {
        soak(seed, art, keptArt);
    }
}

} // namespace
} // namespace scanline::test
