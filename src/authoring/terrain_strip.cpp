// The unrolled road, seen from above.
#include "authoring/charts.hpp"

#include "scanline/view/theme.hpp"

namespace scanline {

namespace {

Colour gemColour(GemKind kind) {
    return std::array{rgb(0x2ee86a), rgb(0x5ab0ff), rgb(0xffb428), rgb(0xff4a6a), white}.at(
        static_cast<std::size_t>(kind));
}

} // namespace

void drawTerrainStrip(Overlay& overlay, const Course& course, const Rect& room, double from,
                      double to) {
    constexpr double halfSpan = 30; // metres to either side
    constexpr int columns = 240;
    const Road& road = *course.road;
    const auto fill = [&](double start, double end, double left, double right, Colour colour) {
        const auto yOf = [&](double offset) {
            return mix(room.top, room.bottom, progress(offset, -halfSpan, halfSpan));
        };
        const auto xOf = [&](double distance) {
            return mix(room.left, room.right, progress(distance, from, to));
        };
        overlay.fill({xOf(start), yOf(left), xOf(end), yOf(right)}, colour);
    };
    for (int column = 0; column < columns; ++column) {
        const double start = mix(from, to, column / double{columns});
        const double end = mix(from, to, (column + 1.0) / columns);
        const Slice& slice = road.at((start + end) / 2);
        fill(start, end, -slice.limit(Side::Left), slice.limit(Side::Right),
             slice.tunnel ? rgb(0x4a3a7c) : rgb(0x1f3c44));
        fill(start, end, -slice.halfWidth, slice.halfWidth,
             slice.tunnel ? rgb(0x2c2450) : rgb(0x3c4460));
    }
    for (const FeatureKind kind :
         {FeatureKind::Patch, FeatureKind::Bridge, FeatureKind::Ramp, FeatureKind::Building}) {
        road.terrain().visitBetween(from, to, [&](const Feature& feature, double middle) {
            const Colour ground =
                isPit(feature.surface)
                    ? colourOf(course.theme.palette, feature.surface)
                    : mix(colourOf(course.theme.palette, feature.surface), chartPaper, 0.5);
            const Colour ramp = feature.height > lowRampHeight ? rgb(0xff40ff) : ink::gold;
            if (feature.kind == kind) {
                fill(middle - feature.halfLength, middle + feature.halfLength,
                     feature.offset - feature.halfWidth, feature.offset + feature.halfWidth,
                     std::array{ground, rgb(0x9c6c38), ramp, rgb(0xa8aec4)}.at(
                         static_cast<std::size_t>(kind)));
            }
        });
    }
    visitAlong(road.gems(), road.length(), from, to, [&](const Gem& gem, double at) {
        const Point middle{mix(room.left, room.right, progress(at, from, to)),
                           mix(room.top, room.bottom, progress(gem.offset, -halfSpan, halfSpan))};
        const double size = gem.height > 1 ? 3.4 : 2.4;
        overlay.disc(middle, size, gem.height > 1 ? white : ink::night);
        overlay.disc(middle, 1.9, gemColour(gem.kind));
    });
}

} // namespace scanline
