#include "support/proving_ground.hpp"

#include "scanline/track/advised_speed.hpp"
#include "scanline/track/layout.hpp"

#include <cmath>

namespace scanline::test {
namespace {

class NoRules final : public Rules {
public:
    [[nodiscard]] std::unique_ptr<Rules> clone() const override {
        return std::make_unique<NoRules>();
    }
    void setUp(World& world) override { addPlayer(world, 0, 0); }
    void judge(World& /*world*/) override {}
    [[nodiscard]] Standing standing(const World& /*world*/, CarId /*player*/) const override {
        return {};
    }
    void listHudItems(const World& /*world*/, CarId /*player*/,
                      std::vector<HudItem>& /*items*/) const override {}
    void hash(Hasher& /*hasher*/) const override {}
};

} // namespace

ProvingGround::ProvingGround(const Course& course, Judging judging)
    : world(course.road, course.car.spec, 1),
      rules(judging == Judging::ByRules ? course.rules->clone() : std::make_unique<NoRules>()) {
    rules->setUp(world);
    world.cars.resize(1);
    world.tick = greenTick;
    place(1000, 0, 0);
}

void ProvingGround::place(double distance, double offset, double speed) {
    player().pose = player().before = {distance, offset};
    player().speed = speed;
}

CarId ProvingGround::addRival(double distance, int lane, double speed) {
    Car& rival = addComputerCar(world, distance, Lanes().offsetOf(lane),
                                {.pace = speed / fullSpeed, .line = Lanes().offsetOf(lane)});
    rival.speed = speed;
    return rival.id;
}

void ProvingGround::run(double seconds, Controls controls, const std::function<void()>& watch) {
    for (Tick tick = 0; tick < toTicks(seconds); ++tick) {
        step(world, *rules, {&controls, 1});
        history_.append_range(world.events);
        if (watch) {
            watch();
        }
    }
}

int ProvingGround::count(EventKind kind) const {
    return static_cast<int>(std::ranges::count_if(
        history_, [kind](const Event& event) { return event.kind == kind && event.car == 0; }));
}

bool anyCarsOverlap(const World& world) {
    for (const Car& first : world.cars) {
        for (const Car& second : world.cars) {
            if (first.id < second.id && !first.wrecked() && !second.wrecked() &&
                std::abs(first.pose.offset - second.pose.offset) < world.spec.width &&
                std::abs(first.pose.distance - second.pose.distance) < world.spec.length) {
                return true;
            }
        }
    }
    return false;
}

} // namespace scanline::test
