// Plays a Mixer on the default audio device.
#pragma once

#include "scanline/audio/mixer.hpp"

#include <memory>

namespace scanline {

/// Without a device SFML reports success and then spins, so ask this first.
bool hasAudioDevice();

class Speakers {
public:
    explicit Speakers(std::unique_ptr<Mixer> mixer);
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;
    ~Speakers();

    void hear(const Soundscape& soundscape);

    /// False for good once the device has gone. SFML then spins until this is destroyed.
    [[nodiscard]] bool isConnected() const;

private:
    class Stream;
    std::unique_ptr<Stream> stream_;
};

} // namespace scanline
