#include "scanline/content/shelf.hpp"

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

std::vector<std::string> Shelf::list(const std::string& folder) const {
    std::vector<std::string> names;
    if (folder_) {
        for (const auto& entry : std::filesystem::directory_iterator(*folder_ / folder)) {
            if (entry.path().extension() == ".json") {
                names.push_back(entry.path().stem().string());
            }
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
