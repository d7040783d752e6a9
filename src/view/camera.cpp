#include "scanline/view/camera.hpp"

namespace scanline {
namespace {

// Shares of the picture's unit.
constexpr double focalLength = 0.92;
constexpr double horizonLift = 0.03;

// The camera pitches a little less than the car, so that the car is seen to climb and dive.
constexpr double pitchShare = 0.85;

} // namespace

Camera::Camera(const Profile& road, const Mount& mount, const Box& view)
    : viewport(view), distance(mount.distance), lapDistance(wrap(distance, road.length())),
      offset(mount.offset), height(mount.height), unit(std::min(view.width(), view.height())),
      focal(unit * focalLength * mount.zoom), centre((view.left + view.right) / 2.0),
      horizon((view.top + view.bottom) / 2.0 - unit * horizonLift +
              focal * (pitchShare * road.gradeAt(distance + Mount::trail) - mount.tilt)) {}

} // namespace scanline
