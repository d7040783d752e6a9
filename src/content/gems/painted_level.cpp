#include "scanline/content/gems/painted_level.hpp"

#include "scanline/content/circuit_text.hpp"
#include "scanline/content/course.hpp"
#include "scanline/content/png.hpp"
#include "scanline/track/layout.hpp"
#include <fmt/format.h>
#include <map>

namespace scanline {
namespace {

// A pixel's size on the road, in metres. The bottom row is the start.
constexpr double pixelWidth = 2;
constexpr double pixelLength = 8;
constexpr int widestPainting = 27; // pixels: from fence to fence
constexpr int fewestRows = 188;    // the shortest lap
constexpr int rowsPerSegment = 25;
constexpr std::size_t mostStraysShown = 20;

/// A colour, the list that it adds to, and the rest of the item's text.
struct Pigment {
    std::uint32_t colour;
    std::string_view name;
    std::string_view list{};
    std::string_view keys{};
    double height = 0; ///< metres
};

// The first of each is what a clear pixel means.
constexpr auto groundPigments =
    std::to_array<Pigment>({{0xffffff, "the usual ground"},
                            {0x000000, "tarmac", "ground", R"("kind": "tarmac")"},
                            {0x00ff00, "grass", "ground", R"("kind": "grass")"},
                            {0xffff00, "sand", "ground", R"("kind": "sand")"},
                            {0x804000, "gravel", "ground", R"("kind": "gravel")"},
                            {0xc0c0c0, "snow", "ground", R"("kind": "snow")"},
                            {0x808080, "paved", "ground", R"("kind": "paved")"},
                            {0x00ffff, "ice", "ground", R"("kind": "ice")"},
                            {0x0000ff, "water", "ground", R"("kind": "water")"},
                            {0xff0000, "lava", "ground", R"("kind": "lava")"}});

constexpr auto thingPigments =
    std::to_array<Pigment>({{0xffffff, "nothing"},
                            {0x00ff00, "emerald", "gems", R"("gem": "emerald")"},
                            {0x0000ff, "sapphire", "gems", R"("gem": "sapphire")"},
                            {0xffff00, "topaz", "gems", R"("gem": "topaz")"},
                            {0xff0000, "ruby", "gems", R"("gem": "ruby")"},
                            {0x00ffff, "diamond", "gems", R"("gem": "diamond")"},
                            {0xff8000, "low ramp", "ramps", R"("steep": false)", lowRampHeight},
                            {0xff00ff, "steep ramp", "ramps", R"("steep": true)", steepRampHeight},
                            {0x804000, "bridge", "bridges"},
                            {0x000000, "house", "buildings", R"("style": "house")", 10},
                            {0x808080, "crates", "buildings", R"("style": "timber")", 2},
                            {0x8000ff, "ceiling", "ceiling"}});

/// A picture as indices of its pigments, with row 0 at the start.
class Painting {
public:
    Painting(const Source& file, std::span<const Pigment> pigments) : pigments_(pigments) {
        const Canvas picture = decodePng(file);
        size_ = picture.size();
        if (size_.width > widestPainting || size_.height < fewestRows) {
            throw ContentError(
                file.name, fmt::format("the picture is {}x{}; it must be at most {} pixels wide "
                                       "and at least {} high, with the road running upwards",
                                       size_.width, size_.height, widestPainting, fewestRows));
        }
        std::map<std::uint32_t, std::string> strays;
        for (int y = size_.height - 1; y >= 0; --y) {
            for (int x = 0; x < size_.width; ++x) {
                const Pixel pixel = picture.at(x, y);
                const std::uint32_t colour = pixel & 0xffffffU;
                const auto found = alphaOf(pixel) == 0
                                       ? pigments.begin()
                                       : std::ranges::find(pigments, colour, &Pigment::colour);
                cells_.push_back(static_cast<std::size_t>(found - pigments.begin()));
                if (alphaOf(pixel) != 0 && alphaOf(pixel) != 0xff) {
                    throw ContentError(file.name,
                                       fmt::format("pixel {},{} is partly clear; paint with a hard "
                                                   "pencil, at full opacity",
                                                   x, y));
                }
                if (found == pigments.end() && strays.size() < mostStraysShown &&
                    !strays.contains(colour)) {
                    strays[colour] =
                        fmt::format("{}: error: pixel {},{} has the unknown colour #{:06x}",
                                    file.name, x, y, colour);
                }
            }
        }
        refuse(strays);
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] const Pigment& at(int x, int row) const {
        return pigments_[cells_[indexOf(x, row)]];
    }

