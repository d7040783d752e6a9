#include "scanline/content/dump_diff.hpp"

#include "diagnostics.hpp"
#include "json_tree.hpp"
#include "scanline/content/png.hpp"

#include <fmt/format.h>

#include <set>

namespace scanline {
namespace {

/// Shorter names first, so that they go by number.
using FrameNames = std::set<std::pair<std::size_t, std::string>>;

FrameNames listFrames(const std::filesystem::path& folder) {
    FrameNames frames;
    std::error_code failure;
    for (const auto& entry : std::filesystem::directory_iterator(folder, failure)) {
        const std::string stem = entry.path().stem().string();
        if (stem.starts_with("frame-") && entry.path().extension() == ".json") {
            frames.emplace(stem.size(), stem);
        }
    }
    if (failure) {
        throw ContentError(folder, "cannot be read: " + failure.message());
    }
    if (std::filesystem::exists(folder / incompleteMark)) {
        throw ContentError(folder, "this dump was never finished");
    }
    if (frames.empty()) {
        throw ContentError(folder, "there are no dumped frames here; a sheet cannot be compared");
    }
    return frames;
}

std::string spell(const JsonNode* node) {
    if (node == nullptr) {
        return "nothing";
    }
    switch (node->type) {
    case JsonType::Number:
        return fmt::format("{}", node->number);
    case JsonType::Text:
        return printable(node->text);
    case JsonType::Flag:
        return node->number != 0 ? "true" : "false";
    default:
        return node->type == JsonType::Null ? "null" : "an entry";
    }
}

const JsonNode* memberOf(const JsonNode& object, const std::string& key) {
    const auto found = std::ranges::find(object.children, key, &JsonNode::key);
    return found != object.children.end() ? &*found : nullptr;
}

/// The path to the first value that differs, with both values.
std::optional<std::string> firstDifference(const JsonNode* first, const JsonNode* second) {
    if (first == nullptr || second == nullptr || first->type != second->type ||
        first->number != second->number || first->text != second->text) {
        return first == second
                   ? std::nullopt
                   : std::optional(fmt::format(": {} against {}", spell(first), spell(second)));
    }
    const bool keyed = first->type == JsonType::Object;
    const JsonNode& fuller = second->children.size() > first->children.size() ? *second : *first;
    for (std::size_t index = 0; index < fuller.children.size(); ++index) {
        const std::string& key = fuller.children[index].key;
        const auto childOf = [&](const JsonNode& node) {
            const JsonNode* inPlace =
                index < node.children.size() ? &node.children[index] : nullptr;
            return keyed && (inPlace == nullptr || inPlace->key != key) ? memberOf(node, key)
                                                                        : inPlace;
        };
        if (const auto within = firstDifference(childOf(*first), childOf(*second))) {
            return keyed ? fmt::format(".{}{}", printable(key), *within)
                         : fmt::format("[{}]{}", index, *within);
        }
    }
    return std::nullopt;
}

void comparePictures(const Canvas& first, const Canvas& second, DumpDifference& difference) {
    if (first.size() != second.size()) {
        difference.report += "  pixels: the pictures differ in size\n";
        return;
    }
    Canvas picture(first.size());
    Box changed;
    std::size_t count = 0;
    for (int y = 0; y < first.size().height; ++y) {
        for (int x = 0; x < first.size().width; ++x) {
            const Pixel dim = (first.at(x, y) >> 10U & 0x3fU) * 0x010101U | 0xff000000U;
            const bool differs = first.at(x, y) != second.at(x, y);
            picture.at(x, y) = differs ? toPixel(rgb(0xff40ff)) : dim;
            if (differs) {
                changed = count++ == 0 ? Box{x, y, x + 1, y + 1}
                                       : enclosing(changed, {x, y, x + 1, y + 1});
            }
        }
    }
    difference.report += fmt::format("  pixels: {} differ, within [{}, {}, {}, {}]\n", count,
                                     changed.left, changed.top, changed.right, changed.bottom);
    difference.picture = std::move(picture);
}

DumpDifference compareFrames(const std::filesystem::path& first,
                             const std::filesystem::path& second, const std::string& frame) {
    const auto read = [&frame](const std::filesystem::path& folder, const char* extension) {
        const std::filesystem::path file = folder / (frame + extension);
        return Source{file.string(), readFile(file, 256 * mebibyte)};
    };
    DumpDifference difference{frame, ""};
    if (const std::array texts{read(first, ".json"), read(second, ".json")};
        texts[0].text != texts[1].text) {
        const std::array roots{parseJson(texts[0]), parseJson(texts[1])};
        // From cause to effect.
        for (const std::string key : {"tick", "fraction", "size", "player", "state", "state_hash",
                                      "camera", "lines", "draws", "other_views"}) {
            if (const auto found =
                    firstDifference(memberOf(roots[0], key), memberOf(roots[1], key))) {
                difference.report += fmt::format("  {}{}\n", key, *found);
            }
        }
    }
    if (const std::array files{read(first, ".png"), read(second, ".png")};
        files[0].text != files[1].text) {
        if (const std::array pictures{decodePng(files[0]), decodePng(files[1])};
            pictures[0] != pictures[1]) {
            comparePictures(pictures[0], pictures[1], difference);
        }
    }
    return difference;
}

} // namespace

DumpComparison compareDumps(const std::filesystem::path& first,
                            const std::filesystem::path& second) {
    const FrameNames inFirst = listFrames(first);
    const FrameNames inSecond = listFrames(second);
    FrameNames all = inFirst;
    all.insert(inSecond.begin(), inSecond.end());
    DumpComparison comparison;
    for (const auto& name : all) {
        const bool inBoth = inFirst.contains(name) && inSecond.contains(name);
        DumpDifference difference =
            inBoth
                ? compareFrames(first, second, name.second)
                : DumpDifference{name.second,
                                 fmt::format("  it is only in {}\n",
                                             (inFirst.contains(name) ? first : second).string())};
        if (!difference.report.empty()) {
            comparison.difference = std::move(difference);
            break;
        }
        ++comparison.framesAlike;
    }
    return comparison;
}

} // namespace scanline
