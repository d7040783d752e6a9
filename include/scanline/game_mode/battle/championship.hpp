// The battle championship: its races in order, with an upgrade between each and the next.
#pragma once

#include "scanline/game_mode/series.hpp"
#include "scanline/rules/battle/battle.hpp"

namespace scanline {

constexpr std::string_view championshipName = "championship";
constexpr auto championshipScreens =
    std::to_array<std::string_view>({"next-race", "upgrade", "game-completed"});

class Championship final : public Series {
public:
    Championship();

    [[nodiscard]] Terms terms() const override;
    [[nodiscard]] std::int64_t hiScore(const Game& game) const override;
    void takeResult(Game& game, const Race& race, bool counts) override;
    std::unique_ptr<Screen> next(Game& game) override;
    std::unique_ptr<Screen> giveUp(Game& game) override;

    /// Takes the Game to the circuit of the coming race.
    void goToRound(Game& game) const;
    void upgrade(Weapon weapon) { terms_.upgrades.set(static_cast<std::size_t>(weapon)); }

    [[nodiscard]] const BattleTuning& tuning() const { return tuning_; }
    /// How many races have been gone through.
    [[nodiscard]] std::size_t round() const { return round_; }
    [[nodiscard]] const BattleTerms& carried() const { return terms_; }
    [[nodiscard]] bool completed() const { return round_ == tuning_.rounds.size(); }
    /// As it stands in the table, if it does.
    [[nodiscard]] const std::optional<Result>& result() const { return result_; }

private:
    BattleTuning tuning_;
    BattleTerms terms_;
    std::size_t round_ = 0;
    bool out_ = false;
    bool counts_ = true;
    std::optional<Result> result_;
};

using ChampionshipPtr = std::shared_ptr<Championship>;

std::unique_ptr<Screen> openChampionship(Game& game);
std::unique_ptr<Screen> stageChampionship(Game& game, std::string_view screen);

std::unique_ptr<Screen> showNextRace(Game& game, ChampionshipPtr championship);
std::unique_ptr<Screen> showUpgrade(Game& game, ChampionshipPtr championship);
/// Game over, or game completed.
std::unique_ptr<Screen> showChampionshipEnd(const Game& game, ChampionshipPtr championship);

} // namespace scanline
