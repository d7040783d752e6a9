// A race that a player is driving, with its recording and its claim to a record.
#pragma once

#include "scanline/game_mode/screen.hpp"

namespace scanline {

class Drive {
public:
    /// The session has come as far as the script goes.
    Drive(Game& game, Session session, Script script, bool counts);
    Drive(const Drive&) = delete;
    Drive& operator=(const Drive&) = delete;
    /// However a race is left, what it has earned is kept.
    ~Drive();

    void step(const PlayerControls& controls);
    /// Ends the recording and enters the result. Only the first call does anything.
    void finish();
    /// From now on it sets no score or record.
    void disqualify() { counts_ = false; }

    [[nodiscard]] bool counts() const { return counts_; }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Script& script() const { return script_; }
    /// As it was entered in the table, if it was.
    [[nodiscard]] const std::optional<Result>& result() const { return result_; }

private:
    /// It waits for the first tick, since it takes the place of an older recording.
    void beginRecording();
    /// A recording that fails is given up, and the race goes on.
    template <typename Work>
    void record(Work work);

    Game& game_;
    Session session_;
    Script script_;
    bool counts_;
    bool begun_ = false;
    bool finished_ = false;
    bool askedFor_ = false; ///< the recording
    std::optional<Recorder> recorder_;
    std::optional<Result> result_;
};

// The Drive must outlast these.
std::unique_ptr<Screen> showPause(Drive& drive, std::string_view heading);
std::unique_ptr<Screen> showResult(const Drive& drive);

/// Ends one race and goes to the grid for another.
Next restart(Game& game, Drive& drive);

/// The shipped level that follows a Course's own, if any does.
std::optional<std::string> levelAfter(const Course& course);
bool isLastLevel(const Course& course);
/// Goes to the grid of a level, with the same car and players.
Next startLevel(Game& game, const std::string& level, const RaceChoice& choice);

} // namespace scanline
