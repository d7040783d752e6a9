// Whole files in and out.
#pragma once

#include <cstddef>
#include <cstdint>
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

    /// The message without the file.
    [[nodiscard]] std::string_view cause() const;
};

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// Reads no more than `limit` bytes before it refuses.
std::string readFile(const std::filesystem::path& path, std::size_t limit);

/// With the cause that `errno` holds.
ContentError writeFailure(const std::filesystem::path& path);

enum class Durability : std::uint8_t {
    Cached, ///< for what can be made again
    Synced  ///< on the disk before it takes the old file's place
};

/// Afterwards the file is whole, or as it was. It keeps its permissions and any link to it.
void writeFile(const std::filesystem::path& path, std::string_view bytes,
               Durability durability = Durability::Cached);

struct FileKind {
    std::string_view name; ///< as a message calls it
    std::string_view extension;
    std::string_view magic; ///< its first bytes
};

/// Refuses a file that by its name and by its bytes is of another kind. To write there is a slip.
void requireReplaceable(const std::filesystem::path& path, const FileKind& kind);

/// Refuses if there is a file of that name.
void createFile(const std::filesystem::path& path, std::string_view bytes);

void makeFolder(const std::filesystem::path& path);

/// The game's own data, which is found from where the program is.
const std::filesystem::path& dataFolder();

/// Where a picture that ships with the game would be.
std::filesystem::path pictureFile(const std::string& name);

} // namespace scanline
