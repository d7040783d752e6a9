#include "scanline/game_mode/session.hpp"

#include "scanline/content/heap.hpp"
#include "scanline/sim/reference_crew.hpp"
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
    const auto close = [](const Venue* venue) {
        delete venue;
        trimHeap();
    };
    return {
        new Venue{std::move(course), {}, std::move(plan), std::move(reversed), listNamedSounds()},
        close};
}

VenuePtr openVenue(Course course, ArtStore& art, const MakeRoom& makeRoom) {
    std::shared_ptr<Venue> venue = bareVenue(std::move(course));
    venue->looks = art.looksOf(venue->course, makeRoom);
    return venue;
}

Session::Session(const VenuePtr& venue, const Script& script)
    : Session(venue, venue->course.startRace(script.seed, script.toBeat, script.terms),
              script.view) {}

Session::Session(VenuePtr venue, Race race, const ViewOptions& view)
    : venue_(std::move(venue)), race_(std::move(race)), presentation_(race_.world()), view_(view) {}

void Session::step(const TickInput& input) {
    view_ = input.view;
    race_.step(input.controls);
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
    cueSounds(world(), theme.ambience, sound, venue_->sounds);
    sound.tune = mode() == Mode::Racing
                     ? std::optional(static_cast<std::size_t>(Tune::FirstRace) + theme.tune)
                     : std::nullopt;
    sound.musicGain = raceMusicGain;
}

void Session::drawScene(double lag, const Box& viewport, Frame& frame) const {
    drawViews(lag, viewport, frame, 0, false);
}

void Session::drawWithHud(double lag, const Box& viewport, Frame& frame, CarId lead) const {
    drawViews(lag, viewport, frame, lead, true);
}

void Session::drawViews(double lag, const Box& viewport, Frame& frame, CarId lead, bool hud) const {
    frame.partners.resize(viewport.height() > 1 ? world().players.size() - 1 : 0);
    if (frame.partners.empty()) {
        drawView(lag, viewport, frame, 0, hud);
        return;
    }
    const int middle = (viewport.top + viewport.bottom) / 2;
    const std::array halves{Box{viewport.left, viewport.top, viewport.right, middle},
                            Box{viewport.left, middle, viewport.right, viewport.bottom}};
    Frame& partner = frame.partners.front();
    drawView(lag, halves.at(lead), frame, lead, hud);
    partner.crew = frame.crew;
    drawView(lag, halves.at(1 - lead), partner, 1 - lead, hud);
    frame.list.inset(partner.list, playerNames.at(1 - lead));
    frame.bounds = viewport;
    const int rule = 1 + viewport.height() / 540;
    frame.list.open(DrawKind::Hud, beforeAll, viewport, "divide")
        .addBox({viewport.left, middle - rule, viewport.right, middle + rule}, ink::night);
}

void Session::drawView(double lag, const Box& viewport, Frame& frame, CarId player,
                       bool hud) const {
    const Looks& looks = venue_->looks;
    const bool split = world().players.size() > 1;
    frame.markers.clear();
    race_.rules().listMarkers(world(), player, frame.markers);
    if (split) {
        const Car& other = world().cars[1 - player];
        Marker& label = frame.markers.emplace_back(
            Marker{MarkerKind::Label, playerNames.at(other.id), other.pose, other.before});
        label.pose.height += 2;
        label.before.height += 2;
    }
    const Moment moment{world(), presentation_, lag, view_, &world().cars[player], frame.markers};
    drawWorld(looks, moment, presentation_.mount(player, lag, view_), viewport, frame);
    frame.hudItems.clear();
    if (!hud) {
        frame.mirrors.clear();
        return;
    }
    race_.rules().listHudItems(world(), player, frame.hudItems);
    for (HudItem& item : frame.hudItems) {
        item.label =
            view_.enterTaken && !item.withoutEnter.empty() ? item.withoutEnter : item.label;
    }
    if (split) {
        if (const Standing standing = race_.standing(player); standing.end) {
            frame.hudItems.push_back({HudSlot::Notice, standing.headline, 0, HudFormat::None});
        }
        if (!world().started()) {
            frame.hudItems.push_back({HudSlot::Aside, playerNames.at(player), 0, HudFormat::None});
        }
    }
    Overlay overlay = split ? Overlay::forHalf(*looks.screen, viewport, frame.list)
                            : Overlay(*looks.screen, viewport, frame.list);
    if (venue_->reversed &&
        std::ranges::contains(frame.hudItems, HudSlot::Mirror, &HudItem::slot)) {
        drawRearView(looks, moment, venue_->reversed, overlay, frame);
    } else {
        frame.mirrors.clear();
    }
    drawHud(overlay, looks, venue_->plan, moment, frame.hudItems);
    drawStartingLights(overlay, world().tick);
}

void drawEmptyRoad(const Venue& venue, const Mount& mount, const Box& viewport, Frame& frame) {
    World world(venue.course.road, venue.course.car.spec, 0);
    world.weather = world.road->weatherAt(mount.distance);
    const Presentation presentation(world);
    frame.markers.clear();
    frame.mirrors.clear();
    frame.partners.clear();
    venue.course.rules->listFixtures(*world.road, mount.distance, frame.markers);
    drawWorld(venue.looks, {.world = world, .presentation = presentation, .markers = frame.markers},
              mount, viewport, frame);
}

Script driveScript(const Course& course, const DriverSkill& skill, std::uint64_t seed,
                   Tick lastTick) {
    Script script{seed, skill.name};
    Race race = course.startRace(seed);
    ReferenceCrew crew(race, skill, seed);
    while (!race.over() && race.world().tick < lastTick) {
        script.inputs.push_back({crew.drive(race)});
        race.step(script.inputs.back().controls);
    }
    return script;
}

} // namespace scanline
