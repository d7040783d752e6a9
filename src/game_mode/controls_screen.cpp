#include "scanline/game_mode/menu.hpp"

#include <fmt/format.h>

namespace scanline {
namespace {

/// In the order of Action.
constexpr std::array<std::string_view, actionNames.size()> actionLabels{
    "THROTTLE",    "BRAKE",      "LEFT",  "RIGHT",   "GEAR UP", "GEAR DOWN",
    "FIRE, TURBO", "USE PICKUP", "PAUSE", "RESTART", "MUSIC"};
constexpr std::size_t slotCount = std::tuple_size_v<Bindings::Slots>;
constexpr std::size_t resetRow = actionLabels.size();
constexpr Bindings::Slots otherTable{Key::Tab, {}, xbox::y};
constexpr Bindings::Slots clearing{Key::Delete, Key::Backspace, xbox::x};

/// With a pad, or where Escape may be bound, the way out of waiting is to press nothing.
constexpr Tick patience = toTicks(4);

class ControlsScreen final : public MenuScreen {
public:
    explicit ControlsScreen(const Session* paused)
        : MenuScreen(paused), forTwo_(paused != nullptr && paused->world().players.size() > 1) {}

    [[nodiscard]] bool takesAllKeys() const override { return waiting_ > 0; }

private:
    Next choose(Game& game, const Buttons& buttons) override {
        Settings settings = game.settings();
        Bindings& bindings = forTwo_ ? settings.bindingsForTwo : settings.bindings;
        if (buttons.anyPressed()) {
            displaced_.clear();
        }
        if (waiting_ > 0) {
            listen(buttons, bindings);
        } else if (buttons.pressed(MenuKey::Back)) {
            return Next::pop();
        } else if (buttons.pressed(otherTable)) {
            forTwo_ = !forTwo_;
        } else {
            browse(buttons, bindings, game.sound);
        }
        game.saves.change(settings);
        return {};
    }

    void browse(const Buttons& buttons, Bindings& bindings, Soundscape& sound) {
        moveCursor(row_, resetRow + 1, MenuKey::Up, MenuKey::Down, buttons, sound);
        moveCursor(slot_, slotCount, MenuKey::Left, MenuKey::Right, buttons, sound);
        if (row_ == resetRow) {
            bindings =
                confirmed(buttons, sound) ? Settings().bindingsFor(forTwo_ ? 2 : 1) : bindings;
        } else if (confirmed(buttons, sound)) {
            waiting_ = patience;
        } else if (buttons.pressed(clearing)) {
            bindings.bind(static_cast<Action>(row_), slot_, std::nullopt);
        }
    }

    /// Escape may be the pause's key, and a pad's way back may be any of its controls.
    [[nodiscard]] Bindings::Slots cancelling() const {
        if (slot_ >= Bindings::firstPadSlot) {
            return {Key::Escape};
        }
        return static_cast<Action>(row_) == Action::Pause ? Bindings::Slots{xbox::b}
                                                          : slotsOf(MenuKey::Back);
    }

    void listen(const Buttons& buttons, Bindings& bindings) {
        --waiting_;
        const std::optional<Input> input = buttons.anyPressed();
        const bool reserved = buttons.pressed({Key::F9, Key::F11, Key::F12});
        if (buttons.pressed(cancelling())) {
            waiting_ = 0;
        } else if (input && !reserved && input->isKey() == (slot_ < Bindings::firstPadSlot)) {
            rebind(bindings, *input, buttons.prompts());
            waiting_ = 0;
        }
    }

    void rebind(Bindings& bindings, Input input, const Prompts& prompts) {
        const auto action = static_cast<Action>(row_);
        const std::optional<Input> old = bindings[action].at(slot_);
        if (const std::optional<Action> other = bindings.actionOf(input); other && old != input) {
            displaced_ = fmt::format("{} was {}, which now has {} instead", prompts.labelOf(input),
                                     actionLabels.at(static_cast<std::size_t>(*other)),
                                     old ? prompts.labelOf(*old) : "nothing");
        }
        bindings.bind(action, slot_, input);
    }

    void drawOver(Game& game, Overlay& overlay) override {
        drawPage(overlay, forTwo_ ? "CONTROLS FOR TWO" : "CONTROLS", 650);
        overlay.text(forTwo_ ? playerNames[0] : "KEY", {-240, -336},
                     {22, ink::label, Align::Centre});
        overlay.text(forTwo_ ? playerNames[1] : "OR", {0, -336}, {22, ink::label, Align::Centre});
        overlay.text("PAD", {360, -336}, {22, ink::label, Align::Centre});
        const Bindings& bindings = game.settings().bindingsFor(forTwo_ ? 2 : 1);
        const auto drawCell = [&overlay](std::string_view label, const Rect& cell, bool current) {
            overlay.plate(cell, current ? ink::gold : white.faded(0.08));
            overlay.fitText(label, {(cell.left + cell.right) / 2, cell.top + 38},
                            {24, current ? ink::night : white, Align::Centre},
                            cell.right - cell.left - 20);
        };
        for (std::size_t row = 0; row < resetRow; ++row) {
            const double top = -318 + 59 * static_cast<double>(row);
            overlay.text(actionLabels.at(row), {-600, top + 37}, {22, ink::label});
            for (std::size_t slot = 0; slot < slotCount; ++slot) {
                const double left = -355 + 240 * static_cast<double>(slot);
                const bool current = row == row_ && slot == slot_;
                const std::optional<Input>& input = bindings[static_cast<Action>(row)].at(slot);
                const std::string label = input ? game.prompts.labelOf(*input) : "-";
                drawCell(current && waiting_ > 0 ? "PRESS IT" : label,
                         {left, top, left + 230, top + 52}, current);
            }
        }
        drawCell("BACK TO THE DEFAULTS", {-240, 350, 240, 402}, row_ == resetRow);
        if (waiting_ > 0) {
            drawKeyHints(overlay,
                         {{game.prompts(cancelling()), "CANCEL"}, {"WAIT", "LEAVE IT AS IT IS"}});
            return;
        }
        if (!displaced_.empty()) {
            drawKeyHints(overlay, {{"SWAPPED", displaced_}});
            return;
        }
        drawKeyHints(overlay, {{game.prompts(MenuKey::Confirm), "REBIND"},
                               {game.prompts(clearing), "CLEAR"},
                               {game.prompts(otherTable), forTwo_ ? "ONE PLAYER" : "TWO PLAYERS"},
                               {game.prompts(MenuKey::Back), "BACK"}});
    }

    std::size_t row_ = 0;
    std::size_t slot_ = 0;
    Tick waiting_ = 0;
    bool forTwo_;
    std::string displaced_; ///< what the last rebinding did to another control
};

} // namespace

std::unique_ptr<Screen> showControls(const Session* paused) {
    return std::make_unique<ControlsScreen>(paused);
}

} // namespace scanline
