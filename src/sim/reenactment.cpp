#include "scanline/sim/reenactment.hpp"

#include "scanline/sim/gearbox.hpp"

#include <cmath>

namespace scanline {
namespace {

class Reenactment final : public Rules {
public:
    explicit Reenactment(std::shared_ptr<const std::vector<Mark>> marks)
        : marks_(std::move(marks)) {}

    [[nodiscard]] std::unique_ptr<Rules> clone() const override {
        return std::make_unique<Reenactment>(*this);
    }

    void setUp(World& world) override {
        while (world.players.size() < world.seats) {
            addPlayer(world, 0, 0);
        }
        judge(world);
    }

    [[nodiscard]] bool drivesCars() const override { return false; }

    void judge(World& world) override {
        std::vector<Car> cars;
        for (const CarMark& mark : markBefore(world.tick)->cars) {
            cars.push_back(carAt(world, mark));
            const Car* known = findCar(world, mark.id);
            if (mark.wrecked && known != nullptr && !known->wrecked()) {
                world.events.push_back({EventKind::Explosion, mark.id});
            }
        }
        world.cars = std::move(cars);
    }

    [[nodiscard]] Standing standing(const World& world, CarId player) const override {
        const Mark& mark = *markBefore(world.tick);
        return {.score = mark.scores.at(player),
                .timer = mark.timers.at(player),
                .laps = world.cars[player].laps};
    }

    void listHudItems(const World& world, CarId player,
                      std::vector<HudItem>& items) const override {
        const Standing now = standing(world, player);
        items.push_back({HudSlot::Right, "LAP", static_cast<double>(now.laps + 1)});
        if (now.timer > 0) {
            items.push_back({HudSlot::Clock, "TIME", std::ceil(now.timer)});
        }
        if (now.timer > 0 || now.score > 0) {
            items.push_back({HudSlot::Left, "SCORE", static_cast<double>(now.score)});
        }
    }

    void hash(Hasher& /*hasher*/) const override {}

private:
    [[nodiscard]] std::vector<Mark>::const_iterator markBefore(Tick tick) const {
        return std::ranges::upper_bound(*marks_, tick, {}, &Mark::tick) - 1;
    }

    [[nodiscard]] Car carAt(const World& world, const CarMark& from) const {
        constexpr double fastest = 150; // metres per second
        const auto before = markBefore(world.tick);
        const Mark& after = before + 1 != marks_->end() ? *(before + 1) : *before;
        const auto found = std::ranges::lower_bound(after.cars, from.id, {}, &CarMark::id);
        const Pose to = found != after.cars.end() && found->id == from.id ? found->pose : from.pose;
        const auto span = static_cast<double>(std::max(Tick{1}, after.tick - before->tick));
        const auto poseAt = [&](Tick tick) {
            return mix(from.pose, to,
                       std::min(1.0, static_cast<double>(tick - before->tick) / span));
        };
        const Car* known = findCar(world, from.id);
        Car car{.id = from.id,
                .paint = from.paint,
                .pose = poseAt(world.tick),
                .before = poseAt(world.tick - 1),
                .speed = std::clamp((to.distance - from.pose.distance) * ticksPerSecond / span,
                                    -fastest, fastest),
                .wreckTicks = from.wrecked ? ticksPerSecond : 0,
                .laps = known != nullptr ? known->laps : 0};
        car.gear = automaticGear(car, world.spec);
        car.controls.throttle = Controls::full;
        if (!world.isPlayer(car)) {
            car.driver = ComputerDriver{.line = to.offset};
        }
        return car;
    }

    std::shared_ptr<const std::vector<Mark>> marks_;
};

} // namespace

void takeMark(const Race& race, Mark& mark) {
    mark.tick = race.world().tick;
    mark.stateHash = race.stateHash();
    mark.cars.clear();
    for (const Car& player : race.world().playerCars()) {
        const Standing standing = race.standing(player.id);
        mark.scores.at(player.id) = standing.score;
        mark.timers.at(player.id) = standing.timer;
    }
    for (const Car& car : race.world().cars) {
        mark.cars.push_back({car.id, car.paint, car.pose, car.wrecked()});
    }
}

std::unique_ptr<Rules> reenact(std::shared_ptr<const std::vector<Mark>> marks) {
    return std::make_unique<Reenactment>(std::move(marks));
}

} // namespace scanline
