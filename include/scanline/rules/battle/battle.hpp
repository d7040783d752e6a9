// The battle: eight armed cars over a few laps, in which the player must finish well enough.
#pragma once

#include "scanline/rules/battle/fray.hpp"
#include "scanline/sim/rules.hpp"

namespace scanline {

/// What a championship carries into a race. Left as they are, they make a single race.
struct BattleTerms {
    int grid = fieldSize; ///< the player's place on it, from 1
    std::optional<int> needed{};
    std::int64_t score = 0;
    std::bitset<upgradeStep> upgrades{};
    bool last = false; ///< going through completes the game

    [[nodiscard]] Terms spelt() const;
};

int battleLaps(const BattleTuning& tuning, const Road& road);

class Battle final : public Rules {
public:
    explicit Battle(std::shared_ptr<const BattleTuning> tuning) : fray_{std::move(tuning)} {}

    [[nodiscard]] std::unique_ptr<Rules> clone() const override;
    void agree(const Terms& terms) override;
    void setUp(World& world) override;
    void drive(World& world) override;
    void judge(World& world) override;
    [[nodiscard]] Standing standing(const World& world, CarId player) const override;
    [[nodiscard]] std::vector<Finding> findings(const World& world, CarId player) const override;
    [[nodiscard]] std::optional<CarId> winner(const World& world) const override;
    void hash(Hasher& hasher) const override;

    // battle_display.cpp
    [[nodiscard]] Needs needs() const override;
    void listHudItems(const World& world, CarId player, std::vector<HudItem>& items) const override;
    void listMarkers(const World& world, CarId player, std::vector<Marker>& markers) const override;
    void listResults(const World& world, CarId player, std::vector<HudItem>& items) const override;
    [[nodiscard]] std::vector<DriverNote> describeDrivers(const World& world) const override;
    [[nodiscard]] std::vector<std::string> explain() const override;

    [[nodiscard]] const Fray& fray() const { return fray_; }
    [[nodiscard]] Fray& fray() { return fray_; }
    /// As the player's race ended. It is nothing before that, or for a wreck or a retirement.
    [[nodiscard]] std::optional<int> finalPosition(CarId player = 0) const;
    [[nodiscard]] bool wentThrough(CarId player = 0) const {
        return finalPosition(player).value_or(fieldSize + 1) <= needed();
    }

private:
    void trackProgress(World& world);
    /// Whether a player keeps the other waiting, and gets nowhere. Call it on each tick.
    bool hasGivenUp(const World& world, CarId player);
    void end(World& world, CarId player, End why);
    [[nodiscard]] int needed() const { return terms_.needed.value_or(fray_.tuning->needed); }
    [[nodiscard]] std::string_view nameOfCar(const World& world, CarId car) const;
    void markCars(const World& world, CarId player, std::vector<Marker>& markers) const;

    Fray fray_;
    BattleTerms terms_;
    int laps_ = 0;
    Tick armedTick_ = 0;
    struct Ending {
        std::optional<End> why{};
        std::int64_t score = 0;
        int position = 0;
    };
    std::array<Ending, mostPlayers> endings_{};
    struct Headway {
        double distance = 0;
        Tick tick = 0;
    };
    std::array<Headway, mostPlayers> headway_{};
    // As the last player's race ended.
    std::array<CarId, fieldSize> finalOrder_{};
    std::bitset<fieldSize> finalWrecks_;
};

} // namespace scanline
