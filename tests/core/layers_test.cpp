#include "scanline/content/files.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <vector>

namespace scanline::test {
namespace {

/// What each module may use, besides what those may.
const std::map<std::string, std::vector<std::string>> uses{
    {"core", {}},
    {"track", {"core"}},
    {"sim", {"track"}},
    {"rules", {"sim"}},
    {"raster", {"core"}},
    {"audio", {"core"}},
    {"input", {"core"}},
    {"view", {"sim", "raster", "audio"}},
    {"content", {"rules", "view", "input", "<nlohmann"}},
    {"game_mode", {"content"}},
    {"platform", {"raster", "audio", "input", "<SFML"}},
    {"authoring", {"game_mode"}},
    {"debug", {"game_mode"}},
    {"cli", {"authoring", "debug", "platform"}}};

/// A library, marked with `<`, belongs to its one module and is not handed on.
bool mayUse(const std::string& module, const std::string& used) {
    return module == used || std::ranges::any_of(uses.at(module), [&used](const std::string& next) {
               return next == used || (uses.contains(next) && used[0] != '<' && mayUse(next, used));
           });
}

std::set<std::string> usedBy(const std::filesystem::path& file) {
    std::set<std::string> used;
    std::istringstream text(readFile(file, mebibyte));
    for (std::string line; std::getline(text, line);) {
        for (const std::string start : {"#include \"scanline/", "#include \"", "#include "}) {
            const std::size_t slash = line.find('/', start.size());
            if (line.starts_with(start) && slash != std::string::npos) {
                used.insert(line.substr(start.size(), slash - start.size()));
                break;
            }
        }
    }
    std::erase_if(used, [](const std::string& name) {
        return name[0] == '<' && name != "<SFML" && name != "<nlohmann";
    });
    return used;
}

TEST_CASE("the table of modules forbids what it should") {
    CHECK(mayUse("view", "track"));
    CHECK_FALSE(mayUse("sim", "view"));
    CHECK_FALSE(mayUse("view", "rules"));
    CHECK_FALSE(mayUse("cli", "<SFML"));
}

TEST_CASE("no include goes against the table of modules") {
    for (const char* top : {SOURCE_FOLDER "/src", SOURCE_FOLDER "/include/scanline"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(top)) {
            if (entry.path().string().ends_with("pp")) {
                const std::string module = *entry.path().lexically_relative(top).begin();
                for (const std::string& used : usedBy(entry.path())) {
                    CHECK_MESSAGE(mayUse(module, used), entry.path().string(), " includes ", used);
                }
            }
        }
    }
}

} // namespace
} // namespace scanline::test
