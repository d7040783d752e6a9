#include "drive.hpp"

#include "scanline/content/race_kinds.hpp"
#include "scanline/game_mode/series.hpp"
#include <utility>

namespace scanline {

template <typename Work>
void Drive::record(Work work) {
    try {
        work();
    } catch (const ContentError& error) {
        recorder_.reset();
        game_.recordingFailed = game_.recordingFailed || askedFor_;
        game_.notify(error.what());
    }
}

Drive::Drive(Game& game, Session session, Script script, bool counts)
    : game_(game), session_(std::move(session)), script_(std::move(script)), counts_(counts) {
    script_.inputs.reserve(longestRecording); // what is not yet written to is not resident
}

void Drive::beginRecording() {
    const Course& course = session_.venue()->course;
    if (const auto named = std::exchange(game_.recordTo, {})) {
        recorder_.emplace(*named, course, script_); // one that was asked for must not fail quietly
        askedFor_ = true;
    } else if (const std::optional<Folders>& folders = game_.saves.folders()) {
        record([&] {
            recorder_.emplace(folders->makeRoomForRecording(game_.replayed), course, script_);
        });
    }
}

Drive::~Drive() {
    finish();
}

void Drive::step(const PlayerControls& controls) {
    if (!std::exchange(begun_, true)) {
        beginRecording();
    }
    const std::shared_ptr<const Ghost> best = session_.world().toBeat.ghost;
    const TickInput& input = script_.inputs.emplace_back(
        TickInput{controls, game_.viewOptions(session_.world().players.size())});
    session_.step(input);
    if (recorder_) {
        record([&] { recorder_->add(input, session_.race()); });
    }
    if (counts_ && session_.world().toBeat.ghost != best) {
        game_.saves.offer(session_.venue()->course, session_.world().toBeat.ghost);
    }
}

void Drive::finish() {
    if (std::exchange(finished_, true)) {
        return;
    }
    if (recorder_) {
        record([this] { recorder_->finish(session_.race()); });
    }
    const Standing standing = session_.race().standing();
    const Course& course = session_.venue()->course;
    if (game_.series) {
        game_.series->takeResult(game_, session_.race(), counts_);
    } else if (counts_ &&
               (standing.laps > 0 || standing.score > (standing.end ? 0 : script_.toBeat.score))) {
        result_ = {newResultId(),
                   initialsOf(game_.settings()),
                   course.car.title,
                   standing.score,
                   standing.laps,
                   session_.world().players.front().bestLap(),
                   std::string(standing.prize ? standing.prize->picture : "")};
        game_.saves.enter(course, *result_);
    }
}

Next restart(Game& game, Drive& drive) {
    drive.finish();
    game.venue = drive.session().venue();
    return Next::reset(showGrid(game));
}

std::optional<std::string> levelAfter(const Course& course) {
    const std::vector<std::string> levels = shippedLevels(course.choice.kind);
    const auto found = std::ranges::find(levels, course.label);
    return course.shipped && levels.end() - found > 1 ? std::optional(*(found + 1)) : std::nullopt;
}

bool isLastLevel(const Course& course) {
    const std::vector<std::string> levels = shippedLevels(course.choice.kind);
    return course.shipped && !levels.empty() && levels.back() == course.label;
}

Next startLevel(Game& game, const std::string& level, const RaceChoice& choice) {
    game.goTo(loadCourse(level, choice));
    Settings settings = game.settings();
    settings.circuit = level;
    game.saves.change(settings);
    return Next::reset(showGrid(game));
}

} // namespace scanline
