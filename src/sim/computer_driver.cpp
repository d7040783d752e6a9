#include "scanline/sim/computer_driver.hpp"

#include "scanline/sim/handling.hpp"
#include "scanline/sim/hazards.hpp"
#include "scanline/track/layout.hpp"

#include <limits>

namespace scanline {
namespace {

// Drivers take turns to think, by their ids.
constexpr Tick controlInterval = 8;
constexpr Tick laneInterval = 4 * controlInterval;

constexpr double elbowRoom = 0.5;     // metres to either side
constexpr double followingGap = 10;   // metres from middle to middle
constexpr double gentleBraking = 0.6; // share of the brakes
constexpr double laneChangeSpeed = 3.6;
constexpr double detourSpeed = 8; // metres per second across, round a pit or a building

/// Cars in all the lanes stay spread over at least this many metres.
constexpr double stagger = 26;
/// Not so just after the start, where hanging back would mean stopping in front of a player.
constexpr Tick getaway = toTicks(4);

/// One driver's view of the moment.
struct Outlook {
    const CarSpec& spec;
    const Car& car;
    const ComputerDriver& driver;
    std::span<const Hazard> hazards;
    Lanes lanes;
    double wantedSpeed;
    bool gettingAway = false;

    [[nodiscard]] int ownLane() const { return lanes.nearestTo(driver.line); }

