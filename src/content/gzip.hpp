// A gzip file of many members. Each has its own checksum, so a file can grow a piece at a time.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace scanline {

std::string gzipMember(std::string_view bytes);

/// Takes the next member off the front of `file`. Gives nothing if the file ends within it.
/// Throws std::runtime_error if it is damaged, or unpacks to more than `limit` bytes.
std::optional<std::string> takeGzipMember(std::string_view& file, std::size_t limit);

} // namespace scanline
