#include "impact.hpp"

namespace scanline {
namespace {

constexpr Tick touchLength = toTicks(0.6);
constexpr double faintestTouch = 0.4; // metres per second of closing speed
constexpr double touchCost = 0.07;    // share of speed

} // namespace

void reportContact(World& world, Car& car, Struck what, double closingSpeed, double angle) {
    if (closingSpeed < faintestTouch) {
        return;
    }
    world.contacts.push_back({car.id, what, closingSpeed, angle});
    if (car.touchTicks == 0) {
        car.speed *= 1 - touchCost;
        world.events.push_back({EventKind::Touch, car.id, closingSpeed});
    }
    car.touchTicks = touchLength;
}

void deflect(Car& car, double speedAcross) {
    constexpr double widestDeflection = 0.4;
    car.travel = std::abs(car.speed) < 1
                     ? 0
                     : std::clamp(speedAcross / car.speed, -widestDeflection, widestDeflection);
}

} // namespace scanline
