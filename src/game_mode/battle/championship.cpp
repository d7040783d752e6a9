#include "scanline/game_mode/battle/championship.hpp"

#include "scanline/content/battle/battle_reader.hpp"
#include "scanline/content/drivers.hpp"

namespace scanline {
namespace {

constexpr const char* battleKind = "battle";

/// The Game's own pointer to a Championship, as that type.
ChampionshipPtr championshipOf(const Game& game) {
    return std::static_pointer_cast<Championship>(game.series);
}

/// Has the expert drive the coming race, on one seed after another until it goes through.
void winRound(Game& game, Championship& championship) {
    championship.goToRound(game);
    constexpr std::uint64_t tries = 30;
    for (std::uint64_t seed = 1; seed <= tries; ++seed) {
        Race race = game.venue->course.startRace(seed, {}, championship.terms());
        driveToEnd(race, loadDriver(defaultDriver), seed);
        if (dynamic_cast<const Battle&>(race.rules()).wentThrough()) {
            championship.takeResult(game, race, true);
            return;
        }
    }
    throw std::runtime_error(std::string("this screen comes after a race on ")
                                 .append(game.venue->course.label)
                                 .append(", from which the expert cannot go through"));
}

} // namespace

Championship::Championship()
    : tuning_(readBattleTuning(Shelf().take(std::string("races/") + battleKind))) {
    // A mistyped name must not wait until the races before it have been driven.
    for (const Round& round : tuning_.rounds) {
        std::ignore = findCircuit(round.circuit);
    }
}

Terms Championship::terms() const {
    BattleTerms terms = terms_;
    terms.needed = tuning_.rounds.at(round_).needed;
    terms.last = round_ + 1 == tuning_.rounds.size();
    return terms.spelt();
}

std::int64_t Championship::hiScore(const Game& game) const {
    return game.saves.table(std::string(championshipName)).hiScore();
}

void Championship::takeResult(Game& game, const Race& race, bool counts) {
    const auto& battle = dynamic_cast<const Battle&>(race.rules());
    const Standing standing = race.standing();
    if (!standing.end) {
        return; // it may be restarted, or taken over
    }
    counts_ = counts_ && counts;
    out_ = !battle.wentThrough();
    round_ += out_ ? 0U : 1U;
    terms_.score = standing.score;
    terms_.grid = battle.finalPosition().value_or(fieldSize);
    // It is entered after every race, so that leaving at any time loses nothing.
    if (counts_ && standing.score > 0) {
        const Tick lap = race.world().players.front().bestLap();
        const Result earlier = result_.value_or(
            Result{newResultId(), initialsOf(game.settings()), game.venue->course.car.title});
        result_ = {earlier.id,
                   earlier.initials,
                   earlier.car,
                   standing.score,
                   earlier.laps + standing.laps,
                   earlier.bestLap > 0 && (lap == 0 || earlier.bestLap < lap) ? earlier.bestLap
                                                                              : lap,
                   completed() ? "cup-champion" : ""};
        game.saves.enter(std::string(championshipName), "Championship", *result_);
    } else {
        result_.reset();
    }
}

std::unique_ptr<Screen> Championship::next(Game& game) {
    return out_ || completed() ? showChampionshipEnd(game, championshipOf(game))
                               : showUpgrade(game, championshipOf(game));
}

std::unique_ptr<Screen> Championship::giveUp(Game& game) {
    return showChampionshipEnd(game, championshipOf(game));
}

void Championship::goToRound(Game& game) const {
    game.goTo(
        loadCourse(tuning_.rounds.at(round_).circuit, {battleKind, knownCar(game.settings().car)}));
}

std::unique_ptr<Screen> openChampionship(Game& game) {
    game.series = std::make_shared<Championship>();
    return showNextRace(game, championshipOf(game));
}

std::unique_ptr<Screen> stageChampionship(Game& game, std::string_view screen) {
    const auto championship = std::make_shared<Championship>();
    game.series = championship;
    while (championship->round() == 0 ||
           (screen == "game-completed" && !championship->completed())) {
        winRound(game, *championship);
    }
    return screen == "next-race" ? showNextRace(game, championship) : championship->next(game);
}

} // namespace scanline
