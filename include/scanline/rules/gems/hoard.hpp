// The gems of a lap, and which of them are left.
#pragma once

#include "scanline/sim/world.hpp"
#include <memory>
#include <vector>

namespace scanline {

// How far from a car's middle a gem is taken, in metres.
constexpr double gemReachAcross = 2.1;
constexpr double gemReachUp = 2.2;

/// Trails for a road that has no gems of its own, in order along it.
std::vector<Gem> generateGems(const Road& road);

class Hoard {
public:
    Hoard() = default;
    explicit Hoard(const Road& road);

    [[nodiscard]] std::span<const Gem> all() const { return *gems_; }
    [[nodiscard]] std::size_t left() const { return left_; }

    /// Calls `visit(gem, distance)` for each that is left between two distances.
    template <typename Visit>
    void visitLeft(const Road& road, double from, double to, Visit visit) const {
        visitAlong(*gems_, road.length(), from, to, [&](const Gem& gem, double at) {
            if (!taken_[indexOf(gem)]) {
                visit(gem, at);
            }
        });
    }

    /// Takes the gems that a car touches, and calls `take(gem)` with each.
    template <typename Take>
    void collect(const World& world, const Car& car, Take take) {
        const double reach = world.spec.length / 2;
        visitLeft(*world.road, car.pose.distance - reach, car.pose.distance + reach,
                  [&](const Gem& gem, double) {
                      if (std::abs(gem.offset - car.pose.offset) < gemReachAcross &&
                          std::abs(gem.height - car.pose.height) < gemReachUp && !car.wrecked()) {
                          taken_[indexOf(gem)] = true;
                          --left_;
                          take(gem);
                      }
                  });
    }

private:
    [[nodiscard]] std::size_t indexOf(const Gem& gem) const {
        return static_cast<std::size_t>(&gem - gems_->data());
    }

    std::shared_ptr<const std::vector<Gem>> gems_;
    std::vector<bool> taken_;
    std::size_t left_ = 0;
};

} // namespace scanline
