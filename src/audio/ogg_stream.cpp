#include "scanline/audio/ogg_stream.hpp"

#include "scanline/audio/sound.hpp"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <algorithm>
#include <stdexcept>

namespace scanline {

OggStream::OggStream(const std::filesystem::path& file)
    : decoder_(stb_vorbis_open_filename(file.c_str(), nullptr, nullptr), stb_vorbis_close) {
    if (!decoder_ || stb_vorbis_get_info(decoder_.get()).sample_rate != sampleRate ||
        stb_vorbis_stream_length_in_samples(decoder_.get()) == 0) {
        throw std::runtime_error("this cannot be read as Ogg Vorbis sound at 44100 Hz");
    }
}

std::vector<std::int16_t> OggStream::readAll() {
    std::vector<std::int16_t> samples(stb_vorbis_stream_length_in_samples(decoder_.get()));
    stb_vorbis_get_samples_short_interleaved(decoder_.get(), 1, samples.data(),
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
