// The time trial: a few laps alone, against the ghost of the best.
#pragma once

#include "scanline/sim/rules.hpp"

namespace scanline {

class TimeTrial final : public Rules {
public:
    explicit TimeTrial(int laps) : laps_(laps) {}

    [[nodiscard]] std::unique_ptr<Rules> clone() const override;
    void setUp(World& world) override;
    void judge(World& world) override;
    [[nodiscard]] Standing standing(const World& world, CarId player) const override;
    void listHudItems(const World& world, CarId player, std::vector<HudItem>& items) const override;
    void listResults(const World& world, CarId player, std::vector<HudItem>& items) const override;
    [[nodiscard]] std::vector<std::string> explain() const override;
    void hash(Hasher& hasher) const override;

private:
    void timeSector(World& world);
    void closeLap(World& world);

    int laps_;
    std::optional<End> end_;
    std::size_t sectorsDone_ = 0; ///< in the whole race
    bool beaten_ = false;         ///< the record, by a lap of this race
    Ghost lap_;                   ///< the one being driven
    /// Each sector's latest time, and how much longer that is than the best lap's.
    std::array<Tick, sectorsPerLap> sectorTicks_{};
    std::array<std::optional<Tick>, sectorsPerLap> sectorLosses_{};
    // At the latest split.
    Tick splitTick_ = 0;
    std::optional<Tick> splitLoss_;
};

} // namespace scanline
