#include "scanline/content/gems/gem_review.hpp"

#include "reach.hpp"
#include "scanline/content/gems/gem_reader.hpp"
#include "scanline/rules/gems/hoard.hpp"
#include "scanline/sim/flight.hpp"
#include <fmt/format.h>
#include <utility>

namespace scanline {
namespace {

constexpr double slowestJump = 14; // metres per second
constexpr double speedStep = 2;
constexpr double longestJump = 260; // metres, with the turbo

class JumpReview {
public:
    JumpReview(const Course& course, std::vector<Warning>& warnings)
        : road_(*course.road), terrain_(road_.terrain()), warnings_(warnings) {
        const GemTuning tuning = readGemTuning(Shelf().take("races/gems"));
        const bool rally = kindMeantFor(course).has_value();
        const CarSpec spec = rally ? tuning.rallyCar(course.car.spec) : course.car.spec;
        topSpeed_ = spec.topSpeed;
        fastest_ = spec.topSpeed * (rally ? tuning.turbo.power : 1);
        halfWidth_ = spec.width / 2;
        const Hoard hoard(road_);
        for (const Gem& gem : hoard.all()) {
            worth_ += tuning.worthOf(gem.kind);
        }
    }

    void reviewRamps() {
        for (const Feature& ramp : terrain_.features()) {
            if (ramp.kind != FeatureKind::Ramp) {
                continue;
            }
            // A ramp that serves only at a crawl is no jump.
            const bool made = anySpeed(topSpeed_ * 0.6, [&](double speed) {
                return safeFlight({ramp, speed}).has_value();
            });
            if (!made) {
                warnings_.push_back(
                    {ramp.origin,
                     fmt::format("this jump cannot be made: it carries a car {:.0f} m at most, and "
                                 "at every speed ends in a pit, or against a building or a "
                                 "tunnel's portal; move the "
                                 "ramp, or shorten the gap",
                                 Jump{ramp, fastest_}.length())});
            }
        }
    }

    /// Where no line is open, a ramp must lead over.
    void reviewGaps() {
        bool closed = false;
        for (SliceIndex index = 0; index < std::ssize(road_.slices()) && !terrain_.empty();
             ++index) {
            const double distance = road_.distanceOf(index);
            const bool wasClosed =
                std::exchange(closed, !road_.ways().nearestOpen(distance, 0) && isShut(distance));
            if (closed && !wasClosed && !canBeJumped(distance)) {
                Origin origin = 0;
                terrain_.visitAt(distance, [&](const Feature& feature, double past) {
                    origin = feature.covers(past, 0) ? feature.origin : origin;
                });
                warnings_.push_back(
                    {origin, fmt::format("there is no way past this at {:.0f} m; add a bridge, or "
                                         "a ramp that carries a car over it",
                                         distance)});
            }
        }
    }

    void reviewGems(Origin level) {
        const std::optional<Reach> reach = terrain_.empty() || road_.gems().empty()
                                               ? std::nullopt
                                               : std::make_optional<Reach>(road_, fastest_);
        for (const Gem& gem : road_.gems()) {
            if (const std::string_view fault = faultOf(gem, reach); !fault.empty()) {
                warnings_.push_back(
                    {gem.origin,
                     fmt::format("a gem of this trail cannot be reached: at {:.0f} m it is {}",
                                 gem.distance, fault)});
            }
        }
        if (road_.rally().pass > worth_) {
            warnings_.push_back(
                {level,
                 fmt::format("the pass score is more than the {} that all the gems are worth",
                             worth_)});
        }
    }

private:
    template <typename Test>
    [[nodiscard]] bool anySpeed(double least, Test test) const {
        for (int step = 0; fastest_ - step * speedStep >= least; ++step) {
            if (test(fastest_ - step * speedStep)) {
                return true;
            }
        }
        return false;
    }

    /// `test` is given each ramp with the metres from its lip.
    template <typename Test>
    [[nodiscard]] bool anyRampBefore(double distance, Test test) const {
        bool found = false;
        terrain_.visitBetween(
            distance - longestJump, distance, [&](const Feature& ramp, double middle) {
                const double past = distance - middle - ramp.halfLength;
                found = found || (ramp.kind == FeatureKind::Ramp && past >= -2 * ramp.halfLength &&
                                  test(ramp, past));
            });
        return found;
    }

    [[nodiscard]] double wallAt(double distance, double offset) const {
        return road_.at(distance).limit(sideOf(offset));
    }

