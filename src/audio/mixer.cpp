#include "scanline/audio/mixer.hpp"

#include "scanline/core/maths.hpp"

#include <cmath>
#include <utility>

namespace scanline {
namespace {

constexpr std::size_t mostShots = 24;
constexpr double glide = 1 / (0.02 * sampleRate); // per frame: a step of gain, or a share of pitch
constexpr double musicFade = 1 / (0.25 * sampleRate); // gain per frame
constexpr double ceiling = 0.9;
constexpr double limiterRelease = 1 / (0.3 * sampleRate);
constexpr float echoFeedback = 0.5F;

// An odd number of samples, so that each repeat comes from the other side.
constexpr std::size_t echoSamples = 2 * 4100 + 1;

/// Equal power, whatever the pan.
std::pair<double, double> gainsOf(const Cue& cue, double volume) {
    return {volume * cue.gain * std::sqrt((1 - cue.pan) / 2),
            volume * cue.gain * std::sqrt((1 + cue.pan) / 2)};
}

} // namespace

Mixer::Mixer(std::vector<Clip> clips, std::vector<OggStream> tunes, Fetch fetch)
    : clips_(std::move(clips)), tunes_(std::move(tunes)), fetch_(std::move(fetch)),
      echoLine_(echoSamples) {
    shots_.reserve(mostShots);
}

void Mixer::hear(const Soundscape& soundscape) {
    // No voice reads a clip until it has been heard of, so the music need not wait for this.
    const auto fetch = [this](const Cue& cue) {
        if (cue.gain > 0 && clips_[cue.clip].empty()) {
            clips_[cue.clip] = fetch_(cue.clip);
        }
    };
    std::ranges::for_each(soundscape.loops, fetch);
    std::ranges::for_each(soundscape.shots, fetch);
    const std::scoped_lock lock(mutex_);
    wanted_ = soundscape;
    for (Voice& voice : shots_) {
        voice.cue.gain = soundscape.hush ? 0 : voice.cue.gain;
    }
    for (const Cue& cue : soundscape.shots) {
        if (shots_.size() < mostShots) {
            const auto [left, right] = gainsOf(cue, wanted_.effectsVolume);
            shots_.push_back({cue, 0, cue.pitch, left, right});
        }
    }
    for (std::size_t index = 0; index < loops_.size(); ++index) {
        Voice& voice = loops_[index];
        if (soundscape.loops[index].clip == voice.cue.clip || voice.left + voice.right == 0) {
            voice.cue = soundscape.loops[index];
        } else {
            voice.cue.gain = 0; // it fades out first, as the clip that it was
        }
    }
}

void Mixer::render(std::span<std::int16_t> stereo) {
    const std::scoped_lock lock(mutex_);
    mix_.assign(stereo.size(), 0);
    for (Voice& voice : loops_) {
        mixVoice(voice, true);
    }
    std::erase_if(shots_, [this](Voice& voice) { return !mixVoice(voice, false); });
    mixEcho();
    mixMusic();
    limit(stereo);
}

bool Mixer::mixVoice(Voice& voice, bool looping) {
    const auto [left, right] = gainsOf(voice.cue, wanted_.effectsVolume);
    if (left + right + voice.left + voice.right == 0) {
        voice.pitch = voice.cue.pitch;
        return false;
    }
    const Clip& clip = clips_[voice.cue.clip];
    const auto length = static_cast<double>(clip.size());
    for (std::size_t index = 0; index < mix_.size(); index += 2) {
        if (voice.position >= length) {
            if (!looping) {
                return false;
            }
            voice.position = std::fmod(voice.position, length);
        }
        const auto whole = static_cast<std::size_t>(voice.position);
        const double sample =
            (1.0 / 32768) * mix<double>(clip[whole], clip[whole + 1 < clip.size() ? whole + 1 : 0],
                                        voice.position - static_cast<double>(whole));
        voice.left = approach(voice.left, left, glide);
        voice.right = approach(voice.right, right, glide);
        voice.pitch = mix(voice.pitch, voice.cue.pitch, glide);
        voice.position += voice.pitch;
        mix_[index] += static_cast<float>(sample * voice.left);
        mix_[index + 1] += static_cast<float>(sample * voice.right);
    }
    return true;
}

void Mixer::mixEcho() {
    for (float& sample : mix_) {
        echo_ = approach(echo_, wanted_.echo, glide / 8);
        float& delayed = echoLine_[echoPosition_];
        const float repeat = std::abs(delayed) > 1e-6F ? delayed * echoFeedback : 0;
        delayed = sample * static_cast<float>(echo_) + repeat;
        sample += repeat;
        echoPosition_ = (echoPosition_ + 1) % echoLine_.size();
    }
}

void Mixer::mixMusic() {
    if (tune_ != wanted_.tune && musicGain_ == 0) {
        tune_ = wanted_.tune;
        if (tune_) {
            tunes_[*tune_].rewind();
        }
    }
    if (!tune_) {
        return;
    }
    const double target = tune_ == wanted_.tune ? wanted_.musicGain * wanted_.musicVolume : 0;
    if (target == 0 && musicGain_ == 0) {
        return;
    }
    music_.resize(mix_.size());
    tunes_[*tune_].readLooping(music_);
    for (std::size_t index = 0; index < mix_.size(); ++index) {
        musicGain_ = approach(musicGain_, target, musicFade / 2);
        mix_[index] += music_[index] * static_cast<float>(musicGain_);
    }
}

/// Turns down at once for a peak, and back up slowly.
void Mixer::limit(std::span<std::int16_t> stereo) {
    for (std::size_t index = 0; index < mix_.size(); index += 2) {
        const double peak = std::max(std::abs(mix_[index]), std::abs(mix_[index + 1]));
        limiterGain_ =
            std::min(mix(limiterGain_, 1.0, limiterRelease), ceiling / std::max(peak, ceiling));
        for (const std::size_t channel : {index, index + 1}) {
            stereo[channel] = static_cast<std::int16_t>(mix_[channel] * limiterGain_ * 32767);
        }
    }
}

} // namespace scanline
