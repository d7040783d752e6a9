// Three letters for a result that has made its table, typed or dialled with a pad.
#pragma once

#include "scanline/game_mode/menu.hpp"

namespace scanline {

class InitialsEntry {
public:
    /// Nothing unless the result stands in the table of that key.
    static std::optional<InitialsEntry> forResult(const Game& game, const std::string& key,
                                                  const std::optional<Result>& result);

    void edit(const Buttons& buttons, Soundscape& sound);
    /// For a press of Confirm or Back. Returns whether the letters are done, and then saves them.
    /// A pad's first button only moves on, until the last of them.
    bool accept(Game& game, const Buttons& buttons);
    /// Saves the result under the letters as they stand.
    void submit(Game& game) const;
    void draw(Overlay& overlay, const Prompts& prompts) const;

private:
    InitialsEntry(std::string key, Result result, std::ptrdiff_t rank)
        : key_(std::move(key)), result_(std::move(result)), rank_(rank) {}

    [[nodiscard]] bool isAtLast() const { return place_ + 1 == result_.initials.size(); }

    std::string key_;
    Result result_;
    std::ptrdiff_t rank_;
    std::size_t place_ = 0;
    std::optional<std::size_t> lastTyped_;
    bool woken_ = false; ///< a key that is still held from the race must not dial
};

} // namespace scanline
