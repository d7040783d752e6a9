// Goes through the shipped circuits, the player's own and a random one, and takes the Game to each.
#pragma once

#include "scanline/game_mode/menu.hpp"
#include "scanline/track/plan.hpp"

namespace scanline {

class CircuitPicker {
public:
    /// It starts at the circuit that was raced last.
    CircuitPicker(Game& game, RaceChoice choice, bool withRandom);

    /// Left and right move on.
    void update(Game& game, const Buttons& buttons);
    void choose(const RaceChoice& choice);
    /// Takes the Game to the current circuit now. Returns false if that is faulty.
    bool loadAfresh(Game& game);

    [[nodiscard]] const RaceChoice& choice() const { return choice_; }
    /// A shipped circuit's name or a file's path. It is empty for the random one.
    [[nodiscard]] const std::string& circuit() const { return cards_[current_].circuit; }
    /// Null while there is none, or the Game has yet to be taken there.
    [[nodiscard]] const Course* course(const Game& game) const {
        return settled_ && cards_[current_].plan ? &game.venue->course : nullptr;
    }
    [[nodiscard]] const std::optional<Plan>& plan() const { return cards_[current_].plan; }
    [[nodiscard]] const std::string& name() const { return cards_[current_].name; }
    [[nodiscard]] const std::string& fault() const { return cards_[current_].fault; }
    /// Such as "3 / 9".
    [[nodiscard]] std::string place() const;

    /// Small plans of the circuits to either side of the current one.
    void drawStrip(Overlay& overlay, double top);

private:
    struct Card {
        std::string circuit;
        std::string name{};
        std::string fault{};
        std::optional<Plan> plan{};
    };

    /// Fills in the card. Gives nothing if its file is faulty.
    std::optional<Course> load(Card& card) const;

    std::vector<Card> cards_;
    std::size_t current_ = 0;
    RaceChoice choice_;
    std::uint64_t randomSeed_;
    Tick ticksStill_ = 0;
    bool settled_ = false;
};

} // namespace scanline
