// The game's sound, which never holds the game up or ends it.
#pragma once

#include "scanline/game_mode/game.hpp"
#include "scanline/platform/speakers.hpp"

#include <chrono>
#include <future>

namespace scanline {

/// Decoding the sounds would hold up the first frame, so they join in when they are ready. They do
/// so again on another device when theirs goes, as a headset may.
class LateSpeakers {
public:
    explicit LateSpeakers(Game& game) : game_(game) {}

    /// Plays what the game now asks for.
    void hear();
    /// Call it after each frame.
    void prepare();

private:
    using Clock = std::chrono::steady_clock;

    /// A damaged sound file is not worth the race that it comes up in.
    void giveUp(const ContentError& error);

    Game& game_;
    Clock::time_point nextLook_; ///< for a device
    std::future<std::unique_ptr<Mixer>> loading_;
    std::optional<Speakers> speakers_;
};

} // namespace scanline
