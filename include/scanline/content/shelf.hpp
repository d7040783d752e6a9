// The files that make up a race, by their names within data/.
#pragma once

#include "scanline/content/files.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace scanline {

constexpr std::size_t largestJsonFile = 4 * mebibyte;

/// A text, and what messages call it.
struct Source {
    std::string name;
    std::string text;
};

Source readSource(const std::filesystem::path& path);

/// It keeps each file that it has handed out, so a race can be built again from those alone.
class Shelf {
public:
    using Sources = std::map<std::string, Source>;

    /// Reads from the game's data folder.
    Shelf() : folder_(dataFolder()) {}

    /// Has these and nothing else.
    explicit Shelf(Sources sources) : sources_(std::move(sources)) {}

    /// `name` is such as "themes/meadow".
    const Source& take(const std::string& name);
    /// One of an author's PNG files. It must lie in or under the folder of the circuit.
    const Source& takePicture(const std::string& name);
    void put(const std::string& name, Source source) { sources_[name] = std::move(source); }

    /// The names within a folder, such as "meadow", in order.
    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const;

    [[nodiscard]] const Sources& taken() const { return sources_; }

private:
    std::optional<std::filesystem::path> folder_;
    Sources sources_;
};

} // namespace scanline
