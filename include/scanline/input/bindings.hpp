// Which inputs work which of the race's controls.
#pragma once

#include "scanline/input/key.hpp"

#include <array>

namespace scanline {

enum class Action : std::uint8_t {
    Throttle,
    Brake,
    Left,
    Right,
    GearUp,
    GearDown,
    Fire,
    Use,
    Pause,
    Restart,
    Music
};

/// In the order of Action.
constexpr auto actionNames =
    std::to_array<std::string_view>({"throttle", "brake", "left", "right", "gear_up", "gear_down",
                                     "fire", "use", "pause", "restart", "music"});

class Bindings {
public:
    /// Two keys, and then two inputs of a pad.
    using Slots = std::array<std::optional<Input>, 4>;
    static constexpr std::size_t firstPadSlot = 2;

    Bindings();
    /// For two at one keyboard: the first key of each action is the first player's, and the second
    /// the second's.
    static Bindings forTwo();

    [[nodiscard]] const Slots& operator[](Action action) const {
        return slots_.at(static_cast<std::size_t>(action));
    }
    [[nodiscard]] std::optional<Action> actionOf(Input input) const;
    [[nodiscard]] bool uses(Input input) const { return actionOf(input).has_value(); }
    /// An input does one thing only. The action that had it gets what this slot held instead.
    void bind(Action action, std::size_t slot, std::optional<Input> input);

    bool operator==(const Bindings&) const = default;

private:
    std::array<Slots, actionNames.size()> slots_;
};

/// These work every menu. They cannot be rebound, so that nobody can lock themselves out.
enum class MenuKey : std::uint8_t { Up, Down, Left, Right, Confirm, Back };

const Bindings::Slots& slotsOf(MenuKey key);

/// Those of an action's inputs that still work in a menu, where the menu's own come first.
Bindings::Slots outsideMenu(Bindings::Slots slots);

} // namespace scanline
