#include "scanline/game_mode/menu.hpp"

namespace scanline {
namespace {

/// In the order of Action.
constexpr std::array<std::string_view, actionNames.size()> actionLabels{
    "THROTTLE",    "BRAKE",      "LEFT",  "RIGHT",   "GEAR UP", "GEAR DOWN",
    "FIRE, TURBO", "USE PICKUP", "PAUSE", "RESTART", "MUSIC"};
constexpr std::size_t slotCount = std::tuple_size_v<Bindings::Slots>;
constexpr std::size_t resetRow = actionLabels.size();

/// With a pad, or where Escape may be bound, the way out of waiting is to press nothing.
constexpr Tick patience = toTicks(4);

class ControlsScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    [[nodiscard]] bool takesAllKeys() const override { return waiting_ > 0; }

private:
    Next choose(Game& game, const Buttons& buttons) override {
        Settings settings = game.settings();
        Bindings& bindings = forTwo_ ? settings.bindingsForTwo : settings.bindings;
        if (waiting_ > 0) {
            listen(buttons, bindings);
        } else if (buttons.pressed(MenuKey::Back)) {
            return Next::pop();
        } else if (buttons.pressed({Key::Tab, {}, xbox::y})) {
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
        } else if (buttons.pressed({Key::Delete, Key::Backspace, xbox::x})) {
            bindings.bind(static_cast<Action>(row_), slot_, std::nullopt);
        }
    }

    [[nodiscard]] bool escapeCancels() const {
        return static_cast<Action>(row_) != Action::Pause || slot_ >= Bindings::firstPadSlot;
    }

    void listen(const Buttons& buttons, Bindings& bindings) {
        --waiting_;
        const std::optional<Input> input = buttons.anyPressed();
        const bool reserved = buttons.pressed({Key::F9, Key::F11, Key::F12});
        if (buttons.pressed(Key::Escape) && escapeCancels()) {
            waiting_ = 0;
        } else if (input && !reserved && input->isKey() == (slot_ < Bindings::firstPadSlot)) {
            bindings.bind(static_cast<Action>(row_), slot_, input);
            waiting_ = 0;
        }
    }

    void drawOver(Game& game, Overlay& overlay) override {
        drawPage(overlay, forTwo_ ? "CONTROLS FOR TWO" : "CONTROLS", 650);
        overlay.text(forTwo_ ? playerNames[0] : "KEY", {-240, -336},
                     {22, ink::label, Align::Centre});
        overlay.text(forTwo_ ? playerNames[1] : "OR", {0, -336}, {22, ink::label, Align::Centre});
        overlay.text("PAD", {360, -336}, {22, ink::label, Align::Centre});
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
                drawCell(current && waiting_ > 0
                             ? "PRESS IT"
                             : labelOf(game.settings()
                                           .bindingsFor(forTwo_ ? 2 : 1)[static_cast<Action>(row)]
                                           .at(slot)),
                         {left, top, left + 230, top + 52}, current);
            }
        }
        drawCell("BACK TO THE DEFAULTS", {-240, 350, 240, 402}, row_ == resetRow);
        if (waiting_ > 0) {
            drawKeyHints(overlay,
                         {{escapeCancels() ? "ESC, OR WAIT" : "WAIT", "LEAVE IT AS IT IS"}});
            return;
        }
        drawKeyHints(overlay, {{"ENTER", "REBIND"},
                               {"DELETE", "CLEAR"},
                               {"TAB", forTwo_ ? "ONE PLAYER" : "TWO PLAYERS"},
                               {"ESC", "BACK"}});
    }

    std::size_t row_ = 0;
    std::size_t slot_ = 0;
    Tick waiting_ = 0;
    bool forTwo_ = false;
};

} // namespace

std::unique_ptr<Screen> showControls(const Session* paused) {
    return std::make_unique<ControlsScreen>(paused);
}

} // namespace scanline
