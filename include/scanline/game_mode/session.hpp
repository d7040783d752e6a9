// One race as it is shown: the Race with its Presentation. The window, the dump and the benchmark
// all step and draw this, and a copy of it is a place to rewind to.
#pragma once

#include "scanline/content/art.hpp"
#include "scanline/content/recording.hpp"
#include "scanline/sim/reference_driver.hpp"
#include "scanline/track/plan.hpp"
#include "scanline/view/frame.hpp"

namespace scanline {

enum class Mode : std::uint8_t { Title, Menu, Grid, Racing, Paused, GameOver, Tool };

std::string_view nameOf(Mode mode);

/// The music stays under the engines.
constexpr double raceMusicGain = 0.33;

/// A Course with its art.
struct Venue {
    Course course;
    Looks looks;
    Plan plan;
    std::shared_ptr<const Road> reversed; ///< null unless the rules need a mirror
    std::vector<std::string> sounds;      ///< those that rules can name
};

using VenuePtr = std::shared_ptr<const Venue>;

/// It has no Looks yet: a race can be run on it, but not drawn.
std::shared_ptr<Venue> bareVenue(Course course);
VenuePtr openVenue(Course course, ArtStore& art, const MakeRoom& makeRoom = [] {});

class Session {
public:
    /// At tick 0, whatever inputs the script has.
    Session(const VenuePtr& venue, const Script& script);
    Session(VenuePtr venue, Race race, const ViewOptions& view);

    void step(const TickInput& input);

    [[nodiscard]] const VenuePtr& venue() const { return venue_; }
    [[nodiscard]] const Race& race() const { return race_; }
    [[nodiscard]] const World& world() const { return race_.world(); }
    [[nodiscard]] const Car& player() const { return world().cars.front(); }
    /// Grid, Racing or GameOver.
    [[nodiscard]] Mode mode() const;

    /// Adds the sounds of the latest tick, and asks for the place's tune once the race is on.
    void cue(Soundscape& sound) const;

    // These leave the frame's list open for more.
    // On a split screen the frame's own camera is that of `lead`, and the other is its partner's.
    void drawScene(double lag, const Box& viewport, Frame& frame) const;
    void drawWithHud(double lag, const Box& viewport, Frame& frame, CarId lead = 0) const;

private:
    void drawViews(double lag, const Box& viewport, Frame& frame, CarId lead, bool hud) const;
    void drawView(double lag, const Box& viewport, Frame& frame, CarId player, bool hud) const;

    VenuePtr venue_;
    Race race_;
    Presentation presentation_;
    ViewOptions view_;
};

/// The road with no car on it. The list is left open.
void drawEmptyRoad(const Venue& venue, const Mount& mount, const Box& viewport, Frame& frame);

/// Has a reference driver drive until the race ends or reaches `lastTick`.
Script driveScript(const Course& course, const DriverSkill& skill, std::uint64_t seed,
                   Tick lastTick);

} // namespace scanline
