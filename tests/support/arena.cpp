#include "arena.hpp"

#include "scanline/content/battle/battle_reader.hpp"

namespace scanline::test {
namespace {

const Course& walledStraight() {
    static const Course course =
        buildCourse({"test.json", R"([{"length": 6000, "walls": "concrete"}])"}, {"battle"});
    return course;
}

/// The Battle, less its rivals' driving.
class Undriven final : public Rules {
public:
    explicit Undriven(Battle& battle) : battle_(&battle) {}

    [[nodiscard]] std::unique_ptr<Rules> clone() const override {
        return std::make_unique<Undriven>(*this);
    }
    void setUp(World& /*world*/) override {}
    void judge(World& world) override { battle_->judge(world); }
    [[nodiscard]] Standing standing(const World& /*world*/, CarId /*player*/) const override {
        return {};
    }
    void listHudItems(const World& /*world*/, CarId /*player*/,
                      std::vector<HudItem>& /*items*/) const override {}
    void hash(Hasher& /*hasher*/) const override {}

private:
    Battle* battle_;
};

} // namespace

BattleTuning shippedBattleTuning() {
    return readBattleTuning(Shelf().take("races/battle"));
}

Arena::Arena(const BattleTuning& tuning)
    : world(walledStraight().road, walledStraight().car.spec, 1),
      battle(std::make_shared<const BattleTuning>(tuning)) {
    battle.setUp(world);
    world.tick = greenTick;
    world.armed = true;
    place(0, 1000);
}

Car& Arena::place(CarId id, double distance, double offset, double speed) {
    Car& placed = car(id);
    placed.pose = placed.before = {distance, offset};
    placed.speed = speed;
    return placed;
}

void Arena::fire(Weapon weapon, CarId id) {
    fighter(id).held = weapon;
    car(id).controls.use = true;
    workWeapons(battle.fray(), world);
    car(id).controls.use = false;
}

void Arena::run(double seconds, Controls controls, const std::function<void()>& watch) {
    Undriven rules(battle);
    for (Tick tick = 0; tick < toTicks(seconds); ++tick) {
        step(world, rules, {&controls, 1});
        history.append_range(world.events);
        if (watch) {
            watch();
        }
    }
}

} // namespace scanline::test
