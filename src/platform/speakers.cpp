#include "scanline/platform/speakers.hpp"

#include <SFML/Audio/SoundStream.hpp>
#include <alc.h>
#include <alext.h>
#include <fcntl.h>
#include <unistd.h>

#include <array>

namespace scanline {

bool hasAudioDevice() {
    // ALSA writes a screenful on standard error about each device that it fails to find.
    const int errors = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    ALCdevice* device = alcOpenDevice(nullptr);
    dup2(errors, STDERR_FILENO);
    close(nowhere);
    close(errors);
    return device != nullptr && alcCloseDevice(device) == ALC_TRUE;
}

class Speakers::Stream final : public sf::SoundStream {
public:
    explicit Stream(std::unique_ptr<Mixer> mixer) : mixer_(std::move(mixer)) {
        initialize(2, sampleRate);
    }

    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;

    /// The streaming thread must end while the mixer still stands.
    ~Stream() override { stop(); }

    Mixer& mixer() { return *mixer_; }
    [[nodiscard]] ALCdevice* device() const { return device_; }

private:
    bool onGetData(Chunk& chunk) override {
        mixer_->render(samples_);
        chunk = {samples_.data(), samples_.size()};
        return true;
    }

    void onSeek(sf::Time /*offset*/) override {}

    /// SFML queues three of these, and tops them up every 10 ms.
    static constexpr std::size_t chunkFrames = 768;

    ALCdevice* device_ = alcGetContextsDevice(alcGetCurrentContext()); ///< SFML's, or null
    std::unique_ptr<Mixer> mixer_;
    std::array<std::int16_t, 2 * chunkFrames> samples_{};
};

Speakers::Speakers(std::unique_ptr<Mixer> mixer)
    : stream_(std::make_unique<Stream>(std::move(mixer))) {
    stream_->play();
}

Speakers::~Speakers() = default;

void Speakers::hear(const Soundscape& soundscape) {
    stream_->mixer().hear(soundscape);
}

bool Speakers::isConnected() const {
    ALCint connected = ALC_FALSE;
    alcGetIntegerv(stream_->device(), ALC_CONNECTED, 1, &connected);
    return connected == ALC_TRUE;
}

} // namespace scanline
