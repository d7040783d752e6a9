#include "readers.hpp"
#include "scanline/content/png.hpp"

namespace scanline {
namespace {

/// The atlas is grey. The distance goes into alpha, which premultiplying leaves alone.
Sprite cutField(const Canvas& atlas, const Box& cell) {
    Canvas field({cell.width(), cell.height()});
    for (int y = 0; y < cell.height(); ++y) {
        for (int x = 0; x < cell.width(); ++x) {
            field.at(x, y) = atlas.at(cell.left + x, cell.top + y) << 24U;
        }
    }
    return Sprite(field);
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
        return font;
    });
}

} // namespace scanline
