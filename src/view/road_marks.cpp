#include "scanline/track/layout.hpp"
#include "scene.hpp"

namespace scanline {
namespace {

void layStartLine(const Scene& scene) {
    constexpr int columns = 16;
    constexpr int rows = 3;
    const double halfWidth = scene.road.halfWidthAt(0);
    const double half = halfWidth / columns;
    constexpr double halfLength = 0.6;
    const double line = scene.depthOfReal(rows * halfLength) - rows * halfLength;
    if (line < -5 || line > sight) {
        return;
    }
    std::vector<Flat>& flats = scene.frame.flats;
    flats.push_back(
        {line + rows * halfLength, 0, rows * halfLength + 0.01, halfWidth, rgb(0x1c1e26)});
    for (int row = 0; row < rows; ++row) {
        for (int column = row % 2; column < columns; column += 2) {
            flats.push_back({line + (2 * row + 1) * halfLength, (2 * column + 1) * half - halfWidth,
                             halfLength, half, scene.palette.paint});
        }
    }
}

void layGrid(const Scene& scene) {
    constexpr double halfBox = 1.45;
    for (std::size_t slot = 0; slot < layout::gridSlots; ++slot) {
        const auto [distance, offset] = layout::gridSlot(slot);
        const double front = scene.depthOfReal(distance + 2.9);
        if (front > 0 && front < sight) {
            scene.frame.flats.push_back({front, offset, 0.16, halfBox, scene.palette.paint});
            for (const double side : {-1.0, 1.0}) {
                scene.frame.flats.push_back({scene.depthOfReal(distance + 2),
                                             offset + side * (halfBox - 0.07), 0.9, 0.07,
                                             scene.palette.paint});
            }
        }
    }
}

/// Faint streaks in the tarmac near the camera. They give the eye something to measure speed by.
void layWear(const Scene& scene) {
    constexpr double range = 46;
    const double spacing = scene.fitted(0.9);
    const auto perLap = floorToInteger(scene.road.length() / spacing + 0.5);
    const auto first = floorToInteger(scene.camera().distance / spacing);
    for (auto place = first; place < first + floorToInteger(range / spacing); ++place) {
        Random random = Random::keyed(wrapIndex(place, perLap));
        const double z = static_cast<double>(place) * spacing - scene.camera().distance;
        const Colour colour = random.chance(0.5) ? white.faded(0.05) : black.faded(0.09);
        const Station station = scene.frame.road.at(z);
        const Flat streak{z,
                          random.between(-0.94, 0.94) * station.halfWidth,
                          random.between(0.8, 2.4),
                          random.between(0.02, 0.07),
                          colour.faded(progress(z, range, range / 2)),
                          FlatShape::Oval};
        const auto isBare = [&](double way) {
            return !scene.road.terrain().surfaceAt(
                scene.camera().distance + z + way * streak.halfLength, streak.offset);
        };
        if (!station.hall && isBare(-1) && isBare(1)) {
            scene.frame.flats.push_back(streak);
        }
    }
}

void laySkidMarks(const Scene& scene) {
    constexpr double range = 160;
    for (const SkidMark& mark : scene.presentation.skidMarks()) {
        const double z = scene.depthOf(mark.distance);
        if (z < 0 || z > range) {
            continue;
        }
        const Colour rubber =
            black.faded((0.16 + 0.3 * mark.strength) * progress(z, range, range / 2));
        for (const double side : {-0.78, 0.78}) {
            scene.frame.flats.push_back({z, mark.offset + side, mark.length / 2, 0.19, rubber,
                                         FlatShape::Oblong, mark.slant});
        }
    }
}

void laySpill(const Scene& scene, const Spill& spill, double z, double grown) {
    struct Blob {
        double along, across, length, width; // as shares of the pool
        Colour colour;
    };
    constexpr Colour oil = rgb(0x0d0c14);
    constexpr std::array blobs{Blob{0, 0, 1, 0.85, oil},
                               Blob{-0.3, 0.45, 0.5, 0.6, oil},
                               Blob{0.25, -0.45, 0.55, 0.6, oil},
                               Blob{-0.95, -0.7, 0.14, 0.17, oil},
                               Blob{0.1, -0.1, 0.55, 0.55, rgb(0x3a2a66)},
                               Blob{0.14, -0.14, 0.42, 0.42, rgb(0x1d5a68)},
                               Blob{0.18, -0.1, 0.3, 0.3, oil},
                               Blob{-0.45, 0.4, 0.07, 0.22, rgb(0x8fa6c8)}};
    const Colour water = mix(scene.palette.tarmac[0], scene.palette.horizon, 0.42);
    const std::array puddle{Blob{0, 0, 1, 0.9, scene.palette.tarmac[0].scaled(0.6)},
                            Blob{0, 0, 0.92, 0.8, water}, Blob{-0.3, 0.45, 0.5, 0.55, water},
                            Blob{0.3, -0.4, 0.5, 0.6, water},
                            Blob{0.1, -0.1, 0.4, 0.45, mix(water, scene.palette.horizon, 0.4)}};
    const double length = spill.halfLength * grown;
    const double width = spill.halfWidth * grown;
    for (const Blob& blob : spill.kind == SpillKind::Oil ? std::span<const Blob>(blobs) : puddle) {
        scene.frame.flats.push_back({.z = z + blob.along * length,
                                     .offset = spill.offset + blob.across * width,
                                     .halfLength = blob.length * length,
                                     .halfWidth = blob.width * width,
                                     .colour = blob.colour,
                                     .shape = FlatShape::Oval,
                                     .oil = true});
    }
}

void laySpills(const Scene& scene) {
    constexpr int mostInView = 200;
    const double here = scene.camera().distance;
    int inView = 0;
    scene.road.visitSpills(here - Road::longestSpill / 2, here + sight,
                           [&](const Spill& spill, double at) {
                               if (++inView <= mostInView) {
                                   laySpill(scene, spill, at - here, 1);
                               }
                           });
    for (const OilPool& pool : scene.world.oil) {
        laySpill(scene, pool, scene.depthOfReal(pool.distance),
                 0.2 + 0.8 * progress(scene.secondsSince(pool.spilt), 0, 0.4));
    }
}

} // namespace

void layRoadMarks(const Scene& scene) {
    layWear(scene);
    layStartLine(scene);
    layGrid(scene);
    if (!scene.backwards) {
        laySkidMarks(scene);
    }
    laySpills(scene);
}

} // namespace scanline
