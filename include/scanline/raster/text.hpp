// Sets a line of UTF-8 in a distance-field face.
#pragma once

#include "scanline/raster/lazy_sprite.hpp"
#include "scanline/raster/shape_list.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>

namespace scanline {

/// Measured in texels.
struct Glyph {
    std::optional<LazySprite> field; ///< a space has none
    double left = 0;                 ///< from the pen
    double top = 0;                  ///< above the baseline
    double advance = 0;
};

struct Font {
    /// The glyph that stands for any that is missing.
    static constexpr char32_t replacement = 0xfffd;

    double capHeight = 0;
    double spread = 0;
    std::map<char32_t, Glyph> glyphs;
};

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    double height = 0; ///< of a capital, in pixels
    Colour colour = white;
    Align align = Align::Left;
    std::optional<Colour> outline{};
};

/// `text` must be valid UTF-8.
double textWidth(const Font& font, std::string_view text, double height);

/// `anchor` is on the baseline.
void addText(ShapeList& shapes, const Font& font, std::string_view text, Point anchor,
             const TextStyle& style);

} // namespace scanline
