#include "gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>
#include <stdexcept>

namespace scanline {
namespace {

constexpr int gzipWindow = MAX_WBITS + 16;

z_stream streamOver(std::string_view bytes) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    return stream;
}

} // namespace

std::string gzipMember(std::string_view bytes) {
    constexpr int memoryLevel = 8;
    z_stream stream = streamOver(bytes);
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindow, memoryLevel,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

std::optional<std::string> takeGzipMember(std::string_view& file, std::size_t limit) {
    z_stream stream = streamOver(file);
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
