#include "scanline/content/gems/gem_review.hpp"

#include "flight_path.hpp"
#include "reach.hpp"
#include "scanline/content/gems/gem_reader.hpp"
#include "scanline/rules/gems/hoard.hpp"
#include <fmt/format.h>
#include <ranges>

namespace scanline {
namespace {

constexpr double speedStep = 2; // metres per second

/// Whether a test holds for any whole number of metres between two.
template <typename Test>
bool anyMetre(double from, double to, Test test) {
    return std::ranges::any_of(
        std::views::iota(-floorToInteger(-from),
                         std::max(-floorToInteger(-from), floorToInteger(to) + 1)),
        [&](std::int64_t metre) { return test(static_cast<double>(metre)); });
}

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
        if (!terrain_.empty()) {
            reach_.emplace(road_, fastest_);
        }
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
            if (!canBeMade(ramp)) {
                warnings_.push_back(
                    {ramp.origin,
                     fmt::format("this jump cannot be made: it carries a car {:.0f} m at most, and "
                                 "at every speed ends in a pit, or against a building or a "
                                 "tunnel's portal; move the ramp, or shorten the gap",
                                 longestFlightFrom(ramp))});
            }
        }
    }

    void reviewGrid() {
        for (std::size_t slot = 0; slot < layout::gridSlots; ++slot) {
            if (const auto [distance, offset] = layout::gridSlot(slot);
                terrain_.isBarred(distance, offset)) {
                warnings_.push_back({originAt(distance, offset),
                                     "cars start in this: the grid is the last 55 m of "
                                     "the lap, and must be clear"});
            }
        }
    }

    void reviewGaps() {
        // A gap that a jump only reaches into is reported where it begins.
        std::optional<double> start;
        bool reported = false;
        for (SliceIndex index = 0; index < std::ssize(road_.slices()) && reach_; ++index) {
            const double distance = road_.distanceOf(index);
            if (!anyOffsetAt(distance,
                             [&](double offset) { return !terrain_.isBarred(distance, offset); })) {
                start = start.value_or(distance);
            } else {
                start.reset();
                reported = false;
            }
            if (start && !reported && !anyOffsetAt(distance, [&](double offset) {
                    return highestAt(distance, offset).has_value();
                })) {
                reported = true;
                warnings_.push_back({originAt(*start, 0),
                                     fmt::format("there is no way past this at {:.0f} m; add a "
                                                 "bridge, or a ramp that carries a car over it",
                                                 *start)});
            }
        }
    }

    void reviewGems(Origin level) {
        for (const Gem& gem : road_.gems()) {
            if (const std::string_view fault = faultOf(gem); !fault.empty()) {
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
    [[nodiscard]] Origin originAt(double distance, double offset) const {
        Origin origin = 0;
        terrain_.visitAt(distance, [&](const Feature& feature, double past) {
            origin = feature.covers(past, offset) ? feature.origin : origin;
        });
        return origin;
    }

    /// The farthest from the centre that a car's middle can be.
    [[nodiscard]] double limitAt(double distance, Side side) const {
        return road_.at(distance).limit(side) - halfWidth_;
    }

    template <typename Test>
    [[nodiscard]] bool anyOffsetAt(double distance, Test test) const {
        return anyMetre(-limitAt(distance, Side::Left), limitAt(distance, Side::Right), test);
    }

    [[nodiscard]] std::optional<double> highestAt(double distance, double offset) const {
        return reach_ ? reach_->highestAt(distance, offset) : 0;
    }

    [[nodiscard]] double longestFlightFrom(const Feature& ramp) const {
        double metres = 0;
        for (FlightPath path(road_, {ramp, fastest_}, ramp.offset);
             path.advance() && path.height() > 0;) {
            ++metres;
        }
        return metres;
    }

    [[nodiscard]] bool canBeMade(const Feature& ramp) const {
        // A ramp that serves only at a crawl is no jump.
        for (int step = 0; fastest_ - step * speedStep >= 0.6 * topSpeed_; ++step) {
            const Jump jump{ramp, fastest_ - step * speedStep};
            if (anyMetre(ramp.offset - ramp.halfWidth, ramp.offset + ramp.halfWidth,
                         [&](double offset) { return landsWell(jump, offset); })) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool landsWell(const Jump& jump, double offset) const {
        for (FlightPath path(road_, jump, offset); path.advance();) {
            if (const double roof = terrain_.floorAt(path.distance(), offset, unlimited).height;
                roof > 0 && path.height() <= roof) {
                return path.height() > roof - 1;
            }
            if (path.height() <= 0) {
                return !terrain_.isBarred(path.distance(), offset);
            }
        }
        return false;
    }

    [[nodiscard]] std::string_view faultOf(const Gem& gem) const {
        if (std::abs(gem.offset) > limitAt(gem.distance, sideOf(gem.offset)) + gemReachAcross) {
            return "behind the fence or the wall";
        }
        if (gem.height - gemReachUp > road_.roofAt(gem.distance, gem.offset) - wheelsToRoof) {
            return "above the ceiling";
        }
        if (gem.height + gemReachUp <=
            terrain_.floorAt(gem.distance, gem.offset, unlimited).height) {
            return "inside what is built there";
        }
        if (anyMetre(gem.offset - gemReachAcross, gem.offset + gemReachAcross, [&](double offset) {
                return highestAt(gem.distance, offset) > gem.height - gemReachUp;
            })) {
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
    std::optional<Reach> reach_; ///< with no terrain, all the ground is within it
};

} // namespace

void reviewGemsAndJumps(const Course& course, std::vector<Warning>& warnings) {
    if (course.road->hasTerrainOrGems() || course.road->rally().pass) {
        JumpReview review(course, warnings);
        review.reviewGrid();
        review.reviewRamps();
        review.reviewGaps();
        review.reviewGems(course.road->rally().origin);
    }
}

} // namespace scanline
