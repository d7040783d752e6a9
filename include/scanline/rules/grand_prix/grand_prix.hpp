// The Grand Prix: lap against the clock, through ever thicker traffic, until time runs out.
#pragma once

#include "scanline/rules/grand_prix/traffic.hpp"
#include "scanline/sim/rules.hpp"

#include <memory>

namespace scanline {

class GrandPrix final : public Rules {
public:
    explicit GrandPrix(std::shared_ptr<const GrandPrixTuning> tuning);

    [[nodiscard]] std::unique_ptr<Rules> clone() const override;
    void setUp(World& world) override;
    void judge(World& world) override;
    [[nodiscard]] Standing standing(const World& world, CarId player) const override;
    [[nodiscard]] std::vector<Finding> findings(const World& world, CarId player) const override;
    void listHudItems(const World& world, CarId player, std::vector<HudItem>& items) const override;
    void listMarkers(const World& world, CarId player, std::vector<Marker>& markers) const override;
    void listResults(const World& world, CarId player, std::vector<HudItem>& items) const override;
    [[nodiscard]] std::vector<std::string> explain() const override;
    void hash(Hasher& hasher) const override;

private:
    /// One player's race.
    struct Run {
        Tick ticksLeft = 0;
        int laps = 0;
        double startDistance = 0;
        double metres = 0;
        std::int64_t passPoints = 0;
        // The latest change of places, for the HUD.
        std::int64_t lastPassPoints = 0;
        Tick lastPassTick = 0;
    };

    void judgeContacts(World& world) const;
    void scorePasses(World& world, const Car& player, Run& run) const;
    void runClock(World& world, const Car& player, Run& run) const;
    [[nodiscard]] const Cup* cupOf(const Run& run) const;
    [[nodiscard]] std::int64_t scoreOf(const Run& run) const;

    std::shared_ptr<const GrandPrixTuning> tuning_;
    Traffic traffic_;
    std::array<Run, mostPlayers> runs_{};
};

} // namespace scanline
