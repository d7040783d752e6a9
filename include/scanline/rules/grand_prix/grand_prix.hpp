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
    [[nodiscard]] Standing standing(const World& world) const override;
    [[nodiscard]] std::vector<Finding> findings(const World& world) const override;
    void listHudItems(const World& world, std::vector<HudItem>& items) const override;
    void listMarkers(const World& world, std::vector<Marker>& markers) const override;
    void listResults(const World& world, std::vector<HudItem>& items) const override;
    [[nodiscard]] std::vector<std::string> explain() const override;
    void hash(Hasher& hasher) const override;

private:
    void judgeContacts(World& world) const;
    void scorePasses(World& world);
    void rewardLaps(const World& world);
    void runClock(World& world);
    [[nodiscard]] const Cup* cup() const;
    [[nodiscard]] std::int64_t score() const;

    std::shared_ptr<const GrandPrixTuning> tuning_;
    Traffic traffic_;
    Tick ticksLeft_ = 0;
    Tick lapReward_ = 0;
    int laps_ = 0;
    double startDistance_ = 0;
    double metres_ = 0;
    std::int64_t passPoints_ = 0;

    // The latest change of places, for the HUD.
    std::int64_t lastPassPoints_ = 0;
    Tick lastPassTick_ = 0;
};

} // namespace scanline
