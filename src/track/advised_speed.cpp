#include "scanline/track/advised_speed.hpp"

#include <cmath>

namespace scanline {
namespace {

// Metres per second squared.
constexpr double cornering = 29;
constexpr double braking = 24;
constexpr double launch = 14;

constexpr double sharpShare = 0.88; // of full speed

} // namespace

double bendSpeed(double curvature) {
    constexpr double flatOut = cornering / square(fullSpeed);
    return std::abs(curvature) <= flatOut ? fullSpeed : std::sqrt(cornering / std::abs(curvature));
}

bool isSharp(double curvature) {
    return std::abs(curvature) > cornering / square(sharpShare * fullSpeed);
}

void adviseSpeeds(std::span<Slice> slices, double sliceLength) {
    // Twice round, so that the braking for the first bend reaches back over the seam.
    double speed = fullSpeed;
    for (std::size_t step = 2 * slices.size(); step-- > 0;) {
        Slice& slice = slices[step % slices.size()];
        speed = std::min(bendSpeed(slice.severity()),
                         std::sqrt(square(speed) + 2 * braking * sliceLength));
        slice.advisedSpeed = speed;
    }
}

double timeFlyingLap(std::span<const Slice> slices, double sliceLength) {
    double speed = fullSpeed;
    const auto driveLap = [&] {
        double seconds = 0;
        for (const Slice& slice : slices) {
            const double push = launch * (1 - square(speed / fullSpeed)) - slice.going.drag * speed;
            speed = std::min(slice.advisedSpeed, std::sqrt(square(speed) + 2 * push * sliceLength));
            seconds += sliceLength / speed;
        }
        return seconds;
    };
    driveLap(); // finds the speed at which the line is crossed
    return driveLap();
}

} // namespace scanline
