#include "scanline/content/folders.hpp"

#include "diagnostics.hpp"
#include "scanline/content/recording.hpp"

#include <fmt/chrono.h>

#include <cstdlib>

namespace scanline {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t recordingsKept = 10;

fs::path fromEnvironment(const char* name) {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): nothing sets any
    return value != nullptr ? value : "";
}

fs::path xdgFolder(const char* variable, const char* withinHome) {
    if (const fs::path given = fromEnvironment(variable); given.is_absolute()) {
        return given / "scanline";
    }
    const fs::path home = fromEnvironment("HOME");
    if (home.empty()) {
        throw std::runtime_error(
            "there is nowhere to keep scores and settings; set HOME or SCANLINE_HOME");
    }
    return home / withinHome / "scanline";
}

/// In UTC, so that names sort by age.
std::string timeStamp() {
    const auto now = std::chrono::system_clock::now();
    const auto microseconds =
        std::chrono::duration_cast<std::chrono::microseconds>(now.time_since_epoch());
    return fmt::format("{:%Y%m%d-%H%M%S}-{:06}",
                       fmt::gmtime(std::chrono::system_clock::to_time_t(now)),
                       microseconds.count() % 1'000'000);
}

template <typename Test>
std::vector<fs::path> listFiles(const fs::path& folder, Test isWanted) {
    std::vector<fs::path> files;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        if (entry.is_regular_file(missing) && isWanted(entry.path().filename().string())) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace

Folders Folders::ofUser() {
    if (const fs::path home = fromEnvironment("SCANLINE_HOME"); !home.empty()) {
        return {home, home, home};
    }
    return {xdgFolder("XDG_CONFIG_HOME", ".config"), xdgFolder("XDG_DATA_HOME", ".local/share"),
            xdgFolder("XDG_STATE_HOME", ".local/state")};
}

std::vector<fs::path> Folders::listCircuits() const {
    const auto isCircuit = [](const std::string& name) {
        return canonical(name).ends_with(".json") && !name.ends_with(".schema.json") &&
               !name.starts_with('.');
    };
    std::vector<fs::path> files = listFiles(circuits(), isCircuit);
    // A circuit may keep a folder of its own, with its pictures.
    std::error_code missing;
    for (const fs::path& folder : fs::directory_iterator(circuits(), missing)) {
        if (!folder.filename().string().starts_with('.')) {
            files.append_range(listFiles(folder, isCircuit));
        }
    }
    std::ranges::sort(
        files, {}, [](const fs::path& file) { return std::pair(canonical(file.string()), file); });
    return files;
}

fs::path Folders::makeRoomForRecording(const fs::path& spared) const {
    makeFolder(recordings());
    // A recording that the player has renamed is theirs to keep.
    const std::string fresh = fmt::format("race-{}{}", timeStamp(), recordingExtension);
    const std::vector<fs::path> kept = listFiles(recordings(), [&fresh](const std::string& name) {
        return std::ranges::equal(name, fresh, [](char given, char made) {
            return std::isdigit(made) != 0 ? given >= '0' && given <= '9' : given == made;
        });
    });
    for (std::size_t index = 0; index + recordingsKept <= kept.size(); ++index) {
        std::error_code ignored;
        if (!fs::equivalent(kept[index], spared, ignored)) {
            fs::remove(kept[index], ignored);
        }
    }
    return recordings() / fresh;
}

fs::path Folders::makeDumpFolder() const {
    fs::path folder = state / "dumps" / timeStamp();
    makeFolder(folder);
    return folder;
}

} // namespace scanline
