// Three letters, typed or dialled with a pad.
#pragma once

#include "scanline/game_mode/menu.hpp"

namespace scanline {

class InitialsEntry {
public:
    explicit InitialsEntry(std::string initials) : initials_(std::move(initials)) {}

    /// Returns true once they are confirmed.
    bool update(const Buttons& buttons, Soundscape& sound);
    void draw(Overlay& overlay, Point topMiddle) const;

    [[nodiscard]] const std::string& initials() const { return initials_; }

private:
    std::string initials_;
    std::size_t place_ = 0;
    bool woken_ = false; ///< a key that is still held from the race must not dial
};

} // namespace scanline
