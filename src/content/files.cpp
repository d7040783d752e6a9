#include "scanline/content/files.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace scanline {
namespace {

std::string lastFailure() {
    return std::generic_category().message(errno);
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

void writeFile(const std::filesystem::path& path, std::string_view bytes) {
    std::filesystem::path part = path;
    part += ".part";
    std::ofstream file(part, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    std::error_code failure(file ? 0 : errno, std::generic_category());
    if (!failure) {
        std::filesystem::rename(part, path, failure);
    }
    if (failure) {
        std::error_code ignored;
        std::filesystem::remove(part, ignored);
        throw ContentError(path, "cannot be written: " + failure.message());
    }
}

void makeFolder(const std::filesystem::path& path) {
    std::error_code failure;
    std::filesystem::create_directories(path, failure);
    if (failure) {
        throw ContentError(path, "the folder cannot be made: " + failure.message());
    }
}

std::filesystem::path dataFolder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path() / "data";
}

} // namespace scanline
