#include "scanline/content/shelf.hpp"

#include "readers.hpp"
#include "scanline/content/course.hpp"
#include <algorithm>

namespace scanline {

Source readSource(const std::filesystem::path& path) {
    return {path.string(), readFile(path, largestJsonFile)};
}

const Source& Shelf::take(const std::string& name) {
    if (!sources_.contains(name)) {
        if (!folder_) {
            throw ContentError(name + ".json", "this file is missing");
        }
        put(name, readSource(*folder_ / (name + ".json")));
    }
    return sources_.at(name);
}

const Source& Shelf::takePicture(const std::string& name) {
    namespace fs = std::filesystem;
    const std::string key = "pictures/" + name;
    if (sources_.contains(key) || !folder_) {
        return take(key);
    }
    // Links are followed first, so that none leads outside.
    std::error_code failure;
    const fs::path home =
        fs::weakly_canonical(fs::absolute(sources_.at(circuitOnShelf).name).parent_path(), failure);
    const fs::path path = fs::weakly_canonical(home / name, failure);
    const fs::path within = path.lexically_relative(home);
    if (fs::path(name).is_absolute() || (!within.empty() && *within.begin() == "..")) {
        throw ContentError(name,
                           "a picture must be in the circuit's own folder, or in one under it");
    }
    if (failure || !fs::is_regular_file(path, failure)) {
        throw ContentError(name,
                           "there is no such file beside the circuit; capitals count in its name");
    }
    return sources_[key] = {name, readFile(path, largestJsonFile)};
}

std::vector<std::string> Shelf::list(const std::string& folder) const {
    std::vector<std::string> names;
    if (folder_) {
        for (const auto& entry : std::filesystem::directory_iterator(*folder_ / folder)) {
            const std::string name = entry.path().stem();
            if (entry.path().extension() != ".json" || name.starts_with('.')) {
                continue;
            }
            if (!isPlainName(name)) {
                throw ContentError(entry.path(), "rename this file: its name may have up to 60 "
                                                 "small letters, digits and hyphens");
            }
            names.push_back(name);
        }
        std::ranges::sort(names);
        return names;
    }
    for (const auto& [name, source] : sources_) {
        if (name.starts_with(folder + "/")) {
            names.push_back(name.substr(folder.size() + 1));
        }
    }
    return names;
}

} // namespace scanline
