#include "scanline/game_mode/session.hpp"

#include "scanline/view/hud.hpp"
#include "scanline/view/rear_view.hpp"
#include "scanline/view/sound_cues.hpp"

namespace scanline {

std::string_view nameOf(Mode mode) {
    constexpr std::array<std::string_view, 7> names{"title",  "menu",      "grid", "racing",
                                                    "paused", "game_over", "tool"};
    return names.at(static_cast<std::size_t>(mode));
}

std::shared_ptr<Venue> bareVenue(Course course) {
    Plan plan(*course.road);
    auto reversed = course.rules->needs().mirror
                        ? std::make_shared<const Road>(course.road->reversed())
                        : nullptr;
    return std::make_shared<Venue>(
        Venue{std::move(course), {}, std::move(plan), std::move(reversed), listNamedSounds()});
}

VenuePtr openVenue(Course course, ArtStore& art) {
    std::shared_ptr<Venue> venue = bareVenue(std::move(course));
    venue->looks = art.looksOf(venue->course);
    return venue;
}

Session::Session(const VenuePtr& venue, const Script& script)
    : Session(venue, venue->course.startRace(script.seed, script.toBeat, script.terms),
              script.view) {}

Session::Session(VenuePtr venue, Race race, const ViewOptions& view)
    : venue_(std::move(venue)), race_(std::move(race)), presentation_(race_.world()), view_(view) {}

void Session::step(const TickInput& input) {
    view_ = input.view;
    race_.step({&input.controls, 1});
    presentation_.step(world());
}

Mode Session::mode() const {
    if (race_.over()) {
        return Mode::GameOver;
    }
    return world().started() ? Mode::Racing : Mode::Grid;
}

void Session::cue(Soundscape& sound) const {
    const Theme& theme = venue_->looks.theme;
    cueSounds(world(), player(), theme.ambience, sound, venue_->sounds);
    sound.tune = mode() == Mode::Racing
                     ? std::optional(static_cast<std::size_t>(Tune::FirstRace) + theme.tune)
                     : std::nullopt;
    sound.musicGain = 0.33;
}

Moment Session::momentOf(double lag, const Frame& frame) const {
    return {world(), presentation_, lag, view_, &player(), frame.markers};
}

void Session::drawScene(double lag, const Box& viewport, Frame& frame) const {
    frame.markers.clear();
    race_.rules().listMarkers(world(), frame.markers);
    drawWorld(venue_->looks, momentOf(lag, frame), presentation_.mount(player().id, lag, view_),
              viewport, frame);
}

void Session::drawWithHud(double lag, const Box& viewport, Frame& frame) const {
    drawScene(lag, viewport, frame);
    frame.hudItems.clear();
    race_.rules().listHudItems(world(), frame.hudItems);
    Overlay overlay(*venue_->looks.screen, viewport, frame.list);
    if (venue_->reversed &&
        std::ranges::count(frame.hudItems, HudSlot::Mirror, &HudItem::slot) > 0) {
        drawRearView(venue_->looks, momentOf(lag, frame), venue_->reversed, overlay, frame);
    } else {
        frame.mirrors.clear();
    }
    drawHud(overlay, venue_->looks, venue_->plan, momentOf(lag, frame), frame.hudItems);
    drawStartingLights(overlay, world().tick);
}

void drawEmptyRoad(const Venue& venue, const Mount& mount, const Box& viewport, Frame& frame) {
    World world(venue.course.road, venue.course.car.spec, 0);
    world.weather = world.road->weatherAt(mount.distance);
    const Presentation presentation(world);
    drawWorld(venue.looks, {world, presentation}, mount, viewport, frame);
}

Script driveScript(const Course& course, const DriverSkill& skill, std::uint64_t seed,
                   Tick lastTick) {
    Script script{seed, skill.name};
    Race race = course.startRace(seed);
    ReferenceDriver driver(skill, 0, seed);
    while (!race.over() && race.world().tick < lastTick) {
        script.inputs.push_back({driver.drive(race.world())});
        race.step({&script.inputs.back().controls, 1});
    }
    return script;
}

} // namespace scanline
