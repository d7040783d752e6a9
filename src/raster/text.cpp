#include "scanline/raster/text.hpp"

#include <utf8.h>

namespace scanline {
namespace {

template <typename Visit>
void visitGlyphs(const Font& font, std::string_view text, Visit visit) {
    for (const char* next = text.data(); next != text.data() + text.size();) {
        const auto found = font.glyphs.find(utf8::next(next, text.data() + text.size()));
        visit(found != font.glyphs.end() ? found->second : font.glyphs.at(Font::replacement));
    }
}

} // namespace

double textWidth(const Font& font, std::string_view text, double height) {
    double advance = 0;
    visitGlyphs(font, text, [&advance](const Glyph& glyph) { advance += glyph.advance; });
    return advance * height / font.capHeight;
}

void addText(ShapeList& shapes, const Font& font, std::string_view text, Point anchor,
             const TextStyle& style) {
    const double scale = style.height / font.capHeight;
    const double start =
        anchor.x - textWidth(font, text, style.height) * static_cast<int>(style.align) / 2;
    const auto addPass = [&](double drop, double swell, Colour colour) {
        double pen = start;
        visitGlyphs(font, text, [&](const Glyph& glyph) {
            if (glyph.field) {
                shapes.addField(glyph.field->get(),
                                {pen + glyph.left * scale, anchor.y + drop - glyph.top * scale},
                                scale, font.spread, swell, colour);
            }
            pen += glyph.advance * scale;
        });
    };
    if (style.outline) {
        addPass(style.height * 0.035, style.height * 0.1, *style.outline);
    }
    addPass(0, 0, style.colour);
}

} // namespace scanline