    /// Returns the gems alone, and leaves in the place of each what it was painted over.
    Painting liftGems() {
        Painting gems = *this;
        for (int row = 0; row < size_.height; ++row) {
            for (int x = 0; x < size_.width; ++x) {
                if (at(x, row).list != "gems") {
                    gems.cells_[indexOf(x, row)] = 0;
                    continue;
                }
                const std::size_t across = between(x, row, 1, 0);
                const std::size_t along = between(x, row, 0, 1);
                cells_[indexOf(x, row)] = pigments_[along].list == "bridges" ? along : across;
            }
        }
        return gems;
    }

    /// Rubs out the largest oblong of one pigment that grows from a corner, and returns it.
    Box takeOblong(int left, int firstRow, int endRow) {
        const std::size_t pigment = cells_[indexOf(left, firstRow)];
        const auto isAll = [&](int from, int to, int row) {
            return std::all_of(&cells_[indexOf(from, row)], &cells_[indexOf(to - 1, row)] + 1,
                               [pigment](std::size_t each) { return each == pigment; });
        };
        Box oblong{left, firstRow, left + 1, firstRow + 1};
        while (pigments_[pigment].list != "gems" && oblong.right < size_.width &&
               isAll(left, oblong.right + 1, firstRow)) {
            ++oblong.right;
        }
        while (pigments_[pigment].list != "gems" && oblong.bottom < endRow &&
               isAll(left, oblong.right, oblong.bottom)) {
            ++oblong.bottom;
        }
        for (int row = firstRow; row < oblong.bottom; ++row) {
            std::fill_n(&cells_[indexOf(left, row)], oblong.width(), 0);
        }
        return oblong;
    }

private:
    [[nodiscard]] std::size_t indexOf(int x, int row) const {
        return static_cast<std::size_t>(row) * static_cast<std::size_t>(size_.width) +
               static_cast<std::size_t>(x);
    }

    /// The pigment that comes first both ways from a gem, past any others, or else the first.
    [[nodiscard]] std::size_t between(int x, int row, int across, int along) const {
        const auto reached = [&](int way) -> std::size_t {
            for (int step = way; boxOf(size_).contains(x + step * across, row + step * along);
                 step += way) {
                if (at(x + step * across, row + step * along).list != "gems") {
                    return cells_[indexOf(x + step * across, row + step * along)];
                }
            }
            return 0;
        };
        const std::size_t before = reached(-1);
        return before != 0 && before == reached(1) ? before : 0;
    }

    void refuse(const std::map<std::uint32_t, std::string>& strays) const {
        std::string message;
        for (const auto& [colour, line] : strays) {
            message += line + '\n';
        }
        if (!message.empty()) {
            message += "the colours of this picture are:";
            for (const Pigment& pigment : pigments_) {
                message += fmt::format("\n  #{:06x}  {}", pigment.colour, pigment.name);
            }
            throw ContentError(message);
        }
    }

    std::span<const Pigment> pigments_;
    Size size_;
    std::vector<std::size_t> cells_;
};

class LevelPainter {
public:
    LevelPainter(Painting ground, Painting things)
        : ground_(std::move(ground)), things_(std::move(things)), gems_(things_.liftGems()),
          built_(things_) {
        for (int row = 0; row < things_.size().height; ++row) {
            bool roofed = false;
            for (int x = 0; x < things_.size().width; ++x) {
                roofed = roofed || things_.at(x, row).list == "ceiling";
            }
            roofed_.push_back(roofed);
        }
    }

