// The Gem Rally: collect gems against the clock, while the police try to push you off.
#pragma once

#include "scanline/core/ring.hpp"
#include "scanline/rules/gems/bomber.hpp"
#include "scanline/rules/gems/hoard.hpp"
#include "scanline/rules/gems/police.hpp"
#include "scanline/sim/rules.hpp"

namespace scanline {

/// The term that takes the clock away.
constexpr const char* freeRunTerm = "free run";

class GemRally final : public Rules {
public:
    explicit GemRally(std::shared_ptr<const GemTuning> tuning) : tuning_(std::move(tuning)) {}

    [[nodiscard]] std::unique_ptr<Rules> clone() const override;
    void agree(const Terms& terms) override { free_ = terms.contains(freeRunTerm); }
    [[nodiscard]] std::unique_ptr<Rules> rehearsal(const Road& road) const override;
    [[nodiscard]] std::uint64_t levelHash(const Road& road) const override;
    void setUp(World& world) override;
    void drive(World& world) override;
    void judge(World& world) override;
    [[nodiscard]] Standing standing(const World& world, CarId player) const override;
    [[nodiscard]] std::vector<Finding> findings(const World& world, CarId player) const override;
    void listLures(const World& world, CarId player, double ahead,
                   std::vector<Lure>& lures) const override;
    void hash(Hasher& hasher) const override;

    // gem_display.cpp
    [[nodiscard]] Needs needs() const override;
    void listHudItems(const World& world, CarId player, std::vector<HudItem>& items) const override;
    void listMarkers(const World& world, CarId player, std::vector<Marker>& markers) const override;
    void listFixtures(const Road& road, double distance,
                      std::vector<Marker>& markers) const override;
    void listResults(const World& world, CarId player, std::vector<HudItem>& items) const override;
    [[nodiscard]] std::vector<DriverNote> describeDrivers(const World& world) const override;
    [[nodiscard]] std::vector<std::string> explain() const override;

    /// What one player has.
    struct Collector {
        std::int64_t score = 0;
        std::array<int, gemNames.size()> gems{};
        Stunts stunts{.charge = 1};
        bool leaving = false; ///< has asked to go on, which takes both of two players

        // Gems that follow each other closely make a run, which rings higher and higher.
        int run = 0;
        std::int64_t runWorth = 0;
        Tick lastGem = 0;

        [[nodiscard]] int count() const;
    };

    [[nodiscard]] const GemTuning& tuning() const { return *tuning_; }
    [[nodiscard]] const Hoard& hoard() const { return hoard_; }
    [[nodiscard]] Collector& collector(CarId player) { return collectors_.at(player); }
    [[nodiscard]] std::span<const Officer> police() const { return police_; }
    /// Two players pass by their scores together.
    [[nodiscard]] std::int64_t passScore() const { return passScore_; }

private:
    void postPolice(World& world);
    void judgeContacts(World& world);
    void callOff(const World& world, CarId player, CarId rammer);
    void collect(World& world, const Car& car);
    void runClock(World& world);
    void end(World& world, End why);
    void markEnemies(const World& world, const Car& own, std::vector<Marker>& markers) const;

    std::shared_ptr<const GemTuning> tuning_;
    bool free_ = false;
    bool rehearsing_ = false;
    Hoard hoard_;
    std::array<Collector, mostPlayers> collectors_{};
    std::vector<Officer> police_;
    std::vector<Bomber> bombers_; ///< one for each player, or none

    std::int64_t passScore_ = 0;
    std::optional<Tick> passedAt_;
    Tick allowance_ = 0; ///< what the clock starts at
    Tick ticksLeft_ = 0;
    std::int64_t bonus_ = 0; ///< each player's, for taking every gem
    std::optional<End> end_;
};

} // namespace scanline
