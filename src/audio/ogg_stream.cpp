#include "scanline/audio/ogg_stream.hpp"

#include "scanline/audio/sound.hpp"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <algorithm>
#include <stdexcept>

namespace scanline {

OggStream::OggStream(const std::string& bytes)
    : bytes_(bytes.begin(), bytes.end()),
      decoder_(
          stb_vorbis_open_memory(bytes_.data(), static_cast<int>(bytes_.size()), nullptr, nullptr),
          stb_vorbis_close) {
    if (!decoder_ || stb_vorbis_get_info(decoder_.get()).sample_rate != sampleRate ||
        stb_vorbis_stream_length_in_samples(decoder_.get()) == 0) {
        throw std::runtime_error("this is not Ogg Vorbis sound at 44100 Hz");
    }
}

std::vector<float> OggStream::readAll() {
    std::vector<float> samples(stb_vorbis_stream_length_in_samples(decoder_.get()));
    stb_vorbis_get_samples_float_interleaved(decoder_.get(), 1, samples.data(),
                                             static_cast<int>(samples.size()));
    return samples;
}

void OggStream::readLooping(std::span<float> stereo) {
    const auto read = [&] {
        const int frames = stb_vorbis_get_samples_float_interleaved(
            decoder_.get(), 2, stereo.data(), static_cast<int>(stereo.size()));
        stereo = stereo.subspan(2 * static_cast<std::size_t>(frames));
    };
    read();
    if (!stereo.empty()) {
        rewind();
        read();
    }
    std::ranges::fill(stereo, 0.0F);
}

void OggStream::rewind() {
    stb_vorbis_seek_start(decoder_.get());
}

} // namespace scanline