    [[nodiscard]] bool inLane(const Hazard& hazard, int lane) const {
        return hazard.crosses(lanes.offsetOf(lane), spec.width / 2 + elbowRoom);
    }
};

/// Seconds until the first thing in a lane would be caught up with.
double freeTime(const Outlook& outlook, int lane) {
    double seconds = unlimited;
    for (const Hazard& hazard : outlook.hazards) {
        const double closing = outlook.wantedSpeed - hazard.speed;
        if (hazard.gap > 0 && closing > 1 && outlook.inLane(hazard, lane)) {
            seconds = std::min(seconds, hazard.gap / closing);
        }
    }
    return seconds;
}

bool hasRoomIn(const Outlook& outlook, int lane) {
    return std::ranges::none_of(outlook.hazards, [&](const Hazard& hazard) {
        const double closing = (outlook.car.speed - hazard.speed) * signOf(hazard.gap);
        const double seconds = hazard.gap < 0 ? outlook.driver.courtesy : 1.2;
        // A player may be coming through between the two lanes.
        const bool between =
            hazard.kind == HazardKind::OtherCar && hazard.gap < 0 &&
            hazard.crosses((outlook.car.pose.offset + outlook.lanes.offsetOf(lane)) / 2,
                           outlook.spec.width / 2);
        return (between || outlook.inLane(hazard, lane)) &&
               std::abs(hazard.gap) < followingGap + std::max(0.0, closing) * seconds;
    });
}

/// Of the computer cars that between them fill all the other lanes within `stagger` metres, the
/// leader. Only those more than `leastGap` ahead count.
const Hazard* findWallBeside(const Outlook& outlook, int lane, double leastGap) {
    const Hazard* leader = nullptr;
    double nearestGap = unlimited;
    for (int other = 0; other < outlook.lanes.count; ++other) {
        if (other == lane) {
            continue;
        }
        const Hazard* first = nullptr;
        for (const Hazard& hazard : outlook.hazards) {
            if (hazard.kind == HazardKind::Traffic && hazard.gap >= leastGap &&
                outlook.inLane(hazard, other) && (first == nullptr || hazard.gap < first->gap)) {
                first = &hazard;
            }
        }
        if (first == nullptr) {
            return nullptr;
        }
        nearestGap = std::min(nearestGap, first->gap);
        leader = leader == nullptr || first->gap > leader->gap ? first : leader;
    }
    return leader != nullptr && leader->gap - nearestGap < stagger ? leader : nullptr;
}

bool wouldCloseRoad(const Outlook& outlook, int lane) {
    const Hazard* leader = findWallBeside(outlook, lane, -stagger);
    return leader != nullptr && leader->gap < stagger;
}

int chooseLane(const Outlook& outlook, Random& random) {
    const int current = outlook.ownLane();
    if (std::abs(outlook.car.pose.offset - outlook.lanes.offsetOf(current)) >
        outlook.lanes.width() / 4) {
        return current;
    }
    const bool restless = random.chance(outlook.driver.weaving * toSeconds(laneInterval));
    double toBeat = restless ? 4 : freeTime(outlook, current) * 1.3;
    const int first = random.chance(0.5) ? -1 : 1;
    int best = current;
    for (const int lane : {current + first, current - first}) {
        if (lane >= 0 && lane < outlook.lanes.count && freeTime(outlook, lane) > toBeat &&
            hasRoomIn(outlook, lane) && !wouldCloseRoad(outlook, lane)) {
            best = lane;
            toBeat = freeTime(outlook, lane);
        }
    }
    return best;
}

/// For a driver with no memory, who must choose alike all the way across.
int laneRoundStopped(const Outlook& outlook) {
    const auto isBlocked = [&outlook](int lane) {
        return std::ranges::any_of(outlook.hazards, [&](const Hazard& hazard) {
            return hazard.kind != HazardKind::Spill && hazard.gap > 0 && hazard.speed < 1 &&
                   outlook.inLane(hazard, lane);
        });
    };
    const int own = outlook.ownLane();
    for (int across = 0; across < outlook.lanes.count; ++across) {
        for (const int way : {-1, 1}) {
            const int lane = own + way * across;
            if (lane >= 0 && lane < outlook.lanes.count && !isBlocked(lane)) {
                return across > 0 && hasRoomIn(outlook, own + way) ? own + way : own;
            }
        }
    }
    return own;
}

double safeSpeed(const Outlook& outlook) {
    const double braking = outlook.spec.braking * gentleBraking;
    const int lane = outlook.ownLane();
    double speed = outlook.wantedSpeed;
    for (const Hazard& hazard : outlook.hazards) {
        const bool inPath = outlook.inLane(hazard, lane) ||
                            hazard.crosses(outlook.car.pose.offset, outlook.spec.width / 2 + 0.1);
        if (inPath && hazard.gap > 0 && hazard.kind != HazardKind::Spill) {
            // With a car's length in hand it may still creep round something that has stopped.
            const double room = hazard.gap - followingGap;
            const bool creeping = room > -outlook.spec.length && !outlook.inLane(hazard, lane);
            speed = std::min(
                speed, std::max(creeping ? 5.0 : 0.0, followingSpeed(hazard.speed, room, braking)));
        }
    }
    // The last car hangs back rather than complete a wall.
    if (const Hazard* leader = findWallBeside(outlook, lane, 0);
        leader != nullptr && !outlook.gettingAway) {
        speed = std::min(speed, followingSpeed(leader->speed, leader->gap - stagger, braking / 2));
    }
    return speed;
}

/// Where lanes merge, a car waits for the one beside it to clear.
bool isBoxedIn(const Outlook& outlook, double way) {
    return std::ranges::any_of(outlook.hazards, [&](const Hazard& hazard) {
        return hazard.kind != HazardKind::Spill &&
               std::abs(hazard.gap) < 1.3 * outlook.spec.length &&
               hazard.crosses(outlook.car.pose.offset + way * (outlook.spec.width / 2 + elbowRoom),
                              elbowRoom);
    });
}

Controls controlsFor(const Outlook& outlook, const Ways& ways, double curvature) {
    const Car& car = outlook.car;
    // Cars that all kept to the middle of their lanes would leave a safe path along each line.
    const double leeway = std::clamp((outlook.lanes.width() - outlook.spec.width) / 4, 0.0, 0.6);
    const double lane = outlook.lanes.offsetOf(outlook.ownLane()) + outlook.driver.stance * leeway;
    const double line = ways.steerClear(car.pose.distance, car.pose.offset, 20 + car.speed, lane);
    const double aside = line - car.pose.offset;
    const bool detour = line != lane;
    const double error = car.airborne || (!detour && isBoxedIn(outlook, signOf(aside))) ? 0 : aside;
    Controls controls = computerControls(
        steeringFor(outlook.spec, car, error, detour ? detourSpeed : laneChangeSpeed, curvature),
        safeSpeed(outlook) - car.speed);
    controls.brake = car.speed > 0 ? controls.brake : std::int8_t{0};
    return controls;
}

} // namespace

Controls pullUp(const World& world, const Car& car) {
    ComputerDriver driver{.line = car.pose.offset};
    const Slice& here = world.road->at(car.pose.distance);
    const double lookAhead = lookAheadCarLengths * world.spec.length;
    const Hazards hazards(world, car, lookAhead, lookAhead);
    // A parked car would jam the road for a player who is still racing.
    constexpr double cruisingPace = 0.6;
    const double least = std::ranges::all_of(world.players, &PlayerLog::done)
                             ? 0
                             : world.road->ways().pace(car.pose.distance, car.pose.offset,
                                                       cruisingPace * here.advisedSpeed);
    const Outlook outlook{world.spec,    car,        driver,
                          hazards.all(), here.lanes, std::max(least, car.speed - 1.8)};
    driver.line = here.lanes.offsetOf(laneRoundStopped(outlook));
    return controlsFor(outlook, world.road->ways(), here.curvature);
}

void thinkForComputerCar(World& world, Car& car, ComputerDriver& driver) {
    const Tick turn = world.tick + car.id;
    if (turn % controlInterval != 0) {
        return;
    }
    const bool choosing = turn % laneInterval == 0;
    const double lookAhead = lookAheadCarLengths * world.spec.length;
    const Hazards hazards(world, car, choosing ? lookAhead : 1.3 * world.spec.length, lookAhead);
    const Slice& ahead = world.road->at(car.pose.distance + car.speed * 0.1);
    const Outlook outlook{world.spec,
                          car,
                          driver,
                          hazards.all(),
                          ahead.lanes,
                          world.road->ways().pace(car.pose.distance, car.pose.offset,
                                                  ahead.advisedSpeed * driver.pace),
                          world.tick < greenTick + getaway};
    if (choosing) {
        driver.line = ahead.lanes.offsetOf(chooseLane(outlook, world.random));
    }
    car.controls = controlsFor(outlook, world.road->ways(), ahead.curvature);
}

} // namespace scanline
