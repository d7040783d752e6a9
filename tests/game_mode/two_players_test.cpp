#include "scanline/content/drivers.hpp"
#include "scanline/rules/battle/battle.hpp"
#include "scanline/rules/gems/gem_rally.hpp"
#include "support/courses.hpp"
#include "support/pictures.hpp"
#include "support/player.hpp"
#include "support/proving_ground.hpp"

#include "scanline/sim/reference_driver.hpp"
#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace scanline::test {
namespace {

Course sharedStraight(const std::string& kind) {
    return buildCourse({"test.json", R"([{"length": 6000}])"}, {.kind = kind, .players = 2});
}

struct TwoPlayers : Player {
    TwoPlayers() { launch(sharedStraight("grand-prix")); }
    [[nodiscard]] Controls controlsOf(CarId player) const {
        return session().world().cars[player].controls;
    }
};

TEST_CASE_FIXTURE(TwoPlayers, "on one keyboard each player has their own keys") {
    for (const Key key : {Key::Up, Key::A, Key::Space}) {
        buttons.handle(KeyEvent{key, true});
    }
    wait(0.1);
    CHECK(controlsOf(0) == flatOut);
    CHECK(controlsOf(1) == Controls{.steer = -100, .fire = true});
}

TEST_CASE_FIXTURE(TwoPlayers, "a lone pad is the second player's, and with two each has one") {
    buttons.handle(PadFound{3});
    buttons.handle(PadButtonEvent{3, 0, true});
    wait(0.1);
    CHECK(controlsOf(0) == Controls{});
    CHECK(controlsOf(1) == flatOut);
    buttons.handle(PadFound{5});
    buttons.handle(PadAxisEvent{5, Axis::X, 1});
    wait(0.1);
    CHECK(controlsOf(0) == flatOut);
    CHECK(controlsOf(1) == Controls{.steer = 100});

    buttons.handle(PadLost{5});
    wait(0.1);
    tap(Key::Escape);
    REQUIRE(mode() == Mode::Grid);
    CHECK(controlsOf(0) == flatOut);
    CHECK(controlsOf(1) == Controls{});
}

/// A ruby on the left of the grid, and further on an emerald on the right.
Race rallyForTwo(std::uint64_t seed) {
    return buildCourse(
               {"test.json",
                R"({"rally": {"police": 0, "pass": 100}, "segments": [{"length": 2000, "gems": [
    {"gem": "ruby", "at": 50, "offset": -3.5}, {"at": 200, "offset": 3.5}]}]})"},
               {.kind = "gems", .players = 2})
        .startRace(seed);
}

TEST_CASE("two players draw for sides, and share the bonus for every gem") {
    std::array<int, 2> wins{};
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Race race = rallyForTwo(seed);
        const CarId left = race.world().cars.front().pose.offset < 0 ? 0 : 1;
        while (!race.over()) {
            race.step(PlayerControls{flatOut, flatOut});
        }
        CHECK(race.standing(1 - left).score > 10 + 2500);
        CHECK(race.standing(left).score - race.standing(1 - left).score == 100 - 10);
        CHECK(race.rules().winner(race.world()) == left);
        ++wins.at(left);
    }
    CHECK(std::ranges::min(wins) >= 5);
}

TEST_CASE("the leader of a rally cannot end it alone") {
    Race race = rallyForTwo(1);
    while (!race.standing().passed) {
        race.step(PlayerControls{flatOut, flatOut});
    }
    race.step(PlayerControls{Controls{.use = true}, {}});
    race.step(PlayerControls{});
    CHECK_FALSE(race.standing().end);
    race.step(PlayerControls{Controls{}, {.use = true}});
    CHECK(race.standing().end == End::MovedOn);
}

TEST_CASE_FIXTURE(Player, "Tab on the circuit screen makes a race for two, which sets no record") {
    launch();
    tap({Key::Enter, Key::Tab, Key::Enter});
    REQUIRE(session().world().players.size() == 2);
    buttons.handle(KeyEvent{Key::Up, true});
    wait(8);
    REQUIRE(session().race().standing().score > 0);
    buttons.handle(KeyEvent{Key::Up, false});
    tap({Key::Escape, Key::Down, Key::Down, Key::Down, Key::Enter});
    CHECK(mode() == Mode::Title);
    CHECK(game->saves.hiScore() == 0);
}

TEST_CASE("two players hit and shoot each other, and the one in front wins a battle") {
    const Course course = sharedStraight("battle");
    World world(course.road, course.car.spec, 1);
    world.seats = 2;
    Battle battle = dynamic_cast<const Battle&>(*course.rules);
    battle.setUp(world);
    world.tick = greenTick;
    world.armed = true;
    world.cars[0].pose = {1030};
    world.cars[1].pose = {1000};
    bool touched = false;
    while (world.tick < greenTick + toTicks(3)) {
        step(world, battle,
             PlayerControls{Controls{}, Controls{.throttle = Controls::full,
                                                 .fire = world.tick < greenTick + 60}});
        touched = touched || std::ranges::contains(world.contacts, 1U, &Contact::car);
    }
    CHECK(touched);
    CHECK(battle.standing(world, 1).score >= 20);
    CHECK(battle.fray().fighters[0].energy < battle.fray().fighters[1].energy);
    CHECK(battle.winner(world) == 0U);
}

