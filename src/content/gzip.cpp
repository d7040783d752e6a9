#include "gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>
#include <stdexcept>

namespace scanline {
namespace {

constexpr int gzipWindow = MAX_WBITS + 16;

void feed(z_stream& stream, std::string_view bytes) {
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
}

void endDeflating(z_stream* stream) {
    const std::unique_ptr<z_stream> owner(stream);
    deflateEnd(stream);
}

} // namespace

GzipPacker::GzipPacker() : stream_(new z_stream{}, endDeflating) {
    constexpr int memoryLevel = 8;
    constexpr std::size_t usualMember = 16384; // bytes, at most
    if (deflateInit2(stream_.get(), Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindow, memoryLevel,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    packed_.reserve(usualMember);
}

std::string_view GzipPacker::member(std::string_view bytes) {
    deflateReset(stream_.get());
    feed(*stream_, bytes);
    packed_.resize(deflateBound(stream_.get(), bytes.size()));
    stream_->next_out = reinterpret_cast<Bytef*>(packed_.data());
    stream_->avail_out = static_cast<uInt>(packed_.size());
    deflate(stream_.get(), Z_FINISH);
    return std::string_view(packed_).substr(0, stream_->total_out);
}

std::optional<std::string> takeGzipMember(std::string_view& file, std::size_t limit) {
    z_stream stream{};
    feed(stream, file);
    if (inflateInit2(&stream, gzipWindow) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> ender(&stream, inflateEnd);
    std::string bytes;
    std::array<char, 1U << 14U> block{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = block.size();
        status = inflate(&stream, Z_NO_FLUSH);
        bytes.append(block.data(), block.size() - stream.avail_out);
        if (status == Z_BUF_ERROR) {
            return std::nullopt;
        }
        if (status != Z_OK && status != Z_STREAM_END) {
            throw std::runtime_error(stream.msg != nullptr ? stream.msg : zError(status));
        }
        if (bytes.size() > limit) {
            throw std::runtime_error("a part of it is over its limit of " +
                                     std::to_string(limit / 1024) + " KiB");
        }
    }
    file.remove_prefix(stream.total_in);
    return bytes;
}

} // namespace scanline
