// The state of the keyboard, the mouse and the pads: what is held, and what was just pressed.
#pragma once

#include "scanline/input/prompts.hpp"

#include <bitset>

namespace scanline {

struct Mouse {
    int x = 0;
    int y = 0;
    bool held = false;
    // Since the presses were last consumed.
    bool clicked = false;
    bool moved = false;
    int wheel = 0;
};

/// What one player has their hands on.
struct Seat {
    std::optional<std::size_t> keySlot{}; ///< nothing for both
    std::bitset<mostPads> pads = ~0ULL;

    /// Without the other player's key.
    [[nodiscard]] Bindings::Slots own(Bindings::Slots slots) const;
};

class Buttons {
public:
    void handle(const InputEvent& event);
    /// Forgets the presses so far. Call it once a tick, when they have been acted on.
    void consumePresses();

    /// A tap counts as held until it is consumed, so that none is lost between two ticks.
    [[nodiscard]] bool held(Input input) const { return held_[input.index()] || pressed(input); }
    [[nodiscard]] bool pressed(Input input) const { return pressed_[input.index()]; }
    /// Pressed, or held for long enough to repeat on this tick.
    [[nodiscard]] bool repeated(Input input) const;
    // These count too if they were down for a key that has just been pressed.
    [[nodiscard]] bool shift() const { return wasDown(Key::LeftShift) || wasDown(Key::RightShift); }
    [[nodiscard]] bool control() const {
        return wasDown(Key::LeftControl) || wasDown(Key::RightControl);
    }
    [[nodiscard]] std::optional<Input> anyPressed() const;

    /// The directions repeat while held.
    [[nodiscard]] bool pressed(MenuKey key) const;
    [[nodiscard]] bool pressed(const Bindings::Slots& slots, const Seat& seat = {}) const;
    /// From 0 to 1. An axis gives 0 within `deadZone` of its rest, and grows evenly from there.
    [[nodiscard]] double level(const Bindings::Slots& slots, double deadZone,
                               const Seat& seat = {}) const;

    /// Of two players, the second gets a pad that is alone. With more, the first has the first,
    /// unless that lies idle while two others are used. When one is unplugged, the others stay in
    /// the same hands.
    [[nodiscard]] Seat seatOf(std::size_t player, std::size_t players) const;
    /// For whichever device was pressed last.
    [[nodiscard]] Prompts prompts() const;
    /// For a seat's pad if that has been used, and else for the keyboard.
    [[nodiscard]] Prompts promptsFor(const Seat& seat) const;

    [[nodiscard]] const std::u32string& typed() const { return typed_; }
    [[nodiscard]] const Mouse& mouse() const { return mouse_; }
    /// Nothing is held, and nothing has happened.
    [[nodiscard]] bool isIdle() const {
        return held_.none() && pressed_.none() && typed_.empty() && !mouse_.held &&
               !mouse_.clicked && !mouse_.moved && mouse_.wheel == 0 && !closeRequested_;
    }
    [[nodiscard]] bool lostFocus() const { return lostFocus_; }
    [[nodiscard]] bool lostPad() const { return lostPad_; }
    [[nodiscard]] bool closeRequested() const { return closeRequested_; }

private:
    struct Pad {
        std::array<double, Input::count - keyCount> levels{};
        std::bitset<Input::count - keyCount> held;
        std::bitset<Input::count - keyCount> pressed;
        /// Where each axis was found, or 0 once it has moved. Some devices that pass for pads, such
        /// as a mainboard's lights, have theirs stuck far from the centre.
        std::array<double, axisCount> unmoved{};
        bool present = false; ///< and has a seat
        bool used = false;
        PadLayout layout;
    };

    void take(const KeyEvent& event);
    void take(const TextEvent& event);
    void take(const MouseEvent& event);
    void take(const PadFound& event);
    void take(const PadLost& event);
    void take(const PadButtonEvent& event);
    void take(const PadAxisEvent& event);
    void take(const FocusLost& event);
    void take(const CloseRequested& event);
    void seat(std::size_t pad);
    void noteUse(std::size_t pad);
    [[nodiscard]] bool wasDown(Input input) const {
        return held(input) || heldAtPress_[input.index()];
    }
    void setHeld(Input input, bool down);
    void setLevel(std::size_t pad, Input input, double level);
    /// The most that any pad gives.
    [[nodiscard]] double padLevel(Input input, const Seat& seat = {}) const;
    [[nodiscard]] bool isPressed(Input input, const Seat& seat) const;

    std::bitset<Input::count> held_;
    std::bitset<Input::count> pressed_;
    std::bitset<Input::count> heldAtPress_;
    std::size_t latest_ = 0; ///< the input that repeats
    int ticksHeld_ = 0;
    std::array<Pad, mostPads> pads_{};
    std::optional<std::size_t> firstPlayersPad_;
    std::optional<std::size_t> latestPad_; ///< nothing after a key
    std::u32string typed_;
    Mouse mouse_;
    bool lostFocus_ = false;
    bool lostPad_ = false;
    bool closeRequested_ = false;
};

} // namespace scanline