    /// The pictures say nothing of bends, so the lap gets one gentle turn all the way round.
    std::string segments() {
        std::vector<std::string> lines;
        const int rows = things_.size().height;
        for (int first = 0, end = 0; first < rows; first = end) {
            const bool roofed = roofed_[static_cast<std::size_t>(first)];
            while (end < rows && end - first < rowsPerSegment &&
                   roofed_[static_cast<std::size_t>(end)] == roofed) {
                ++end;
            }
            lists_.clear();
            takeItems(ground_, first, end);
            takeItems(things_, first, end);
            takeItems(gems_, first, end);
            std::string line =
                fmt::format(R"(    {{ "length": {}, "turn": {})", (end - first) * pixelLength,
                            numberText(360.0 * (end - first) / rows));
            line += roofed ? R"(, "ceiling": 12, "width": 28)" : "";
            for (const auto& [key, items] : lists_) {
                line += fmt::format(",\n      \"{}\": [\n        {}]", key,
                                    fmt::join(items, ",\n        "));
            }
            lines.push_back(line + " }");
        }
        return fmt::format("{}", fmt::join(lines, ",\n"));
    }

private:
    void takeItems(Painting& painting, int first, int end) {
        for (int row = first; row < end; ++row) {
            for (int x = 0; x < painting.size().width; ++x) {
                if (const Pigment& pigment = painting.at(x, row);
                    !pigment.list.empty() && pigment.list != "ceiling") {
                    // Each row of a ramp's colour is a ramp, whose length is fixed.
                    addItem(pigment,
                            painting.takeOblong(x, row, pigment.list == "ramps" ? row + 1 : end),
                            first);
                }
            }
        }
    }

    void addItem(const Pigment& pigment, const Box& cells, int firstRow) {
        const int width = things_.size().width;
        // Ground that reaches the picture's edge goes on past the fence.
        const auto edge = [&](int x) {
            const double beyond = pigment.list == "ground" && (x == 0 || x == width) ? 60 : 0;
            return (x - width / 2.0) * pixelWidth + (x == 0 ? -beyond : beyond);
        };
        const double distance = (cells.top + cells.bottom) / 2.0 * pixelLength;
        const double offset = (edge(cells.left) + edge(cells.right)) / 2;
        std::string text = fmt::format(R"({{ {}{}"at": {}, "offset": {})", pigment.keys,
                                       pigment.keys.empty() ? "" : ", ",
                                       distance - firstRow * pixelLength, offset);
        if (pigment.list == "gems") {
            const double height = heightOfGem(cells.left, cells.top);
            text += height > 0 ? fmt::format(R"(, "height": {:.1f})", height) : "";
        } else {
            text += fmt::format(R"(, "width": {})", edge(cells.right) - edge(cells.left));
            text += pigment.list == "ramps"
                        ? ""
                        : fmt::format(R"(, "length": {})", cells.height() * pixelLength);
        }
        if (pigment.list == "buildings") {
            text += fmt::format(R"(, "height": {})", pigment.height);
        }
        lists_[pigment.list].push_back(text + " }");
    }

    /// A gem lies on what is built there, or hangs where a car will fly from a ramp in line.
    [[nodiscard]] double heightOfGem(int x, int row) const {
        constexpr double usualSpeed = 50;
        constexpr double farthestFlight = 100;
        const int rows = built_.size().height;
        const Pigment& under = built_.at(x, row);
        double height = under.list == "ramps" ? under.height / 2 : under.height;
        for (int back = 1; back * pixelLength < farthestFlight; ++back) {
            const Pigment& earlier = built_.at(x, (row - back + rows) % rows);
            if (const double past = back * pixelLength - rampLength / 2;
                earlier.list == "ramps" && past > 0) {
                const Feature ramp{.halfLength = rampLength / 2, .height = earlier.height};
                height = std::max(height, Jump{ramp, usualSpeed}.heightAfter(past));
            }
        }
        return height;
    }

    Painting ground_;
    Painting things_;
    Painting gems_;
    Painting built_;           ///< the things, from which nothing is taken
    std::vector<bool> roofed_; ///< by row
    std::map<std::string_view, std::vector<std::string>> lists_; ///< of the current segment
};

} // namespace

std::string paintedText(std::string_view name, const Source& ground, const Source& things) {
    Painting groundPainting(ground, groundPigments);
    Painting thingPainting(things, thingPigments);
    if (const Size own = thingPainting.size(), other = groundPainting.size(); own != other) {
        throw ContentError(
            things.name, fmt::format("the picture is {}x{}; it must be {}x{}, as {} is", own.width,
                                     own.height, other.width, other.height, ground.name));
    }
    std::string text =
        fmt::format("{}  \"rally\": {{ \"police\": 2 }},\n  \"segments\": [\n{}\n  ]\n}}\n",
                    openingText(name, "town"),
                    LevelPainter(std::move(groundPainting), std::move(thingPainting)).segments());
    if (text.size() > largestJsonFile) {
        throw ContentError(
            things.name,
            "the pictures hold so much that the circuit would be over the limit of 4 MiB");
    }
    buildCourse(
        {fmt::format("the level of {}", things.name), text}); // which refuses what is past a limit
    return text;
}

} // namespace scanline
