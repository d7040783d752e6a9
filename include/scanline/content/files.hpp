// Whole files in and out.
#pragma once

#include <cstddef>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace scanline {

/// Faulty input or a failed write. Its text is the whole message for the user.
class ContentError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    /// `FILE: error: CAUSE`
    ContentError(const std::filesystem::path& file, std::string_view cause);
};

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// Reads no more than `limit` bytes before it refuses.
std::string readFile(const std::filesystem::path& path, std::size_t limit);

/// Afterwards the file is whole, or as it was.
void writeFile(const std::filesystem::path& path, std::string_view bytes);

void makeFolder(const std::filesystem::path& path);

/// The game's own data, which lies beside the program.
std::filesystem::path dataFolder();

} // namespace scanline
