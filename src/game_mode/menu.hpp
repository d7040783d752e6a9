// A short list to choose from with up, down and confirm.
#pragma once

#include "scanline/audio/sound.hpp"
#include "scanline/input/buttons.hpp"
#include "scanline/view/overlay.hpp"

namespace scanline {

class Menu {
public:
    explicit Menu(std::vector<std::string_view> entries) : entries_(std::move(entries)) {}

    /// Returns the entry that was chosen on this tick.
    std::optional<std::string_view> update(const Buttons& buttons, Soundscape& sound);

    void pointAtLast() { current_ = entries_.size() - 1; }

    void draw(Overlay& overlay, Point topMiddle) const;

private:
    std::vector<std::string_view> entries_;
    std::size_t current_ = 0;
};

/// A strip along the bottom that lists the keys.
void drawKeyHelp(Overlay& overlay);

} // namespace scanline
