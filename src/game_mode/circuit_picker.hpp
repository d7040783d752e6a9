// Goes through the shipped circuits, the player's own and the random ones, and takes the Game to
// each.
#pragma once

#include "scanline/game_mode/menu.hpp"
#include "scanline/track/plan.hpp"

namespace scanline {

class CircuitPicker {
public:
    /// For racing, it has a strip of plans, and ends with a random circuit that is new.
    enum class Purpose : std::uint8_t { Racing, Looking };

    /// It starts at `circuit` if it has that, but a kind of race that has levels of its own starts
    /// at the first of those in place of any other shipped circuit.
    CircuitPicker(Game& game, RaceChoice choice, Purpose purpose, const std::string& circuit);

    /// Left and right move on, and Page Up and Page Down by tens.
    void update(Game& game, const Buttons& buttons);
    void choose(const RaceChoice& choice);
    /// Takes the Game to the current circuit now. Returns false if that is faulty.
    bool loadAfresh(Game& game);

    [[nodiscard]] const RaceChoice& choice() const { return choice_; }
    /// A shipped circuit's name, a file's path, or such as "Random 7".
    [[nodiscard]] const std::string& circuit() const { return cards_[current_].circuit; }
    /// Null while there is none, or the Game has yet to be taken there.
    [[nodiscard]] const Course* course(const Game& game) const {
        return settled_ && cards_[current_].plan ? &game.venue->course : nullptr;
    }
    [[nodiscard]] const std::optional<Plan>& plan() const { return cards_[current_].plan; }
    [[nodiscard]] std::string name() const { return cards_[current_].title(); }
    [[nodiscard]] const std::string& fault() const { return cards_[current_].fault; }
    /// Such as "3 / 9".
    [[nodiscard]] std::string place() const;

    /// Small plans of the circuits to either side of the current one.
    void drawStrip(Overlay& overlay, double top) const;

private:
    struct Card {
        std::string circuit;
        std::string name{};
        std::string fault{};
        std::optional<Plan> plan{};

        /// Until it has been loaded, that of its file.
        [[nodiscard]] std::string title() const;
    };

    /// Fills in the card. Gives nothing if its file is faulty.
    std::optional<Course> load(Card& card) const;
    [[nodiscard]] std::size_t indexAt(std::ptrdiff_t places) const;
    /// One a tick, and none while the cursor moves, so that a big circuit does not hold it up.
    void loadNeighbour();

    std::vector<Card> cards_;
    std::size_t current_ = 0;
    RaceChoice choice_;
    Purpose purpose_;
    Tick ticksStill_ = 0;
    bool settled_ = false;
};

} // namespace scanline
