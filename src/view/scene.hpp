// What the layers of a frame share, and the layers themselves.
#pragma once

#include "scanline/view/frame.hpp"

#include "atmosphere.hpp"
#include <initializer_list>

namespace scanline {

struct Scene {
    const Looks& looks;
    const Palette& palette;
    const World& world;
    const Road& road;
    const Presentation& presentation;
    double lag = 0;
    ViewOptions options;
    const Car* followed = nullptr;
    bool backwards = false;
    Atmosphere air;
    std::span<const Marker> markers;
    Frame& frame; ///< layers are drawn at the same time, so none changes what another reads
    DrawPad& pad;

    [[nodiscard]] const Camera& camera() const { return frame.camera; }
    [[nodiscard]] double seconds() const { return toSeconds(world.tick) - lag * tickSeconds; }
    [[nodiscard]] double secondsSince(Tick tick) const { return seconds() - toSeconds(tick); }
    [[nodiscard]] double depthOf(double distance) const {
        return road.gap(camera().distance, distance);
    }
    /// The same for a place on the real lap, which the mirror shows from the other side.
    [[nodiscard]] double depthOfReal(double distance) const {
        return depthOf(backwards ? -distance : distance);
    }

    /// How far ahead the followed car is, or would be.
    [[nodiscard]] double followedDepth() const {
        return followed != nullptr
                   ? depthOf(mix(followed->pose.distance, followed->before.distance, lag))
                   : Mount::trail;
    }
    /// The pixel of a point beside and above the centre of the road.
    [[nodiscard]] Point project(const Station& station, double offset, double height) const {
        return camera().project({station.x + offset, station.y + height, station.z});
    }

    /// The length nearest to `metres` that fits a lap exactly, so that a pattern has no seam.
    [[nodiscard]] double fitted(double metres) const;

    /// What light and haze do to anything at a station.
    [[nodiscard]] Tint tintAt(const Station& station) const;

    /// The same, under the open sky whatever the station.
    [[nodiscard]] Tint outdoorsAt(double z) const;
    /// Haze alone, for what shines by itself.
    [[nodiscard]] Tint hazeAt(double z) const;
};

inline Pose poseOf(const Scene& scene, const Car& car) {
    return mix(car.pose, car.before, scene.lag);
}

/// A tint as a product and a sum, to lay on many colours.
class Wash {
public:
    explicit Wash(const Tint& tint)
        : gain_(std::bit_cast<Float4>(tint.light.scaled(1 - tint.veil.alpha))),
          haze_(std::bit_cast<Float4>(tint.veil.scaled(tint.veil.alpha).faded(0))) {}

    [[nodiscard]] Colour on(Colour colour) const {
        return std::bit_cast<Colour>(std::bit_cast<Float4>(colour) * gain_ + haze_);
    }

private:
    Float4 gain_;
    Float4 haze_;
};

inline Colour tinted(Colour colour, const Tint& tint) {
    return Wash(tint).on(colour);
}

inline void addPolygon(ShapeList& shapes, std::initializer_list<Point> corners, Colour colour) {
    shapes.addPolygon({corners.begin(), corners.size()}, colour);
}

/// A ramp or a roof is drawn in pieces, each sorted by its near end. This is the most that one is
/// long, or 0 where the floor is the ground.
double pieceLengthOf(const Floor& floor);

/// Sparks and wreckage fall more slowly than cars, so that the eye can follow them.
constexpr double debrisGravity = 14;

/// Slices from one tunnel lamp to the next.
constexpr SliceIndex lampSlices = 9;

void drawSky(const Scene& scene);
void drawObjects(const Scene& scene);
void drawBarriers(const Scene& scene);
void drawStructures(const Scene& scene);
void drawTunnels(const Scene& scene);
void drawCars(const Scene& scene);
void drawParticles(const Scene& scene);
void drawAir(const Scene& scene);
void drawMarkers(const Scene& scene);
// The ground is more work than all the rest, so it is two layers, which two threads can share.
void drawNearGround(const Scene& scene);
void drawFarGround(const Scene& scene);

/// Fills the frame's flats, from near to far, for the ground to draw.
void layFlats(const Scene& scene);
void layObjectShadows(const Scene& scene);
void layMarkerShadows(const Scene& scene);
void layRoadMarks(const Scene& scene); ///< the grid, oil, skid marks and wear

} // namespace scanline
