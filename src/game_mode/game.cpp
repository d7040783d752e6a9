#include "scanline/game_mode/game.hpp"

#include "scanline/content/drivers.hpp"
#include "scanline/sim/gearbox.hpp"
#include "scanline/sim/steering_help.hpp"

#include <cmath>

namespace scanline {

Demonstration::Demonstration(const VenuePtr& venue, const DriverSkill& skill, std::uint64_t seed)
    : session_(venue, {seed}), crew_(session_.race(), skill, seed) {
    // It is joined just as the field pulls away.
    while (session_.world().tick < greenTick + 60) {
        step();
    }
}

void Demonstration::step() {
    session_.step({crew_.drive(session_.race()), {.calm = true}});
}

Game::Game(std::optional<Folders> folders, std::uint64_t seed)
    : saves(std::move(folders)), nextSeed(seed) {}

void Game::goTo(Course course) {
    venue = openVenue(std::move(course), art, [this] {
        demonstration_.reset();
        venue.reset();
    });
}

ViewOptions Game::viewOptions(std::size_t players) const {
    return {settings().mph, settings().calm,
            (players == 1 && prompts.onPad()) || settings().bindingsFor(players).uses(Key::Enter)};
}

void Game::seat(std::size_t players) {
    Course course = venue->course;
    course.choice.players = players;
    goTo(std::move(course));
}

Demonstration& Game::demonstration() {
    if (venue->course.choice.players > 1) {
        seat(1);
    }
    if (!demonstration_ || demonstration_->session().venue() != venue ||
        demonstration_->session().race().over()) {
        const std::uint64_t seed =
            demonstration_ ? demonstration_->session().race().stateHash() : ~nextSeed;
        demonstration_.emplace(venue, loadDriver(defaultDriver), seed);
    }
    return *demonstration_;
}

void Game::notify(const std::string& notice) {
    notices.push_back(notice);
}

namespace {

Controls readSeat(const Buttons& buttons, const Settings& settings, const World& world,
                  const Car& car) {
    const Bindings& bindings = settings.bindingsFor(world.players.size());
    const Seat seat = buttons.seatOf(car.id, world.players.size());
    const auto level = [&](Action action) {
        return buttons.level(bindings[action], settings.deadZone / 100.0, seat);
    };
    const auto control = [](double share) {
        return static_cast<std::int8_t>(std::lround(share * Controls::full));
    };
    Controls controls{control(level(Action::Right) - level(Action::Left)),
                      control(level(Action::Throttle)), control(level(Action::Brake))};
    controls.fire = level(Action::Fire) > 0.3;
    // With no weapons about this means "go on", and its keys lie too near those that drive.
    Bindings::Slots use = bindings[Action::Use];
    if (!world.armed && !bindings.uses(Key::Enter)) {
        use[0] = use[1] = Key::Enter;
    }
    controls.use = buttons.pressed(use, seat);
    if (settings.manualGears) {
        const auto taps = [&](Action action) {
            return buttons.pressed(bindings[action], seat) ? 1 : 0;
        };
        controls.gear = static_cast<std::int8_t>(
            std::clamp(car.gear + taps(Action::GearUp) - taps(Action::GearDown), 1, topGear));
    }
    return settings.steeringHelp ? helpSteering(world, car, controls) : controls;
}

} // namespace

PlayerControls readControls(const Buttons& buttons, const Settings& settings, const World& world) {
    PlayerControls controls{};
    for (const Car& car : world.playerCars()) {
        controls.at(car.id) = readSeat(buttons, settings, world, car);
    }
    return controls;
}

} // namespace scanline
