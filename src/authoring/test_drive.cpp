#include "test_drive.hpp"

namespace scanline {
namespace {

class FreeRun final : public Rules {
public:
    FreeRun(std::unique_ptr<Rules> rehearsal, const Pose& start, double speed)
        : rehearsal_(std::move(rehearsal)), start_(start), speed_(speed) {}

    [[nodiscard]] std::unique_ptr<Rules> clone() const override {
        return std::make_unique<FreeRun>(rehearsal_ ? rehearsal_->clone() : nullptr, start_,
                                         speed_);
    }

    void setUp(World& world) override {
        const double room = world.road->at(start_.distance).halfWidth - world.spec.width / 2;
        world.tick = greenTick + toTicks(2); // the lights have gone
        addPlayer(world, wrap(start_.distance, world.road->length()),
                  std::clamp(start_.offset, -room, room))
            .speed = speed_;
    }

    void judge(World& world) override {
        if (rehearsal_) {
            rehearsal_->judge(world);
        }
    }

    [[nodiscard]] Standing standing(const World& /*world*/, CarId /*player*/) const override {
        return {};
    }

    void listHudItems(const World& world, CarId player,
                      std::vector<HudItem>& items) const override {
        if (rehearsal_) {
            rehearsal_->listHudItems(world, player, items);
            std::erase_if(items, [](const HudItem& item) {
                return item.slot == HudSlot::Left || item.slot == HudSlot::Clock;
            });
        }
        const double distance = world.cars.front().pose.distance;
        items.push_back(
            {HudSlot::Left, "SEGMENT", static_cast<double>(world.road->at(distance).segment)});
        items.push_back({HudSlot::Left, "METRES", wrap(distance, world.road->length())});
    }

    void listMarkers(const World& world, CarId player,
                     std::vector<Marker>& markers) const override {
        if (rehearsal_) {
            rehearsal_->listMarkers(world, player, markers);
        }
    }
    void hash(Hasher& /*hasher*/) const override {}

private:
    std::unique_ptr<Rules> rehearsal_; ///< null where the driving is as usual
    Pose start_;
    double speed_;
};

Session startFreeRun(const VenuePtr& venue, const Pose& start, double speed,
                     const ViewOptions& view) {
    const Course& course = venue->course;
    const Race tuned = course.startRace(1);
    World world(course.road, tuned.world().spec, 1);
    world.losses = tuned.world().losses;
    auto rules = std::make_unique<FreeRun>(course.rules->rehearsal(*course.road), start,
                                           std::min(speed, world.spec.topSpeed));
    return {venue, Race(std::move(world), std::move(rules)), view};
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
