#include "readers.hpp"
#include "scanline/content/png.hpp"

#include <ranges>

namespace scanline {
namespace {

/// The atlas is grey. The distance goes into alpha, which premultiplying leaves alone.
LazySprite cutField(const Canvas& atlas, const Box& cell) {
    std::vector<std::uint8_t> distances;
    for (int y = cell.top; y < cell.bottom; ++y) {
        distances.append_range(
            std::span(&atlas.at(cell.left, y), static_cast<std::size_t>(cell.width())) |
            std::views::transform([](Pixel grey) { return static_cast<std::uint8_t>(grey); }));
    }
    return lazily([size = Size{cell.width(), cell.height()}, kept = std::move(distances)] {
        Canvas field(size);
        std::ranges::transform(kept, field.pixels().begin(),
                               [](Pixel distance) { return distance << 24U; });
        return Sprite(field);
    });
}

std::pair<char32_t, Glyph> readGlyph(Fields& fields, const Canvas& atlas) {
    constexpr Range texels{-1000, 1000};
    const auto code = static_cast<char32_t>(fields["code"].whole({0, 0x10ffff}));
    const int x = fields["x"].whole({0, static_cast<double>(atlas.size().width)});
    const int y = fields["y"].whole({0, static_cast<double>(atlas.size().height)});
    const Box cell{x, y,
                   x + fields["width"].whole({0, static_cast<double>(atlas.size().width - x)}),
                   y + fields["height"].whole({0, static_cast<double>(atlas.size().height - y)})};
    return {code,
            {cell.empty() ? std::nullopt : std::optional(cutField(atlas, cell)),
             fields["left"].number(texels), fields["top"].number(texels),
             fields["advance"].number(texels)}};
}

} // namespace

Font readFont(const std::filesystem::path& stem) {
    const Canvas atlas = readPng(stem.string() + ".png");
    return readDataFile(readSource(stem.string() + ".json"), [&atlas](Fields& file) {
        Font font{file["cap_height"].number({1, 1000}), file["spread"].number({1, 100}), {}};
        for (const Value& item : file["glyphs"].items(1, 2000)) {
            font.glyphs.insert(
                item.object([&atlas](Fields& fields) { return readGlyph(fields, atlas); }));
        }
        if (!font.glyphs.contains(Font::replacement)) {
            file.object().fault(
                "there is no glyph U+FFFD, to stand for the letters that the type lacks");
        }
        // The HUD is set in ASCII, and a race should take nothing from the heap.
        for (const auto& [code, glyph] : font.glyphs) {
            if (code <= U'~' && glyph.field) {
                glyph.field->wait();
            }
        }
        return font;
    });
}

} // namespace scanline
