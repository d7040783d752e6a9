// Several races that make one game, such as a championship.
#pragma once

#include "scanline/game_mode/screen.hpp"

namespace scanline {

/// While the Game has one, it sets each race's terms, keeps the score and says what follows.
class Series {
public:
    virtual ~Series() = default;

    [[nodiscard]] virtual Terms terms() const = 0;
    [[nodiscard]] virtual std::int64_t hiScore(const Game& game) const = 0;
    /// Takes note of a race that has ended or been abandoned. `counts` is false if the stepper has
    /// touched it.
    virtual void takeResult(Game& game, const Race& race, bool counts) = 0;
    /// What follows the result screen.
    virtual std::unique_ptr<Screen> next(Game& game) = 0;
    /// What follows when the player leaves in the middle of a race.
    virtual std::unique_ptr<Screen> giveUp(Game& game) = 0;
};

/// The one place where a Series is registered is src/game_mode/series_kinds.cpp.
struct SeriesKind {
    std::string_view name; ///< also that of its table of records
    std::string_view title;
    std::unique_ptr<Screen> (*open)(Game& game);
    /// Its own screens, as `dump --screen` names them and stages them.
    std::span<const std::string_view> screens;
    std::unique_ptr<Screen> (*stage)(Game& game, std::string_view screen);
};

std::span<const SeriesKind> seriesKinds();

} // namespace scanline
