#include "scanline/sim/contact.hpp"

#include "impact.hpp"

#include "scanline/sim/flight.hpp"
#include <numeric>

namespace scanline {
namespace {

constexpr Tick shoveLength = toTicks(1.5);

bool overlap(const World& world, const Car& first, const Car& second) {
    return !first.wrecked() && !second.wrecked() &&
           std::abs(second.pose.height - first.pose.height) < carHeight &&
           std::abs(second.pose.offset - first.pose.offset) < world.spec.width &&
           std::abs(world.road->gap(first.pose.distance, second.pose.distance)) < world.spec.length;
}

void hitNoseToTail(World& world, Car& rear, Car& front) {
    const double depth =
        world.spec.length - world.road->gap(rear.pose.distance, front.pose.distance) + clearance;
    const double closing = rear.speedAlong() - front.speedAlong();
    const bool backedInto = -front.speed > rear.speed;
    if (backedInto) {
        front.pose.distance += depth;
    } else {
        rear.pose.distance -= depth;
    }
    if (closing <= 0) {
        return;
    }
    const double exchange = closing * (1 + world.losses.bounce) / 2;
    rear.speed -= exchange;
    front.speed += exchange;
    if (backedInto) {
        rear.shoveTicks = shoveLength;
        reportContact(world, front, Struck::Car, closing, astern, rear.id);
    } else {
        front.shoveTicks = shoveLength;
        reportContact(world, rear, Struck::Car, closing, deadAhead, front.id);
    }
}

void hitSideToSide(World& world, Car& left, Car& right) {
    const double depth = world.spec.width - (right.pose.offset - left.pose.offset) + clearance;
    left.pose.offset -= depth / 2;
    right.pose.offset += depth / 2;
    const double closing = left.speedAcross() - right.speedAcross();
    if (closing <= 0) {
        return;
    }
    const double shared = (left.speedAcross() + right.speedAcross()) / 2;
    const double parting = std::max(world.losses.parting, closing * world.losses.bounce);
    deflect(left, shared - parting);
    deflect(right, shared + parting);
    reportContact(world, shared > 0 ? left : right, Struck::Car, closing, abeam,
                  shared > 0 ? right.id : left.id);
}

void hitFromAbove(World& world, Car& upper, const Car& lower) {
    constexpr double spring = 5;    // metres per second
    constexpr double glance = 0.15; // radians
    reportContact(world, upper, Struck::Car, lower.rise - upper.rise, abeam, lower.id);
    upper.pose.height = lower.pose.height + carHeight + clearance;
    upper.travel = signOf(upper.pose.offset - lower.pose.offset) * glance;
    upper.speed = std::max(upper.speed, spring);
    toss(upper, std::max(0.0, lower.rise) + spring);
}

/// `front` is further round the lap. Where they were a tick ago tells which faces have met, and a
/// clip of the very corners is let off as a brush of the sides.
void part(World& world, Car& rear, Car& front) {
    constexpr double corner = 0.2;
    const double across = front.before.offset - rear.before.offset;
    if (const double above = front.before.height - rear.before.height;
        std::abs(above) >= carHeight) {
        hitFromAbove(world, above > 0 ? front : rear, above > 0 ? rear : front);
    } else if (std::abs(across) < world.spec.width - corner) {
        hitNoseToTail(world, rear, front);
    } else if (across > 0) {
        hitSideToSide(world, rear, front);
    } else {
        hitSideToSide(world, front, rear);
    }
}

void sortRunningOrder(World& world) {
    std::vector<std::size_t>& order = world.runningOrder;
    if (order.size() != world.cars.size()) {
        order.resize(world.cars.size());
        std::ranges::iota(order, 0);
    }
    const auto place = [&world](std::size_t index) {
        return std::pair(world.road->gap(0, world.cars[index].pose.distance), index);
    };
    if (!std::ranges::is_sorted(order, {}, place)) {
        std::ranges::sort(order, {}, place);
    }
}

/// Compares each car only with those just ahead of it. Returns whether any two touched.
bool partNeighbours(World& world) {
    sortRunningOrder(world);
    const std::vector<std::size_t>& order = world.runningOrder;
    bool touched = false;
    for (std::size_t place = 0; place < order.size(); ++place) {
        Car& rear = world.cars[order[place]];
        for (std::size_t next = place + 1; next < place + order.size(); ++next) {
            Car& front = world.cars[order[next < order.size() ? next : next - order.size()]];
            if (std::abs(world.road->gap(rear.pose.distance, front.pose.distance)) >=
                world.spec.length) {
                break;
            }
            if (overlap(world, rear, front)) {
                const bool inOrder = world.road->gap(rear.pose.distance, front.pose.distance) >= 0;
                part(world, inOrder ? rear : front, inOrder ? front : rear);
                touched = true;
            }
        }
    }
    return touched;
}

bool isJammed(const World& world, const Car& car) {
    return overlapsScenery(world, car) || std::ranges::any_of(world.cars, [&](const Car& other) {
               return other.id != car.id && overlap(world, car, other);
           });
}

/// The last resort in a pile-up: cars go back to where they were, and were apart, a tick ago.
void holdJammedCars(World& world) {
    for (bool changed = true; changed;) {
        changed = false;
        for (Car& car : world.cars) {
            const bool moved =
                car.pose.distance != car.before.distance || car.pose.offset != car.before.offset;
            if (moved && isJammed(world, car)) {
                car.pose.distance = car.before.distance;
                car.pose.offset = car.before.offset;
                car.speed *= 0.8; // it is wedged
                changed = true;
            }
        }
    }
}

} // namespace

void resolveContacts(World& world) {
    constexpr int rounds = 6;
    for (int round = 0; round < rounds; ++round) {
        bool touched = partNeighbours(world);
        for (Car& car : world.cars) {
            touched = resolveScenery(world, car) || touched;
        }
        if (!touched) {
            return;
        }
    }
    holdJammedCars(world);
}

} // namespace scanline
