// Turns Soundscapes into stereo samples, with echo and a limiter. It needs no device.
#pragma once

#include "scanline/audio/ogg_stream.hpp"
#include "scanline/audio/sound.hpp"

#include <cstdint>
#include <functional>
#include <mutex>
#include <span>
#include <vector>

namespace scanline {

/// Mono samples.
using Clip = std::vector<std::int16_t>;

/// `hear` and `render` may be called from different threads.
class Mixer {
public:
    using Fetch = std::function<Clip(std::size_t clip)>;

    /// A clip may be left empty. It is fetched when it is first to be heard.
    Mixer(std::vector<Clip> clips, std::vector<OggStream> tunes, Fetch fetch = {});

    void hear(const Soundscape& soundscape);

    /// Fills `stereo` with interleaved frames.
    void render(std::span<std::int16_t> stereo);

private:
    struct Voice {
        Cue cue{};
        double position = 0;
        double pitch = 1;
        double left = 0; ///< gains, which glide towards the cue's so that nothing clicks
        double right = 0;
    };

    /// Returns false once a voice is silent or has ended.
    bool mixVoice(Voice& voice, bool looping);
    void mixEcho();
    void mixMusic();
    void limit(std::span<std::int16_t> stereo);

    std::mutex mutex_;
    std::vector<Clip> clips_;
    std::vector<OggStream> tunes_;
    Fetch fetch_;
    Soundscape wanted_;

    std::array<Voice, Soundscape::loopCount> loops_{};
    std::vector<Voice> shots_;
    std::optional<std::size_t> tune_;
    double musicGain_ = 0;
    double echo_ = 0;
    double limiterGain_ = 1;

    std::vector<float> mix_;
    std::vector<float> music_;
    std::vector<float> echoLine_;
    std::size_t echoPosition_ = 0;
};

} // namespace scanline
