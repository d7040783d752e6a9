#include "draft.hpp"

#include <fmt/core.h>

namespace scanline {

Draft::Draft(const std::optional<Folders>& folders, Document& document) : document_(document) {
    if (!folders) {
        return;
    }
    Hasher hasher;
    for (const char letter :
         std::filesystem::weakly_canonical(std::filesystem::absolute(document.path())).string()) {
        hasher.add(static_cast<unsigned char>(letter));
    }
    // Each studio that has the file open takes a draft of its own, and first one that was left.
    constexpr std::uint64_t mostStudios = 16;
    const Claims& claims = claims_.emplace(folders->drafts().replace_extension("lock"));
    for (const bool left : {true, false}) {
        for (std::uint64_t studio = 0; studio < mostStudios; ++studio) {
            const std::uint64_t number = hasher.value() + studio;
            const std::filesystem::path path =
                folders->drafts() / fmt::format("{:016x}.json", number);
            if (std::error_code missing;
                std::filesystem::exists(path, missing) == left && claims.take(number)) {
                path_ = path;
                leftOver_ = left;
                return;
            }
        }
    }
}

bool Draft::isOutdated() const {
    std::error_code missing;
    return std::filesystem::last_write_time(document_.path(), missing) >
           std::filesystem::last_write_time(path_, missing);
}

void Draft::restore() {
    const std::string text = readSource(path_).text;
    document_.edit(text);
    kept_ = text;
    leftOver_ = false;
}

void Draft::discard() {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
    kept_.clear();
    leftOver_ = false;
}

void Draft::follow() {
    if (path_.empty() || leftOver_) {
        return;
    }
    if (!document_.edited()) {
        if (!kept_.empty()) {
            discard();
        }
    } else if (kept_ != document_.text()) {
        kept_ = document_.text();
        makeFolder(path_.parent_path());
        writeFile(path_, kept_);
    }
}

} // namespace scanline
