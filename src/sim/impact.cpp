#include "impact.hpp"

namespace scanline {
namespace {

constexpr Tick touchLength = toTicks(0.6);
constexpr double faintestTouch = 0.4; // metres per second of closing speed

} // namespace

void reportContact(World& world, Car& car, Struck what, double closingSpeed, double angle,
                   CarId other) {
    if (closingSpeed < faintestTouch) {
        return;
    }
    world.contacts.push_back({car.id, what, closingSpeed, angle, other});
    if (car.touchTicks == 0) {
        car.speed *= 1 - world.losses.touch;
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
