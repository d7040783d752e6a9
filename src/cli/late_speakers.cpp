#include "late_speakers.hpp"

namespace scanline {

void LateSpeakers::hear() {
    try {
        if (speakers_) {
            speakers_->hear(game_.sound);
        }
    } catch (const ContentError& error) {
        giveUp(error);
    }
}

void LateSpeakers::prepare() {
    if (speakers_ && !speakers_->isConnected()) {
        speakers_.reset();
    }
    if (!speakers_ && !loading_.valid() && Clock::now() >= nextLook_) {
        nextLook_ = Clock::now() + std::chrono::seconds(2);
        if (hasAudioDevice()) {
            loading_ = std::async(std::launch::async, loadMixer);
        }
    }
    try {
        if (loading_.valid() &&
            loading_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            speakers_.emplace(loading_.get());
        }
    } catch (const ContentError& error) {
        giveUp(error);
    }
}

void LateSpeakers::giveUp(const ContentError& error) {
    game_.notify(std::string(error.what()) + "; the game goes on without sound");
    speakers_.reset();
    nextLook_ = Clock::time_point::max();
}

} // namespace scanline
