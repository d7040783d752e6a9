#include "scanline/view/line_buffer.hpp"

#include "scanline/sim/time.hpp"
#include "scanline/track/layout.hpp"

#include <cmath>

namespace scanline {
namespace {

/// How far past a station the road meets the ray `y = slope * z`, which is above it there.
double metresToRay(const Station& station, double slope) {
    const double below = slope * station.z - station.y;
    const double closing = station.dy - slope;
    // The root of ddy/2 s^2 + closing s = below, in the form that also holds when ddy is zero.
    const double root = std::sqrt(std::max(0.0, square(closing) + 2 * station.ddy * below));
    return 2 * below / std::max(closing + root, 1e-12);
}

Box tunnelBore(const Camera& camera, const Station& station, const Box& clip) {
    if (station.z < nearPlane) {
        return clip;
    }
    const Point topLeft =
        camera.project({station.x - station.tunnelWall(), station.y + station.roof, station.z});
    const Point bottomRight =
        camera.project({station.x + station.tunnelWall(), station.y, station.z});
    return touched({topLeft.x - 1, topLeft.y - 1, bottomRight.x + 1, bottomRight.y + 1}, clip);
}

} // namespace

Station Station::advanced(double metres) const {
    Station further = *this;
    further.z += metres;
    further.x += (dx + ddx * metres / 2) * metres;
    further.dx += ddx * metres;
    further.y += (dy + ddy * metres / 2) * metres;
    further.dy += ddy * metres;
    further.halfWidth += widening * metres;
    further.airDepth += tunnel ? 0 : metres;
    return further;
}

void LineBuffer::fill(const Profile& road, const Camera& camera) {
    sliceLength_ = road.sliceLength();
    march(road, camera);
    frameTunnels(camera);
    cutLines(road, camera);
}

void LineBuffer::march(const Profile& road, const Camera& camera) {
    stations_.clear();
    Station station{.x = -camera.offset,
                    .y = -camera.height,
                    .dy = road.gradeAt(camera.distance),
                    .halfWidth = road.halfWidthAt(camera.distance),
                    .slice = road.indexAt(camera.distance)};
    while (true) {
        const Slice& slice = road.slice(station.slice);
        station.ddx = slice.curvature;
        station.ddy = (road.slice(station.slice + 1).grade - slice.grade) / sliceLength_;
        station.widening =
            (road.slice(station.slice + 1).halfWidth - slice.halfWidth) / sliceLength_;
        station.tunnel = slice.tunnel;
        station.hall = slice.hall;
        station.roof = slice.tunnel ? slice.roof : station.roof;
        stations_.push_back(station);
        if (station.z >= sight) {
            return;
        }
        const double nextZ = road.distanceOf(++station.slice) - camera.distance;
        station = station.advanced(std::max(0.0, nextZ - station.z));
    }
}

void LineBuffer::frameTunnels(const Camera& camera) {
    Box window = camera.viewport;
    Box outerWindow{}; // stays empty for the tunnel that the camera is in
    Box mouth = camera.viewport;
    double mouthDepth = 0;
    bool inside = stations_.front().tunnel;
    for (Station& station : stations_) {
        if (station.tunnel && !inside) {
            outerWindow = window;
            mouth = tunnelBore(camera, station, window);
            mouthDepth = station.z;
        }
        if (station.tunnel || inside) {
            window = tunnelBore(camera, station, window);
        }
        if (!station.tunnel && inside && !outerWindow.empty()) {
            window = outerWindow; // what lies beyond also shows beside the hill
        }
        inside = station.tunnel;
        station.window = window;
        station.outerWindow = outerWindow;
        station.mouth = mouth;
        station.airDepth = station.tunnel ? mouthDepth : station.z;
    }
}

void LineBuffer::cutLines(const Profile& road, const Camera& camera) {
    lines_.clear();
    int row = camera.viewport.bottom - 1;
    for (std::size_t index = 0; index + 1 < stations_.size(); ++index) {
        const Station& near = stations_[index];
        const Station& far = stations_[index + 1];
        for (; row >= camera.viewport.top; --row) {
            const double slope = (camera.horizon - (row + 0.5)) / camera.focal;
            if (far.y < slope * far.z) {
                break;
            }
            const Station hit = near.advanced(std::min(metresToRay(near, slope), far.z - near.z));
            const double scale = camera.focal / hit.z;
            const double rowsPerMetre = scale * (hit.dy - slope);
            lines_.push_back({.row = row,
                              .z = hit.z,
                              .x = camera.centre + hit.x * scale,
                              .halfWidth = hit.halfWidth * scale,
                              .dx = hit.dx,
                              .ddx = hit.ddx,
                              .dy = hit.dy,
                              .ddy = hit.ddy,
                              .segment = road.slice(hit.slice).segment,
                              .tunnel = hit.tunnel,
                              .depth = 1 / std::max(rowsPerMetre, 4 / hit.z),
                              .station = index});
        }
    }
}

Station LineBuffer::at(double z) const {
    const auto slices = floorToInteger((z - stations_[1].z) / sliceLength_) + 1;
    const auto index = std::clamp<std::int64_t>(slices, 0, std::ssize(stations_) - 1);
    const Station& before = stations_[static_cast<std::size_t>(index)];
    return before.advanced(z - before.z);
}

} // namespace scanline
