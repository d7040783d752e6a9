// A World with its Rules, as one copyable value, and the step that moves it on.
#pragma once

#include "scanline/sim/rules.hpp"

#include <memory>
#include <span>

namespace scanline {

/// One tick. `controls` has an entry for each player.
void step(World& world, Rules& rules, std::span<const Controls> controls);

class Race {
public:
    Race(World world, std::unique_ptr<Rules> rules);
    Race(const Race& other);
    Race(Race&&) noexcept = default;
    Race& operator=(const Race& other);
    Race& operator=(Race&&) noexcept = default;
    ~Race() = default;

    void step(std::span<const Controls> controls) { scanline::step(world_, *rules_, controls); }

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] Standing standing(CarId player = 0) const {
        return rules_->standing(world_, player);
    }
    [[nodiscard]] bool over() const {
        return std::ranges::all_of(world_.players, &PlayerLog::done);
    }
    [[nodiscard]] std::uint64_t stateHash() const;

private:
    World world_;
    std::unique_ptr<Rules> rules_;
};

} // namespace scanline
