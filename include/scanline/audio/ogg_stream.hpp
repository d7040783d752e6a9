// Decodes Ogg Vorbis from a file, a block at a time.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

struct stb_vorbis;

namespace scanline {

class OggStream {
public:
    /// Throws std::runtime_error if the file is not Ogg Vorbis at the mixer's rate.
    explicit OggStream(const std::filesystem::path& file);

    /// The whole sound, in mono.
    std::vector<std::int16_t> readAll();

    /// Fills `stereo` with interleaved frames, starting again whenever it reaches the end.
    void readLooping(std::span<float> stereo);

    void rewind();

private:
    std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> decoder_;
};

} // namespace scanline
