// The road as the camera sees it: marched from near to far, then cut into one line a screen row.
#pragma once

#include "scanline/view/camera.hpp"

#include "scanline/core/room.hpp"
#include <span>
#include <vector>

namespace scanline {

/// The centre of the road at one depth, in metres from the camera, and how it goes on from there.
struct Station {
    double z = 0;
    double x = 0;
    double dx = 0;
    double ddx = 0; ///< the curvature
    double y = 0;
    double dy = 0;
    double ddy = 0; ///< the change of grade per metre
    double halfWidth = 0;
    double widening = 0; ///< of the half width, per metre
    SliceIndex slice = 0;
    double roof = layout::tunnelHeight; ///< of the tunnel that it is in, or has just left
    bool tunnel = false;
    bool hall = false;
    Box window{};        ///< all that nearer tunnel walls leave in view of things at this depth
    Box outerWindow{};   ///< in a tunnel, the same for the land outside it
    Box mouth{};         ///< in a tunnel, the window of its entrance
    double airDepth = 0; ///< metres of haze in front of it

    [[nodiscard]] double tunnelWall() const { return halfWidth + layout::tunnelWall; }
    /// The same road `metres` further on.
    [[nodiscard]] Station advanced(double metres) const;
};

struct Line {
    int row = 0;
    double z = 0;
    double x = 0; ///< pixels
    double halfWidth = 0;
    double dx = 0;
    double ddx = 0;
    double dy = 0;
    double ddy = 0;
    std::uint32_t segment = 0;
    bool tunnel = false;

    double depth = 0;        ///< metres of road that the row covers
    std::size_t station = 0; ///< the last one before it
};

class LineBuffer {
public:
    void fill(const Profile& road, const Camera& camera);

    /// The first is under the camera. The rest are fixed to the road, or it would shimmer.
    [[nodiscard]] std::span<const Station> stations() const { return stations_; }

    /// From bottom to top. Road behind a crest has none.
    [[nodiscard]] std::span<const Line> lines() const { return lines_; }

    [[nodiscard]] Station at(double z) const;

private:
    void march(const Profile& road, const Camera& camera);
    void frameTunnels(const Camera& camera);
    void cutLines(const Profile& road, const Camera& camera);

    std::vector<Station> stations_ = withRoomFor<Station>(2048);
    std::vector<Line> lines_ = withRoomFor<Line>(4096);
    double sliceLength_ = 1;
};

/// Nothing nearer than this is drawn, but for structures, which the camera may all but touch.
constexpr double nearPlane = 0.25;

} // namespace scanline
