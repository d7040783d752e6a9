// A tunnel is a series of rings, each the band of wall and roof up to the next, behind a portal.
#include "scanline/track/layout.hpp"
#include "scene.hpp"

#include <array>

namespace scanline {
namespace {

constexpr SliceIndex ringSlices = 3;
constexpr double wall = layout::usualHalfWidth + layout::tunnelWall;

/// A corner of the right half of the bore, in metres, for a road of the usual width.
struct Corner {
    double offset;
    double height;
};

constexpr std::array<Corner, 8> bore{{{wall, -0.1},
                                      {wall, 1},
                                      {wall, 1.3},
                                      {wall, 3.7},
                                      {7.6, 5.3},
                                      {6.7, 6},
                                      {3.4, layout::tunnelHeight},
                                      {0, layout::tunnelHeight}}};
constexpr std::size_t trimBand = 1;
constexpr std::size_t lampBand = 4;
constexpr std::array<double, bore.size() - 1> bandBrightness{0.62, 1, 1, 0.8, 1.25, 1, 0.85};

Colour bandColour(const Palette& palette, std::size_t band) {
    const Colour material = band < lampBand ? palette.tunnelWall : palette.tunnelRoof;
    return (band == trimBand ? palette.tunnelTrim : material).scaled(bandBrightness.at(band));
}

Point cornerAt(const Scene& scene, const Station& station, Side side, Corner corner) {
    return scene.project(station, directionOf(side) * corner.offset * station.tunnelWall() / wall,
                         corner.height * station.roof / layout::tunnelHeight);
}

void drawRing(const Scene& scene, const Station& near, const Station& far) {
    const Tint tint = scene.tintAt(near.advanced((far.z - near.z) / 2));
    // Lamps that pass at speed are a strobe, and so may be made one strip.
    const bool lit = scene.options.calm || wrapIndex(near.slice, lampSlices) < ringSlices;
    // Sorted by its far end, it never covers a car that is inside it.
    ShapeList& shapes = scene.pad.open(DrawKind::Tunnel, far.z, near.window, "ring");
    for (const Side side : bothSides) {
        for (std::size_t band = 0; band + 1 < bore.size(); ++band) {
            const Corner low = bore.at(band);
            const Corner high = bore.at(band + 1);
            const Colour colour = lit && band == lampBand && !near.hall
                                      ? tinted(scene.palette.lamp, scene.hazeAt(near.airDepth))
                                      : tinted(bandColour(scene.palette, band), tint);
            addPolygon(shapes,
                       {cornerAt(scene, near, side, low), cornerAt(scene, near, side, high),
                        cornerAt(scene, far, side, high), cornerAt(scene, far, side, low)},
                       colour);
        }
    }
}

/// A hall's vault stands on ribs, each with a torch and a banner on either side.
void drawRib(const Scene& scene, const Station& station) {
    constexpr double depth = 0.09; // share of the bore that it takes up
    const Palette& palette = scene.palette;
    const Tint tint = scene.tintAt(station);
    ShapeList& shapes = scene.pad.open(DrawKind::Tunnel, station.z, station.window, "rib");
    for (const Side side : bothSides) {
        const auto at = [&](double offset, double height) {
            return cornerAt(scene, station, side, {offset, height});
        };
        for (std::size_t band = 0; band + 1 < bore.size(); ++band) {
            const Corner low = bore.at(band);
            const Corner high = bore.at(band + 1);
            // Low down it is thinner, as cars pass close to the wall.
            const auto inner = [&](Corner corner) {
                return at(corner.offset * (1 - (corner.height > 2 ? depth : depth / 3)),
                          corner.height * (1 - depth));
            };
            addPolygon(
                shapes,
                {at(low.offset, low.height), at(high.offset, high.height), inner(high), inner(low)},
                tinted(palette.concrete.scaled(band % 2 == 0 ? 0.95 : 0.82), tint));
        }
        addPolygon(shapes, {at(5.9, 5.6), at(4.7, 6), at(4.7, 3.9), at(5.3, 3.4), at(5.9, 3.9)},
                   tinted(palette.tunnelTrim, tint));
        addPolygon(shapes, {at(5.3, 5.2), at(5, 4.75), at(5.3, 4.3), at(5.6, 4.75)},
                   tinted(palette.lamp, tint));
        const double size = 1.5 * scene.camera().focal / station.z;
        const Point torch = at(7.5, 2.9);
        const Sprite& flame = *scene.looks.effects.flame;
        // Right beside the camera it would be a flash across the picture.
        Tint glow = scene.hazeAt(station.airDepth);
        glow.light = glow.light.faded(progress(station.z, 4, 10));
        shapes.addSprite(flame, {torch.x - size / 2, torch.y - size / 2}, size / flame.size().width,
                         glow);
    }
}

void drawHeadwall(const Scene& scene, const Station& mouth, ShapeList& shapes, Side side) {
    constexpr Corner outer{12.6, 10.1};
    const Tint tint = scene.outdoorsAt(mouth.z);
    const auto add = [&](Corner a, Corner b, Corner c, Corner d, Colour colour) {
        addPolygon(shapes,
                   {cornerAt(scene, mouth, side, a), cornerAt(scene, mouth, side, b),
                    cornerAt(scene, mouth, side, c), cornerAt(scene, mouth, side, d)},
                   tinted(colour, tint));
    };
    const auto addBlock = [&](Corner low, Corner high, Colour colour) {
        add(low, {high.offset, low.height}, high, {low.offset, high.height}, colour);
    };
    const auto widened = [](Corner corner) {
        return Corner{corner.offset * 1.1, corner.height * 1.11};
    };
    const Colour concrete = scene.palette.concrete;
    addBlock({wall, 0}, outer, concrete.scaled(0.86));
    for (std::size_t band = 0; band + 1 < bore.size(); ++band) {
        const Corner low = bore.at(band);
        const Corner high = bore.at(band + 1);
        add(low, high, {high.offset, outer.height}, {low.offset, outer.height},
            concrete.scaled(0.86));
    }
    for (std::size_t band = 0; band + 1 < bore.size(); ++band) {
        constexpr int stones = 2;
        const auto along = [&](int stone) {
            const double share = static_cast<double>(stone) / stones;
            return Corner{mix(bore.at(band).offset, bore.at(band + 1).offset, share),
                          mix(bore.at(band).height, bore.at(band + 1).height, share)};
        };
        for (int stone = 0; stone < stones; ++stone) {
            add(along(stone), along(stone + 1), widened(along(stone + 1)), widened(along(stone)),
                scene.palette.kerb.at(static_cast<std::size_t>(stone)));
        }
    }
    addBlock({10.9, 0}, {outer.offset, outer.height},
             concrete.scaled(side == Side::Left ? 1 : 0.94));
    addBlock({0, 8.9}, {outer.offset, 9.3}, concrete.scaled(0.66));
    addBlock({0, 9.3}, {outer.offset + 0.4, outer.height + 0.3}, concrete.scaled(1.06));
}

void drawPortal(const Scene& scene, const Station& mouth) {
    const Theme& theme = scene.looks.theme;
    const Box& view = mouth.outerWindow;
    ShapeList& shapes = scene.pad.open(DrawKind::Tunnel, mouth.z, view, "portal");
    const double width = theme.portalHillWidth * std::max({1.0, mouth.tunnelWall() / wall,
                                                           mouth.roof / layout::tunnelHeight});
    const Sprite& hill = *theme.portalHill.sprite;
    // The hill is painted round the bore, so its picture needs no hole.
    const Point topLeft = scene.project(mouth, -mouth.tunnelWall(), mouth.roof);
    const Box hole = touched(
        {topLeft.x, topLeft.y, scene.project(mouth, mouth.tunnelWall(), 0).x, topLeft.y}, view);
    for (const Box& clip : {Box{view.left, view.top, view.right, hole.top},
                            Box{view.left, hole.top, hole.left, view.bottom},
                            Box{hole.right, hole.top, view.right, view.bottom}}) {
        shapes.setClip(clip);
        shapes.addSprite(hill, scene.project(mouth, -width / 2, width * hill.heightPerWidth()),
                         width * scene.camera().focal / mouth.z / hill.size().width,
                         scene.outdoorsAt(mouth.z));
    }
    shapes.setClip(view);
    for (const Side side : bothSides) {
        drawHeadwall(scene, mouth, shapes, side);
    }
}

} // namespace

void drawTunnels(const Scene& scene) {
    const std::span<const Station> stations = scene.frame.road.stations();
    for (std::size_t index = 0; index + 1 < stations.size();) {
        const Station& start = stations[index];
        if (!start.tunnel) {
            ++index;
            continue;
        }
        if (index > 0 && !stations[index - 1].tunnel && start.z > nearPlane) {
            drawPortal(scene, start);
        }
        do {
            ++index;
        } while (index + 1 < stations.size() && stations[index].tunnel &&
                 stations[index].slice % ringSlices != 0);
        if (start.hall && start.z > 1 && wrapIndex(start.slice, lampSlices) == 0) {
            drawRib(scene, start);
        }
        if (stations[index].z > nearPlane && !start.window.empty()) {
            drawRing(scene, start.advanced(std::max(0.0, nearPlane - start.z)), stations[index]);
        }
    }
    if (const Station& last = stations.back(); last.tunnel) {
        scene.pad.open(DrawKind::Tunnel, last.z + 1, last.window, "depths")
            .addBox(last.window, tinted(scene.palette.tunnelRoof, scene.tintAt(last)));
    }
}

} // namespace scanline
