// A finished script that can be put at any of its ticks, quickly and in any order.
#pragma once

#include "scanline/game_mode/session.hpp"

namespace scanline {

struct Milestone {
    Tick tick = 0;
    EventKind kind{}; ///< Lap or Explosion
    CarId player = 0;
};

class Playback {
public:
    Playback(const VenuePtr& venue, Script script);
    /// Where its controls no longer give the race that it stored, it shows the stored positions.
    Playback(const Recording& recording, ArtStore& art);

    /// It is kept within the race.
    void seek(Tick tick);

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] Tick tick() const { return session_.world().tick; }
    [[nodiscard]] Tick lastTick() const { return std::ssize(script_.inputs); }
    [[nodiscard]] std::span<const Milestone> milestones() const { return milestones_; }
    /// The script as far as the current tick. Nothing if only positions are shown.
    [[nodiscard]] std::optional<Script> scriptSoFar() const;
    /// What the user should be told about the recording.
    [[nodiscard]] std::span<const std::string> remarks() const { return remarks_; }

private:
    Playback(const std::shared_ptr<Venue>& venue, const Recording& recording, ArtStore& art);

    /// Goes through the whole race. Returns the first of the marks' ticks whose hash it misses.
    std::optional<Tick> runThrough(std::span<const Mark> marks);

    Script script_;
    Session session_;
    Tick keyInterval_ = 1;
    std::vector<Session> keyFrames_;
    std::vector<Milestone> milestones_;
    std::vector<std::string> remarks_;
    bool reenacted_ = false;
};

/// Runs a recording again. Throws a ContentError that names the first tick found to differ.
Race verify(const Recording& recording, const std::string& name);

/// Says how far a recording that was cut short goes.
std::string describeCut(const Recording& recording);

} // namespace scanline
