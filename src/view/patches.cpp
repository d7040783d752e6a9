// Patches of ground, pits and the decks of bridges, a row at a time.
#include "view/ground_row.hpp"

namespace scanline {
namespace {

constexpr double bankHeight = 0.55; // metres from the ground down to the water in a pit

/// One feature where it crosses one row.
struct Slab {
    const Scene& scene;
    const GroundRow& row;
    const Feature& feature;
    double past; ///< metres from its middle to the row's
    double room; ///< metres from the centre to a tunnel's wall

    [[nodiscard]] double left() const {
        return std::clamp(feature.offset - feature.halfWidth, -room, room);
    }
    [[nodiscard]] double right() const {
        return std::clamp(feature.offset + feature.halfWidth, -room, room);
    }

    /// How much of the row lies in a stretch, measured from the feature's middle. It is stressed,
    /// so that two patches meet with no seam and a far pit still shows.
    [[nodiscard]] double share(double from, double to) const {
        const double reach = row.line.depth / 2;
        return saturate((std::min(to, past + reach) - std::max(from, past - reach)) / reach);
    }
    [[nodiscard]] double share() const { return share(-feature.halfLength, feature.halfLength); }

    /// Streaks or slabs that lie about on it, a few to each stretch of `period` metres.
    void strew(const GroundRow& lit, double period, double width, double drift,
               Colour colour) const {
        const double place = (past + feature.halfLength) / period;
        const double plump = std::sqrt(saturate(1 - square(2.4 * (wrap(place, 1) - 0.5))));
        const double clarity = share() * progress(row.line.depth, period, period / 4);
        const double from = std::max(left(), -60.0);
        const double to = std::min(right(), 60.0);
        Random random = Random::keyed(floorToInteger(place), feature.distance, period);
        for (int piece = 0; piece < (to - from) / (5 * width) && plump * clarity > 0; ++piece) {
            const double middle =
                mix(from, to, random.unit()) + drift * std::sin(scene.seconds() + piece);
            const double half = width * random.between(0.3, 1) * plump;
            if (middle + half > from && middle - half < to) {
                lit.band(std::max(from, middle - half), std::min(to, middle + half),
                         colour.faded(clarity), 0.1);
            }
        }
    }

    /// Whether another pit goes on from its near end, for -1, or from its far end, for 1.
    [[nodiscard]] bool joinsPit(double way) const {
        const double beyond = row.distance() - past + way * (feature.halfLength + 0.5);
        bool joins = false;
        scene.road.terrain().visitAt(beyond, [&](const Feature& other, double into) {
            joins = joins || (isPit(other.surface) && other.covers(into, feature.offset));
        });
        return joins;
    }

    void paintPit() const {
        const Palette& palette = scene.palette;
        const bool lava = feature.surface == Surface::Lava;
        const GroundRow lit{row.camera, row.line, row.shapes,
                            lava ? Tint{white.faded(row.tint.light.alpha), row.tint.veil}
                                 : row.tint};
        const double swell = row.stripe(scene.fitted(7), 0.5, scene.seconds() * (lava ? 0.8 : 2));
        const Colour deep = lava ? mix(rgb(0xf04410), rgb(0xff6a14), swell)
                                 : mix(palette.water, palette.shallows, 0.15 + 0.14 * swell);
        const Colour rim = lava ? rgb(0x35222a) : palette.foam;
        row.band(
            left() - 0.35, right() + 0.35,
            rim.faded(share(-feature.halfLength - (joinsPit(-1) ? 0 : 0.5), feature.halfLength)));
        lit.band(left(), right(), deep.faded(share()));
        strew(lit, 3.1, 1.5, 0.5, lava ? rgb(0xffd43c) : palette.foam.faded(0.5));
        if (lava) {
            strew(lit, 5.3, 1.8, 0.2, rgb(0x7c1e14));
        }
        // The far bank faces the camera, and so hides the last of the water.
        const double hidden =
            std::min(feature.halfLength, row.line.z * bankHeight / scene.camera().height / 3);
        if (!joinsPit(1)) {
            row.band(left(), right(),
                     (lava ? rim : palette.rock.scaled(0.55))
                         .faded(share(feature.halfLength - hidden, feature.halfLength)));
        }
    }

    void paintGround() const {
        const Colour colour = colourOf(scene.palette, feature.surface);
        row.band(left(), right(),
                 colour.scaled(1 - 0.05 * row.stripe(scene.fitted(8))).faded(share()));
        if (feature.surface == Surface::Ice) {
            strew(row, 6.1, 1.1, 0, white.faded(0.55));
        } else if (feature.surface != Surface::Tarmac) {
            strew(row, 3.7, 1.2, 0, colour.scaled(0.86));
        }
    }

    void paintDeck() const {
        constexpr Colour timber = rgb(0xc8904e);
        const double shift = past - row.distance();
        // At speed the planks would strobe, so they blur, and the joints over the beams remain.
        const double blur =
            scene.followed != nullptr ? progress(std::abs(scene.followed->speed), 12, 24) : 0;
        const double planks = mix(row.stripe(1.6, 0.5, shift), row.stripe(6.4, 0.5, shift), blur);
        const double gaps = mix(row.stripe(0.8, 0.1, shift), row.stripe(3.2, 0.06, shift), blur);
        row.band(right(), right() + 0.7, scene.palette.shadow.faded(share()));
        row.band(left(), right(), timber.scaled(1 - 0.1 * planks - 0.35 * gaps).faded(share()));
        row.band(left(), left() + 0.3, timber.scaled(0.62).faded(share()));
        row.band(right() - 0.3, right(), timber.scaled(0.62).faded(share()));
    }
};

} // namespace

Colour colourOf(const Palette& palette, Surface surface) {
    return std::array{palette.grass,     palette.sand,  palette.gravel, palette.snow, palette.paved,
                      palette.tarmac[0], rgb(0xa4dcf4), palette.water,  rgb(0xff5a14)}
        .at(static_cast<std::size_t>(surface));
}

void paintPatches(const Scene& scene, const GroundRow& row) {
    scene.road.terrain().visitAt(row.distance(), [&](const Feature& feature, double past) {
        const Slab slab{scene, row, feature, past,
                        row.line.tunnel
                            ? scene.road.halfWidthAt(row.distance()) + layout::tunnelWall - 0.35
                            : unlimited};
        if (std::abs(past) > feature.halfLength + row.line.depth / 2 + 0.5 ||
            slab.left() == slab.right()) {
            return;
        }
        if (feature.kind == FeatureKind::Patch) {
            isPit(feature.surface) ? slab.paintPit() : slab.paintGround();
        } else if (feature.kind == FeatureKind::Bridge) {
            slab.paintDeck();
        } else {
            row.band(slab.left(),
                     std::min(slab.room, slab.right() + std::min(3.0, feature.height / 3)),
                     scene.palette.shadow.faded(slab.share()));
        }
    });
}

} // namespace scanline
