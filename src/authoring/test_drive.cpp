#include "test_drive.hpp"

namespace scanline {
namespace {

class FreeRun final : public Rules {
public:
    FreeRun(std::shared_ptr<const Rules> shown, const Pose& start, double speed)
        : shown_(std::move(shown)), start_(start), speed_(speed) {}

    [[nodiscard]] std::unique_ptr<Rules> clone() const override {
        return std::make_unique<FreeRun>(*this);
    }

    void setUp(World& world) override {
        const double room = world.road->at(start_.distance).halfWidth - world.spec.width / 2;
        world.tick = greenTick + toTicks(2); // the lights have gone
        addPlayer(world, wrap(start_.distance, world.road->length()),
                  std::clamp(start_.offset, -room, room))
            .speed = speed_;
    }

    void judge(World& /*world*/) override {}
    [[nodiscard]] Standing standing(const World& /*world*/, CarId /*player*/) const override {
        return {};
    }

    void listHudItems(const World& world, CarId /*player*/,
                      std::vector<HudItem>& items) const override {
        const double distance = world.cars.front().pose.distance;
        items.push_back(
            {HudSlot::Left, "SEGMENT", static_cast<double>(world.road->at(distance).segment)});
        items.push_back({HudSlot::Left, "METRES", wrap(distance, world.road->length())});
    }

    void listMarkers(const World& world, CarId /*player*/,
                     std::vector<Marker>& markers) const override {
        shown_->listFixtures(*world.road, world.cars.front().pose.distance - Mount::trail, markers);
    }
    void hash(Hasher& /*hasher*/) const override {}

private:
    std::shared_ptr<const Rules> shown_; ///< whose fixtures are seen
    Pose start_;
    double speed_;
};

Session startFreeRun(const VenuePtr& venue, const Pose& start, double speed,
                     const ViewOptions& view) {
    const CarSpec spec = venue->course.startRace(1).world().spec; // as the rules tune it
    return {
        venue,
        Race(World(venue->course.road, spec, 1),
             std::make_unique<FreeRun>(venue->course.rules, start, std::min(speed, spec.topSpeed))),
        view};
}

} // namespace

TestDrive::TestDrive(const VenuePtr& venue, double distance, const ViewOptions& view)
    : session_(startFreeRun(venue, {distance}, venue->course.road->at(distance).advisedSpeed / 2,
                            view)) {}

void TestDrive::step(Game& game, const Buttons& buttons) {
    session_.step({readControls(buttons, game.settings(), session_.world()), game.viewOptions()});
    session_.cue(game.sound);
    game.sound.tune.reset();
}

void TestDrive::moveTo(const VenuePtr& venue, const ViewOptions& view) {
    Pose pose = session_.player().pose;
    pose.distance = wrap(pose.distance, session_.world().road->length());
    session_ = startFreeRun(venue, pose, session_.player().speed, view);
}

} // namespace scanline
