// The pieces that menus are made of.
#pragma once

#include "scanline/game_mode/screen.hpp"
#include "scanline/view/overlay.hpp"
#include "scanline/view/sound_cues.hpp"

namespace scanline {

/// Moves `index` round a list by two opposite keys, with a click. Returns whether it moved.
bool moveCursor(std::size_t& index, std::size_t count, MenuKey back, MenuKey on,
                const Buttons& buttons, Soundscape& sound);

/// The same, but it stops at the ends.
void moveCursorWithin(std::size_t& index, std::size_t count, MenuKey back, MenuKey on,
                      const Buttons& buttons, Soundscape& sound);

void cueConfirmation(Soundscape& sound);
/// Whether Confirm was pressed, with its sound.
bool confirmed(const Buttons& buttons, Soundscape& sound);

/// A short list to choose from with up, down and confirm.
class Menu {
public:
    static constexpr double pitch = 68;

    enum class Ends : std::uint8_t { Joined, Apart };

    explicit Menu(std::vector<std::string_view> entries, Ends ends = Ends::Joined)
        : entries_(std::move(entries)), ends_(ends) {}

    /// Returns the entry that was chosen on this tick.
    std::optional<std::string_view> update(const Buttons& buttons, Soundscape& sound);
    void pointAtLast() { current_ = entries_.size() - 1; }
    void draw(Overlay& overlay, Point topMiddle) const;

private:
    std::vector<std::string_view> entries_;
    Ends ends_;
    std::size_t current_ = 0;
};

/// A screen that stands over a paused race, or else over the demonstration.
class MenuScreen : public Screen {
public:
    explicit MenuScreen(const Session* paused = nullptr) : paused_(paused) {}

    Next update(Game& game, const Buttons& buttons) final;
    void draw(Game& game, double lag, const Box& viewport, Frame& frame) final;
    [[nodiscard]] Mode mode() const override { return Mode::Menu; }
    [[nodiscard]] bool isStill() const override { return paused_ != nullptr && !takesAllKeys(); }

protected:
    virtual Next choose(Game& game, const Buttons& buttons) = 0;
    virtual void drawOver(Game& game, Overlay& overlay) = 0;

    [[nodiscard]] const Session* paused() const { return paused_; }

private:
    const Session* paused_;
};

/// A heading, over a panel that reaches `half` units to either side.
void drawPage(Overlay& overlay, std::string_view heading, double half);

struct KeyHint {
    std::string keys;
    std::string_view meaning;
};

/// A strip along the bottom that lists keys. A hint that has none is left out.
void drawKeyHints(Overlay& overlay, std::initializer_list<KeyHint> hints);

} // namespace scanline
