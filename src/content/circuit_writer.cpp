#include "scanline/content/circuit_text.hpp"

#include "scanline/track/generator.hpp"
#include "segment_reader.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace scanline {
namespace {

std::string_view sidesText(BySide<bool> sides) {
    if (sides.left && sides.right) {
        return "both";
    }
    return sides.left ? "left" : "right";
}

std::string segmentText(const Segment& segment, const Catalogue& catalogue) {
    std::string text = "    { \"length\": " + numberText(segment.length);
    text += segment.turn != 0 ? ", \"turn\": " + numberText(segment.turn) : "";
    text += segment.rise != 0 ? ", \"rise\": " + numberText(segment.rise) : "";
    text += segment.tunnel ? ", \"tunnel\": true" : "";
    text += segment.water.left || segment.water.right
                ? fmt::format(R"(, "water": "{}")", sidesText(segment.water))
                : "";
    std::vector<std::string> rows;
    rows.reserve(segment.scenery.size());
    for (const SceneryRow& row : segment.scenery) {
        rows.push_back(
            fmt::format(R"({{ "object": "{}", "side": "{}", "every": {}, "offset": {} }})",
                        catalogue[row.object].name, sidesText(row.sides), row.every, row.offset));
    }
    text += rows.empty() ? "" : fmt::format(",\n      \"scenery\": [{}]", fmt::join(rows, ", "));
    return text + " }";
}

std::string lapText(std::span<const Segment> lap, const Catalogue& catalogue) {
    std::vector<std::string> lines;
    for (const Segment& segment : lap) {
        lines.push_back(segmentText(segment, catalogue));
    }
    return fmt::format("  \"segments\": [\n{}\n  ]\n}}\n", fmt::join(lines, ",\n"));
}

} // namespace

void putSchemaBeside(const std::filesystem::path& circuit) {
    if (const std::filesystem::path schema = circuit.parent_path() / schemaFile;
        !std::filesystem::exists(schema)) {
        createFile(schema, readSource(dataFolder() / schemaFile).text);
    }
}

std::string openingText(std::string_view name, std::string_view theme) {
    constexpr std::size_t longestStem = 57; // bytes, with room for a character cut in two
    return fmt::format(
        "{{\n  \"$schema\": \"{}\",\n  \"format\": 1,\n  \"name\": {},\n  \"theme\": \"{}\",\n",
        schemaFile, nlohmann::json(printable(name.substr(0, longestStem))).dump(), theme);
}

std::string numberText(double number) {
    return fmt::format("{}", std::round(number * 1000) / 1000 + 0.0);
}

std::string starterText(std::string_view name) {
    return openingText(name, defaultTheme) + R"(  "segments": [
    { "length": 500, "banners": [{ "text": "MY FIRST CIRCUIT", "at": 220 }] },
    { "length": 260, "turn": 180 },
    { "length": 240, "rise": 14,
      "scenery": [{ "object": "pine", "side": "both", "every": 14 }] },
    { "length": 200, "turn": 30, "rise": -14 },
    { "length": 300, "turn": -60, "tunnel": true },
    { "length": 200, "turn": 30, "water": "left" },
    { "length": 320, "turn": 180, "water": "left" },
    { "length": 400 }
  ]
}
)";
}

std::string generatedText(std::string_view name, std::uint64_t seed) {
    Course dressed;
    const std::vector<std::string> themes = dressed.files.list("themes");
    const std::string& theme = themes[Random::keyed(seed, themes.size()).below(themes.size())];
    dressed.catalogue = readCatalogue(dressed.files);
    readShippedTheme(theme, dressed);
    return openingText(name, theme) +
           lapText(generateLap(seed, dressed.dressing), dressed.catalogue);
}

std::string routeText(std::string_view name, std::string_view letters) {
    const std::vector<Segment> lap = followRoute(letters);
    return openingText(name, "stadium") +
           fmt::format("  \"walls\": \"{}\",\n",
                       wallNames.at(static_cast<std::size_t>(lap.front().walls.left))) +
           lapText(lap, {});
}

} // namespace scanline
