#include "slipstream.hpp"

#include <cmath>

namespace scanline {
namespace {

constexpr Tick towInterval = 4;
constexpr double wakeLength = 55; // metres
constexpr double wakeHalfWidth = 1.7;
constexpr double leastTowSpeed = 35;
constexpr double towGain = 2.5; // per second
constexpr double towLoss = 0.7; // so that it lasts through the pass

bool isInWake(const World& world, std::size_t place) {
    const std::vector<std::size_t>& order = world.runningOrder;
    const Car& car = world.cars[order[place]];
    for (std::size_t step = 1; step < order.size() && car.speed > leastTowSpeed; ++step) {
        const Car& ahead = world.cars[order[(place + step) % order.size()]];
        const double gap = world.road->gap(car.pose.distance, ahead.pose.distance);
        if (gap < 0 || gap > wakeLength) {
            break;
        }
        if (std::abs(ahead.pose.offset - car.pose.offset) < wakeHalfWidth &&
            ahead.speed > leastTowSpeed && !ahead.wrecked()) {
            return true;
        }
    }
    return false;
}

} // namespace

void updateTows(World& world) {
    if (world.tick % towInterval != 0) {
        return;
    }
    for (std::size_t place = 0; place < world.runningOrder.size(); ++place) {
        const double rate = isInWake(world, place) ? towGain : -towLoss;
        Car& car = world.cars[world.runningOrder[place]];
        car.tow = saturate(car.tow + rate * toSeconds(towInterval));
    }
}

} // namespace scanline
