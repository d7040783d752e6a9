#include "scanline/content/files.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <system_error>
#include <unistd.h>

namespace scanline {
namespace {

std::string lastFailure() {
    return std::generic_category().message(errno);
}

/// Returns false, with the cause in `errno`, if any step fails.
bool writeAndClose(std::FILE* file, std::string_view bytes, Durability durability) {
    if (file == nullptr) {
        return false;
    }
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                         std::fflush(file) == 0 &&
                         (durability == Durability::Cached || fsync(fileno(file)) == 0);
    return std::fclose(file) == 0 && written;
}

[[noreturn]] void discardAfterFailure(const std::filesystem::path& written,
                                      const std::filesystem::path& path) {
    const int cause = errno;
    unlink(written.c_str());
    errno = cause;
    throw writeFailure(path);
}

/// A game that was killed while it wrote has left TARGET.PROCESS.part behind.
void removeAbandonedParts(const std::filesystem::path& target) {
    std::error_code ignored;
    const std::string start = target.filename().string() + ".";
    for (const auto& entry : std::filesystem::directory_iterator(
             std::filesystem::absolute(target).parent_path(), ignored)) {
        const std::string name = entry.path().filename();
        pid_t writer = 0;
        if (name.starts_with(start) &&
            std::string_view(
                std::from_chars(&name[start.size()], &name[name.size()], writer).ptr) == ".part" &&
            writer > 0 && kill(writer, 0) != 0 && errno == ESRCH) {
            std::filesystem::remove(entry.path(), ignored);
        }
    }
}

} // namespace

ContentError::ContentError(const std::filesystem::path& file, std::string_view cause)
    : std::runtime_error(fmt::format("{}: error: {}", file.string(), cause)) {}

std::string readFile(const std::filesystem::path& path, std::size_t limit) {
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    std::array<char, 1U << 16U> block{};
    while (file && bytes.size() <= limit) {
        file.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
    }
    if (bytes.size() > limit) {
        throw ContentError(path,
                           fmt::format("the file is over the limit of {} MiB", limit / mebibyte));
    }
    if (!file.eof()) {
        throw ContentError(path, "cannot be read: " + lastFailure());
    }
    return bytes;
}

std::string_view ContentError::cause() const {
    constexpr std::string_view mark = "error: ";
    const std::string_view message = what();
    return message.substr(std::min(message.size(), message.find(mark) + mark.size()));
}

ContentError writeFailure(const std::filesystem::path& path) {
    return {path, "cannot be written: " + lastFailure()};
}

void writeFile(const std::filesystem::path& path, std::string_view bytes, Durability durability) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        // A device or a pipe is written to, never replaced.
        if (!writeAndClose(std::fopen(path.c_str(), "wb"), bytes, Durability::Cached)) {
            throw writeFailure(path);
        }
        return;
    }
    const fs::path target = fs::exists(old) ? fs::canonical(path) : path;
    if (durability == Durability::Synced) {
        removeAbandonedParts(target);
    }
    const fs::path part = fmt::format("{}.{}.part", target.string(), getpid());
    if ((fs::exists(old) && access(target.c_str(), W_OK) != 0) ||
        !writeAndClose(std::fopen(part.c_str(), "wb"), bytes, durability)) {
        discardAfterFailure(part, path);
    }
    if (fs::exists(old)) {
        fs::permissions(part, old.permissions(), ignored);
    }
    if (std::rename(part.c_str(), target.c_str()) != 0) {
        discardAfterFailure(part, path);
    }
}

void requireReplaceable(const std::filesystem::path& path, const FileKind& kind) {
    if (std::error_code missing; path.extension() == kind.extension ||
                                 !std::filesystem::is_regular_file(path, missing) ||
                                 std::filesystem::is_empty(path)) {
        return;
    }
    std::string start(kind.magic.size(), '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    if (start != kind.magic) {
        throw ContentError(
            path,
            fmt::format("this file is not {}, and is left as it is; give another name", kind.name));
    }
}

void createFile(const std::filesystem::path& path, std::string_view bytes) {
    std::FILE* file = std::fopen(path.c_str(), "wbx");
    if (file == nullptr) {
        throw errno == EEXIST ? ContentError(path, "this file exists already, and is left as it is")
                              : writeFailure(path);
    }
    if (!writeAndClose(file, bytes, Durability::Synced)) {
        discardAfterFailure(path, path);
    }
}

void makeFolder(const std::filesystem::path& path) {
    std::error_code failure;
    std::filesystem::create_directories(path, failure);
    if (failure) {
        throw ContentError(path, "the folder cannot be made: " + failure.message());
    }
}

const std::filesystem::path& dataFolder() {
    // The build folder has a link to it, and an installation has it in share/, beside bin/.
    static const std::filesystem::path folder = [] {
        const std::filesystem::path home =
            std::filesystem::read_symlink("/proc/self/exe").parent_path();
        const std::filesystem::path installed = home.parent_path() / SCANLINE_DATA;
        for (const std::filesystem::path& place : {home / "data", installed}) {
            if (std::filesystem::exists(place / "season.json")) {
                return place;
            }
        }
        throw ContentError(installed, "the game's data is not here; keep bin/ and share/ together");
    }();
    return folder;
}

std::filesystem::path pictureFile(const std::string& name) {
    return dataFolder() / "sprites" / (name + ".png");
}

} // namespace scanline
