// A gzip file of many members. Each has its own checksum, so a file can grow a piece at a time.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct z_stream_s; // NOLINT(readability-identifier-naming): zlib names it

namespace scanline {

constexpr std::string_view gzipMagic = "\x1f\x8b";

/// It keeps its memory from one member to the next.
class GzipPacker {
public:
    GzipPacker();

    /// What it gives lasts until the next call.
    std::string_view member(std::string_view bytes);

private:
    std::unique_ptr<z_stream_s, void (*)(z_stream_s*)> stream_;
    std::string packed_;
};

/// Takes the next member off the front of `file`. Gives nothing if the file ends within it.
/// Throws std::runtime_error if it is damaged, or unpacks to more than `limit` bytes.
std::optional<std::string> takeGzipMember(std::string_view& file, std::size_t limit);

} // namespace scanline
