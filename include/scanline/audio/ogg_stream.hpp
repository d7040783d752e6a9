// Decodes Ogg Vorbis from memory, a block at a time.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

struct stb_vorbis;

namespace scanline {

class OggStream {
public:
    /// Throws std::runtime_error if the bytes are not Ogg Vorbis at the mixer's rate.
    explicit OggStream(const std::string& bytes);

    /// The whole sound, in mono.
    std::vector<float> readAll();

    /// Fills `stereo` with interleaved frames, starting again whenever it reaches the end.
    void readLooping(std::span<float> stereo);

    void rewind();

private:
    std::vector<unsigned char> bytes_;
    std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> decoder_;
};

} // namespace scanline
