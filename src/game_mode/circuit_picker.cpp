#include "circuit_picker.hpp"

#include "scanline/content/circuit_text.hpp"
#include "scanline/view/plan_drawing.hpp"

#include "scanline/content/race_kinds.hpp"
#include <fmt/format.h>
#include <utility>

namespace scanline {
namespace {

/// Art is loaded only once the cursor rests, so that a held key runs through the list.
constexpr Tick settlingTime = toTicks(0.12);
constexpr std::uint64_t randomSeeds = 100'000;

} // namespace

CircuitPicker::CircuitPicker(Game& game, RaceChoice choice, bool withRandom)
    : choice_(std::move(choice)), randomSeed_(scramble(game.nextSeed) % randomSeeds) {
    for (const std::vector<std::string>& names : {shippedLevels(choice_.kind), shippedCircuits()}) {
        for (const std::string& name : names) {
            cards_.push_back({name});
        }
    }
    if (const std::optional<Folders>& folders = game.saves.folders()) {
        for (const std::filesystem::path& file : folders->listCircuits()) {
            cards_.push_back({file.string()});
        }
    }
    const auto last = std::ranges::find(cards_, game.settings().circuit, &Card::circuit);
    // A kind of race that has levels of its own opens on one of them.
    current_ = last != cards_.end() &&
                       (findRaceKind(choice_.kind).levels.empty() ||
                        std::cmp_less(last - cards_.begin(), shippedLevels(choice_.kind).size()))
                   ? static_cast<std::size_t>(last - cards_.begin())
                   : 0;
    if (withRandom) {
        cards_.push_back({""});
    }
    loadAfresh(game);
}

std::optional<Course> CircuitPicker::load(Card& card) const {
    try {
        const std::string name = fmt::format("Random {}", randomSeed_);
        Course course = card.circuit.empty()
                            ? buildCourse({name, generatedText(name, randomSeed_)}, choice_)
                            : loadCourse(card.circuit, choice_);
        card = {card.circuit, course.circuit.name.empty() ? "Unnamed" : course.circuit.name, "",
                Plan(*course.road)};
        return course;
    } catch (const ContentError& error) {
        const std::filesystem::path file = card.circuit;
        std::string_view fault = error.what();
        fault.remove_prefix(fault.starts_with(card.circuit)
                                ? card.circuit.size() - file.filename().string().size()
                                : 0);
        card = {card.circuit, printable(file.filename().string()),
                printable(fault.substr(0, fault.find('\n')))};
        return std::nullopt;
    }
}

void CircuitPicker::update(Game& game, const Buttons& buttons) {
    if (moveCursor(current_, cards_.size(), MenuKey::Left, MenuKey::Right, buttons, game.sound)) {
        choose(choice_);
        if (circuit().empty()) {
            randomSeed_ = scramble(randomSeed_ + game.nextSeed) % randomSeeds;
            load(cards_[current_]);
        }
    }
    if (++ticksStill_ == settlingTime && !settled_) {
        loadAfresh(game);
    }
}

void CircuitPicker::choose(const RaceChoice& choice) {
    choice_ = choice;
    settled_ = false;
    ticksStill_ = 0;
}

bool CircuitPicker::loadAfresh(Game& game) {
    if (std::optional<Course> course = load(cards_[current_])) {
        game.goTo(std::move(*course));
    }
    settled_ = true;
    return fault().empty();
}

std::string CircuitPicker::place() const {
    return fmt::format("{} / {}", current_ + 1, cards_.size());
}

void CircuitPicker::drawStrip(Overlay& overlay, double top) {
    constexpr std::size_t shown = 7;
    constexpr double pitch = 184;
    overlay.begin("circuits");
    for (std::size_t slot = 0; slot < shown; ++slot) {
        Card& card = cards_[(current_ + shown * cards_.size() + slot - shown / 2) % cards_.size()];
        if (card.name.empty()) {
            load(card);
        }
        const bool current = slot == shown / 2;
        const double x = (static_cast<double>(slot) - (shown - 1) / 2.0) * pitch;
        const Colour pen = current ? ink::night : white;
        overlay.plate({x - 86, top - (current ? 10 : 0), x + 86, top + 130},
                      current ? ink::gold : ink::night.faded(0.82));
        if (card.plan) {
            PlanDrawing(*card.plan, {x - 58, top + 14, x + 64, top + 86}).draw(overlay, 4, pen);
        } else {
            overlay.text("FAULTY", {x + 4, top + 62},
                         {22, current ? pen : ink::alarm, Align::Centre});
        }
        overlay.fitText(card.name, {x - 6, top + 118}, {16, pen, Align::Centre}, 150);
    }
}

} // namespace scanline