TEST_CASE("traffic comes and goes out of both players' sight, and each has their own clock") {
    Race race = loadCourse("lakeside", {.players = 2}).startRace(1);
    ReferenceDriver expert(loadDriver("expert"), 1, 1);
    int changes = 0;
    while (!race.over()) {
        const World before = race.world();
        race.step(PlayerControls{Controls{.throttle = 30}, expert.drive(race.world())});
        for (const auto& [some, other] :
             {std::pair(&before, &race.world()), {&race.world(), &before}}) {
            for (const Car& car : some->cars) {
                if (findCar(*other, car.id) == nullptr) {
                    ++changes;
                    REQUIRE(std::abs(some->road->gap(some->cars[0].pose.distance,
                                                     car.pose.distance)) > 620);
                    REQUIRE(std::abs(some->road->gap(some->cars[1].pose.distance,
                                                     car.pose.distance)) > 620);
                }
            }
        }
    }
    CHECK(changes > 50);
    CHECK(race.standing(0).laps == 0);
    CHECK(race.standing(1).laps > 3);
    CHECK(race.rules().winner(race.world()) == 1U);
}

TEST_CASE("each half shows both cars, and the picture is the same whichever is inspected") {
    const Session session(venueOf(sharedStraight("grand-prix")), {});
    Frame frame;
    session.drawWithHud(0, {0, 0, 640, 360}, frame);
    const Canvas picture = paint(frame);
    CHECK(frame.partners.at(0).camera.viewport == Box{0, 180, 640, 360});
    CHECK(std::ranges::count(frame.list.draws(), "player", &Draw::name) == 2);
    CHECK(std::ranges::count(frame.partners.at(0).list.draws(), "player", &Draw::name) == 2);
    session.drawWithHud(0, {0, 0, 640, 360}, frame, 1);
    CHECK(frame.camera.viewport == Box{0, 180, 640, 360});
    CHECK(paint(frame) == picture);
}

TEST_CASE_FIXTURE(Shell, "a race for two records, verifies and dumps both players") {
    for (const std::string kind : {"grand-prix", "battle", "gems"}) {
        const std::string line =
            output("scanline simulate --players 2 --ticks 1500 --record r.sgr --race " + kind);
        CHECK(output("scanline replay r.sgr --verify") == line);
        const nlohmann::json result = nlohmann::json::parse(line);
        CHECK(result.at("players").size() == 2);
        CHECK(result.contains("winner"));
        require("scanline dump --recording r.sgr --tick 1400 --size 320x180 --out frames");
        const nlohmann::json frame = nlohmann::json::parse(read("frames/frame-001400.json"));
        CHECK(frame.at("size") == nlohmann::json{320, 180});
        CHECK(frame.at("other_views").at(0).at("lines").at(0).at("row") == 179);
        CHECK(frame.at("other_views").size() == (kind == "battle" ? 3 : 1));
    }
    CHECK(run("scanline simulate --players 2 --race time-trial").status == 2);
}

TEST_CASE("a player who is out of time does not jam the road for the other") {
    Race race = loadCourse("lakeside", {.players = 2}).startRace(1);
    ReferenceDriver expert(loadDriver("expert"), 0, 1);
    ReferenceDriver novice(loadDriver("novice"), 1, 1);
    Tick alone = 0;
    while (!race.standing(0).end) {
        const World& world = race.world();
        race.step(
            PlayerControls{expert.drive(world, &race.rules()), novice.drive(world, &race.rules())});
        if (race.standing(1).end && ++alone % ticksPerSecond == 0) {
            REQUIRE(std::ranges::count_if(world.cars,
                                          [](const Car& car) { return car.speed < 1; }) < 10);
        }
    }
    CHECK(alone > toTicks(60));
}

TEST_CASE("the winner of a battle does not wait for a player who has walked away") {
    Race race = loadCourse("lakeside", {.kind = "battle", .players = 2}).startRace(1);
    ReferenceDriver expert(loadDriver("expert"), 0, 1);
    while (!race.standing(0).end) {
        REQUIRE_FALSE(race.standing(1).end);
        race.step(PlayerControls{expert.drive(race.world(), &race.rules()), {}});
    }
    race.step(PlayerControls{});
    CHECK(race.standing(1).end == End::Retired);
    CHECK(race.rules().winner(race.world()) == 0U);
}

TEST_CASE("the police keep after both players, however far one falls behind") {
    Race race =
        buildCourse(
            {"test.json",
             R"({"rally": {"police": 2}, "segments": [{"length": 4000, "gems": [{"offset": 20}]}]})"},
            {.kind = "gems", .players = 2})
            .startRace(1);
    while (race.world().tick < toTicks(10)) {
        race.step(PlayerControls{flatOut, {}});
    }
    const std::span police = dynamic_cast<const GemRally&>(race.rules()).police();
    while (race.world().tick < toTicks(80)) {
        race.step(PlayerControls{flatOut, {}});
        REQUIRE(police[0].quarry != police[1].quarry);
    }
}

} // namespace
} // namespace scanline::test
