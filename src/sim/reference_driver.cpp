#include "scanline/sim/reference_driver.hpp"

#include "scanline/sim/handling.hpp"
#include "scanline/track/advised_speed.hpp"
#include "scanline/track/layout.hpp"

#include <limits>
#include <utility>

namespace scanline {
namespace {

constexpr double crossingSpeed = 5.5; // metres per second that it reckons to change line at
constexpr double scanStep = 10;       // metres between the places that it looks at
constexpr double firingRange = 70;
constexpr double flipRise = 11; // metres per second
constexpr double farthestLook = 260;

} // namespace

double viewDistance(const Road& road, double distance) {
    constexpr double eyeHeight = 2.5;
    constexpr double roofLine = 0.9;
    constexpr double screenEdge = 0.8; // metres across per metre ahead
    double x = 0;
    double dx = 0;
    double y = -eyeHeight;
    double skyline = -unlimited;
    double z = scanStep;
    for (; z < farthestLook; z += scanStep) {
        const Slice& slice = road.at(distance + z - scanStep / 2);
        dx += slice.curvature * scanStep;
        x += dx * scanStep;
        y += slice.grade * scanStep;
        const bool walledOff = slice.tunnel && std::abs(x) > 4 * slice.tunnelWall();
        if (y + roofLine < skyline * z || std::abs(x) > screenEdge * z || walledOff) {
            break;
        }
        skyline = std::max(skyline, y / z);
    }
    return z - scanStep;
}

ReferenceDriver::ReferenceDriver(DriverSkill skill, CarId car, std::uint64_t seed)
    : skill_(std::move(skill)), car_(car), random_(Random::keyed(seed, car)),
      errorSeed_(random_.next()),
      pending_(static_cast<std::size_t>(std::max(Tick{1}, toTicks(skill_.reaction)))) {}

Controls ReferenceDriver::drive(const World& world, const Rules* rules) {
    if (!skill_.steers) {
        return {.throttle = Controls::full};
    }
    if (--ticksToDecision_ <= 0) {
        chosen_ = decide(world, rules);
        const bool lapse = random_.chance(skill_.lapses / 60 * skill_.tap);
        ticksToDecision_ = toTicks(lapse ? skill_.lapseLength : skill_.tap);
    }
    const Controls arriving = std::exchange(pending_[next_], chosen_);
    next_ = (next_ + 1) % pending_.size();
    return arriving;
}

Controls ReferenceDriver::decide(const World& world, const Rules* rules) {
    const Car& car = world.cars[car_];
    const double view = viewDistance(*world.road, car.pose.distance);
    const Hazards hazards(world, car, world.spec.length, view);
    const Forecast self = forecast(world);
    lures_.clear();
    if (rules != nullptr) {
        rules->listLures(world, car_,
                         std::min(view, self.distance + skill_.foresight * (self.speed + 10)),
                         lures_);
    }
    chooseLine(world, self, hazards);
    const double limit = std::min(bendLimit(world, self, view), trafficLimit(world, self, hazards));
    const int steering = chooseSteering(world, self);
    const bool pushing = self.speed < limit;
    // In the air the brake is a flip, which the bold try as they leave a steep ramp.
    const bool braking = car.airborne ? skill_.nerve >= 1 && car.rise > flipRise
                                      : self.speed > std::max(limit + 1.5, 3.0);
    Controls keys = keyControls(pushing, braking, steering < 0, steering > 0);
    // It shoots with all that it has at whatever is running straight ahead.
    keys.fire = keys.use =
        world.armed && std::ranges::any_of(hazards.all(), [&self](const Hazard& hazard) {
            return hazard.speed > 1 && hazard.gap > 0 && hazard.gap < firingRange &&
                   hazard.crosses(self.offset, 0.5);
        });
    keys.fire = keys.fire || (car.pose.height == 0 && wantsTurbo(self, limit));
    return keys;
}

/// Where there are things to collect, it spends its turbo on a clear run at low ones.
bool ReferenceDriver::wantsTurbo(const Forecast& self, double limit) const {
    return !lures_.empty() && limit > 1.4 * self.speed && std::abs(line_ - self.offset) < 1 &&
           std::ranges::all_of(lures_, [](const Lure& lure) { return lure.height < 1; });
}

/// What it could collect along a line, the sooner the better.
double ReferenceDriver::pullOfLures(const Forecast& self, double line) const {
    constexpr double grasp = 1.8; // metres across
    double pull = 0;
    for (const Lure& lure : lures_) {
        const double seconds = (lure.gap - self.distance) / std::max(self.speed, 10.0);
        const double miss =
            std::abs(approach(self.offset, line, crossingSpeed * std::max(0.0, seconds - 0.1)) -
                     lure.offset);
        pull += seconds > 0 ? std::sqrt(lure.worth) * saturate(1.5 * (1 - square(miss / grasp))) /
                                  square(0.6 + seconds)
                            : 0;
    }
    return pull;
}

/// A person knows which keys they have just pressed, and roughly what those will do. This feel for
/// the car is cruder than the handling: it knows nothing of skids, grass, oil or slopes.
ReferenceDriver::Forecast ReferenceDriver::forecast(const World& world) const {
    constexpr std::size_t stride = 4;
    constexpr double seconds = stride * tickSeconds;
    const CarSpec& spec = world.spec;
    const Car& car = world.cars[car_];
    const double misplaced =
        (valueNoise(errorSeed_, toSeconds(world.tick) / 1.3) * 2 - 1) * skill_.placeError;
    Forecast self{0, car.pose.offset + misplaced, car.speed, car.speedAcross(), car.wheel};
    const double authority = steeringAuthority(spec, car.speed);
    const double lag = steeringLag(spec, car.speed);
    const double drift = bendDrift(spec, car.speed, world.road->at(car.pose.distance).curvature);
    const double push = spec.acceleration * (1 - square(car.speed / spec.topSpeed));
    for (std::size_t age = 0; age < pending_.size(); age += stride) {
        const Controls& keys = pending_[(next_ + age) % pending_.size()];
        self.wheel = turnWheel(spec, self.wheel, shareOf(keys.steer), seconds);
        self.speedAcross += (self.wheel * authority - drift - self.speedAcross) * seconds / lag;
        self.speed +=
            (shareOf(keys.throttle) * push - shareOf(keys.brake) * skill_.braking) * seconds;
        self.offset += self.speedAcross * seconds;
        self.distance += self.speed * seconds;
    }
    return self;
}

double ReferenceDriver::gapThen(const Hazard& hazard, const Forecast& self) const {
    return hazard.gap + hazard.speed * skill_.reaction - self.distance;
}

double ReferenceDriver::bendLimit(const World& world, const Forecast& self, double view) const {
    const double here = world.cars[car_].pose.distance;
    const double cornering = corneringOf(world);
    double limit = unlimited;
    for (double ahead = self.distance; ahead <= std::max(view, self.distance); ahead += scanStep) {
        const double advised = bendSpeed(world.road->at(here + ahead).severity() / cornering);
        if (advised < fullSpeed) {
            const double error = valueNoise(errorSeed_ + 1, (here + ahead) / 400) * 2 - 1;
            const double speed = advised * (skill_.nerve + error * skill_.speedError);
            limit = std::min(
                limit, std::sqrt(square(speed) + 2 * skill_.braking * (ahead - self.distance)));
        }
    }
    return limit;
}

/// It brakes only for what it cannot steer clear of in time.
double ReferenceDriver::trafficLimit(const World& world, const Forecast& self,
                                     const Hazards& hazards) const {
    const double reach = world.spec.width / 2 + skill_.margin / 3;
    double limit = unlimited;
    for (const Hazard& hazard : hazards.all()) {
        const double room = gapThen(hazard, self) - world.spec.length;
        if (hazard.kind == HazardKind::Spill || room < 0) {
            continue;
        }
        const double seconds = room / std::max(1.0, self.speed - hazard.speed);
        const double offsetThen =
            approach(self.offset, line_, crossingSpeed * std::max(0.0, seconds - 0.25));
        if (hazard.crosses(offsetThen, reach)) {
            const double speed = followingSpeed(hazard.speed, room - 4, skill_.braking * 0.8);
            // It waits behind what moves, and creeps on past what never will.
            const bool waiting = hazard.crosses(line_, reach) && hazard.speed > 1;
            limit = std::min(limit, waiting ? speed : std::max(speed, 5.0));
        }
    }
    return limit;
}

double ReferenceDriver::costOfLine(const World& world, const Forecast& self, const Hazards& hazards,
                                   double line) const {
    const double halfWidth = world.spec.width / 2;
    const double curvature =
        world.road->at(world.cars[car_].pose.distance + self.speed * 0.8).curvature;
    const double liked = std::clamp(curvature * 400, -2.5, 2.5); // the inside leaves room to slide
    double cost =
        0.03 * std::abs(line - liked) + 0.05 * std::abs(line - line_) - pullOfLures(self, line);
    for (const Hazard& hazard : hazards.all()) {
        const double gap = gapThen(hazard, self);
        if (gap < -world.spec.length) {
            continue;
        }
        const double closing = std::max(self.speed - hazard.speed, 8.0);
        const double seconds = std::max(0.0, gap - world.spec.length) / closing;
        const double urgency = std::max(0.0, 1 - seconds / skill_.foresight) *
                               (hazard.kind == HazardKind::Spill ? 0.4 : 1);
        const double room = std::max(hazard.left - line, line - hazard.right) - halfWidth;
        cost += 4 * urgency * (room < 0 ? 1 : 0.4 * saturate(1 - room / skill_.margin));

        // Getting to the line must not take it through something that is about to be alongside.
        const double middle = (hazard.left + hazard.right) / 2;
        const double farSide = std::abs(middle - self.offset) + world.spec.width;
        if ((middle - self.offset) * (line - middle) > 0 &&
            seconds < farSide / crossingSpeed + 0.3) {
            cost += 8 * urgency;
        }
    }
    return cost;
}

void ReferenceDriver::chooseLine(const World& world, const Forecast& self, const Hazards& hazards) {
    constexpr int linesEachSide = 5;
    const double widest =
        world.road->at(world.cars[car_].pose.distance + self.distance).lanes.halfWidth -
        world.spec.width / 2;
    double best = line_;
    double leastCost = unlimited;
    for (int place = -linesEachSide; place <= linesEachSide; ++place) {
        const double line = widest * place / linesEachSide;
        const double cost = costOfLine(world, self, hazards, line);
        if (cost < leastCost) {
            leastCost = cost;
            best = line;
        }
    }
    for (const Lure& lure : lures_) {
        const double cost = costOfLine(world, self, hazards, lure.offset);
        if (cost < leastCost) {
            leastCost = cost;
            best = lure.offset;
        }
    }
    line_ = world.road->ways().steerClear(world.cars[car_].pose.distance + self.distance,
                                          self.offset, 10 + 0.6 * self.speed, best);
}

/// Of left, none and right, the key that leaves the wheel nearest to where it should be.
int ReferenceDriver::chooseSteering(const World& world, const Forecast& self) const {
    const CarSpec& spec = world.spec;
    const double curvature =
        world.road->at(world.cars[car_].pose.distance + self.distance + self.speed * 0.1).curvature;
    const double wanted = std::clamp((line_ - self.offset) * 2.4, -7.5, 7.5);
    const double needed =
        wanted + (wanted - self.speedAcross) * 0.5 + bendDrift(spec, self.speed, curvature);
    const double wheel = needed / std::max(1.0, steeringAuthority(spec, self.speed));
    const auto miss = [&](int key) {
        return std::abs(turnWheel(spec, self.wheel, key, skill_.tap) -
                        std::clamp(wheel, -1.0, 1.0));
    };
    return std::ranges::min({0, -1, 1}, {}, miss);
}

} // namespace scanline
