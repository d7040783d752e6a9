// What makes a kind of race: its set-up, its scoring and its end.
#pragma once

#include "scanline/sim/hud_item.hpp"
#include "scanline/sim/world.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace scanline {

struct Prize {
    std::string_view title;
    std::string_view picture;
};

struct Standing {
    std::int64_t score = 0;
    double timer = 0;                      ///< seconds left
    int laps = 0;                          ///< completed before the end
    std::optional<std::string_view> end{}; ///< why the race ended, once it has
    std::optional<Prize> prize{};
};

/// A value that one kind of race adds to a result.
struct Finding {
    std::string_view name;
    std::variant<std::nullptr_t, std::int64_t, std::string_view> value;
};

class Rules {
public:
    virtual ~Rules() = default;

    [[nodiscard]] virtual std::unique_ptr<Rules> clone() const = 0;

    /// Puts the cars on the grid.
    virtual void setUp(World& world) = 0;

    /// Acts on the contacts and events of the tick that has just been simulated.
    virtual void judge(World& world) = 0;

    [[nodiscard]] virtual Standing standing(const World& world) const = 0;
    [[nodiscard]] virtual std::vector<Finding> findings(const World& world) const = 0;
    virtual void listHudItems(const World& world, std::vector<HudItem>& items) const = 0;
    virtual void hash(Hasher& hasher) const = 0;
};

} // namespace scanline