    [[nodiscard]] bool isShut(double distance) const {
        for (auto metre = floorToInteger(halfWidth_ - wallAt(distance, -1)) + 1;
             static_cast<double>(metre) < wallAt(distance, 1) - halfWidth_; ++metre) {
            if (!terrain_.isBarred(distance, static_cast<double>(metre))) {
                return false;
            }
        }
        return true;
    }

    /// Whether a ramp that can be driven to lands a car safely beyond where the road is shut.
    [[nodiscard]] bool canBeJumped(double shutAt) const {
        return anyRampBefore(shutAt, [&](const Feature& ramp, double past) {
            return std::abs(ramp.offset) - ramp.halfWidth <
                       wallAt(ramp.distance, ramp.offset) - halfWidth_ &&
                   anySpeed(
                       slowestJump, [&](double speed) { return safeFlight({ramp, speed}) > past; });
        });
    }

    /// Metres from the lip to the landing, if that is a good one. The car flies straight on, under
    /// any ceiling.
    [[nodiscard]] std::optional<double> safeFlight(const Jump& jump) const {
        const double lip = jump.ramp.distance + jump.ramp.halfLength;
        double distance = lip;
        double rise = jump.rise();
        for (double height = jump.ramp.height; height > 0;) {
            distance += 1;
            rise -= gravity / jump.speed;
            height += rise / jump.speed;
            if (!road_.at(distance - 1).tunnel &&
                hitsLintel(road_, distance, jump.ramp.offset, height)) {
                return std::nullopt;
            }
            if (const double highest = road_.roofAt(distance, jump.ramp.offset) - wheelsToRoof;
                height > highest) {
                height = highest;
                rise = std::min(rise, 0.0);
            }
            if (const double roof = terrain_.floorAt(distance, jump.ramp.offset, unlimited).height;
                roof > 0 && height <= roof) {
                return height > roof - 1 ? std::optional(distance - lip) : std::nullopt;
            }
        }
        return terrain_.isBarred(distance, jump.ramp.offset) ? std::nullopt
                                                             : std::optional(distance - lip);
    }

    [[nodiscard]] bool canBeDrivenTo(const Gem& gem, const std::optional<Reach>& reach) const {
        return std::ranges::any_of(std::array{0.0, -0.8, 0.8}, [&](double share) {
            const double offset = gem.offset + share * gemReachAcross;
            const double floor = terrain_.floorAt(gem.distance, offset, unlimited).height;
            return std::abs(gem.height - floor) < gemReachUp &&
                   (!reach || reach->includes(gem.distance, offset));
        });
    }

    [[nodiscard]] std::string_view faultOf(const Gem& gem,
                                           const std::optional<Reach>& reach) const {
        const double floor = terrain_.floorAt(gem.distance, gem.offset, unlimited).height;
        if (std::abs(gem.offset) > wallAt(gem.distance, gem.offset) - halfWidth_ + gemReachAcross) {
            return "behind the fence or the wall";
        }
        if (gem.height - gemReachUp > road_.roofAt(gem.distance, gem.offset) - wheelsToRoof) {
            return "above the ceiling";
        }
        if (gem.height + gemReachUp <= floor) {
            return "inside what is built there";
        }
        const bool flownTo = anyRampBefore(gem.distance, [&](const Feature& ramp, double past) {
            return std::abs(gem.offset - ramp.offset) <
                       ramp.halfWidth + gemReachAcross + airDrift * std::max(0.0, past) &&
                   anySpeed(
                       slowestJump,
                       [&](double speed) {
                           return std::abs(Jump{ramp, speed}.heightAfter(past) - gem.height) <
                                  gemReachUp;
                       });
        });
        if (flownTo || canBeDrivenTo(gem, reach)) {
            return {};
        }
        if (gem.height >= gemReachUp) {
            return "higher than any ramp before it throws a car";
        }
        return terrain_.isBarred(gem.distance, gem.offset)
                   ? "in a pit that no ramp leads over"
                   : "cut off by pits or buildings, with no bridge or ramp that leads to it";
    }

    const Road& road_;
    const Terrain& terrain_;
    std::vector<Warning>& warnings_;
    double topSpeed_ = 0;
    double fastest_ = 0;
    double halfWidth_ = 0;
    std::int64_t worth_ = 0;
};

} // namespace

void reviewGemsAndJumps(const Course& course, std::vector<Warning>& warnings) {
    if (course.road->hasTerrainOrGems() || course.road->rally().pass) {
        JumpReview review(course, warnings);
        review.reviewRamps();
        review.reviewGaps();
        review.reviewGems(course.road->rally().origin);
    }
}

} // namespace scanline
