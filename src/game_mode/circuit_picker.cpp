#include "circuit_picker.hpp"

#include "scanline/content/circuit_text.hpp"
#include "scanline/view/plan_drawing.hpp"

#include "scanline/content/race_kinds.hpp"
#include <charconv>
#include <fmt/format.h>
#include <set>
#include <utility>

namespace scanline {
namespace {

/// Art is loaded only once the cursor rests, so that a held key runs through the list.
constexpr Tick settlingTime = toTicks(0.12);
constexpr std::ptrdiff_t neighbours = 3; // shown to either side

constexpr std::string_view randomPrefix = "Random ";

std::string randomCircuit(std::uint64_t noise) {
    constexpr std::uint64_t seeds = 100'000;
    return fmt::format("{}{}", randomPrefix, scramble(noise) % seeds);
}

std::optional<std::uint64_t> seedOf(std::string_view circuit) {
    std::uint64_t seed = 0;
    const char* end = circuit.data() + circuit.size();
    return circuit.starts_with(randomPrefix) &&
                   std::from_chars(circuit.data() + randomPrefix.size(), end, seed) ==
                       std::from_chars_result{end, {}}
               ? std::optional(seed)
               : std::nullopt;
}

/// Those that have a record, and the last that was raced.
std::set<std::string> racedRandomCircuits(const Game& game) {
    std::set<std::string> circuits{game.settings().circuit};
    for (const auto& [key, table] : game.saves.records()) {
        circuits.insert(table.circuit);
    }
    std::erase_if(circuits, [](const std::string& circuit) { return !seedOf(circuit); });
    return circuits;
}

} // namespace

CircuitPicker::CircuitPicker(Game& game, RaceChoice choice, Purpose purpose,
                             const std::string& circuit)
    : choice_(std::move(choice)), purpose_(purpose) {
    std::vector<std::string> circuits = shippedLevels(choice_.kind);
    const bool outranked = !circuits.empty() && std::ranges::contains(shippedCircuits(), circuit);
    circuits.append_range(shippedCircuits());
    if (const std::optional<Folders>& folders = game.saves.folders()) {
        circuits.append_range(folders->listCircuits());
    }
    circuits.append_range(racedRandomCircuits(game));
    if (purpose == Purpose::Racing) {
        circuits.push_back(randomCircuit(game.nextSeed));
    }
    if (const auto found = std::ranges::find(circuits, circuit);
        found != circuits.end() && !outranked) {
        current_ = static_cast<std::size_t>(found - circuits.begin());
    }
    for (std::string& each : circuits) {
        cards_.push_back({std::move(each)});
    }
    loadAfresh(game);
}

std::string CircuitPicker::Card::title() const {
    return name.empty() ? printable(std::filesystem::path(circuit).stem().string()) : name;
}

std::optional<Course> CircuitPicker::load(Card& card) const {
    try {
        const std::optional<std::uint64_t> seed = seedOf(card.circuit);
        Course course =
            seed ? buildCourse({card.circuit, generatedText(card.circuit, *seed)}, choice_)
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

std::size_t CircuitPicker::indexAt(std::ptrdiff_t places) const {
    return static_cast<std::size_t>(
        wrapIndex(static_cast<std::ptrdiff_t>(current_) + places, std::ssize(cards_)));
}

void CircuitPicker::update(Game& game, const Buttons& buttons) {
    constexpr std::ptrdiff_t page = 10;
    const std::size_t before = current_;
    moveCursor(current_, cards_.size(), MenuKey::Left, MenuKey::Right, buttons, game.sound);
    current_ = indexAt((buttons.repeated(Key::PageDown) ? page : 0) -
                       (buttons.repeated(Key::PageUp) ? page : 0));
    if (current_ != before) {
        choose(choice_);
        if (purpose_ == Purpose::Racing && before + 1 == cards_.size()) {
            cards_.back() = {
                randomCircuit(game.nextSeed + seedOf(cards_.back().circuit).value_or(0))};
        }
    }
    if (++ticksStill_ == settlingTime && !settled_) {
        loadAfresh(game);
    } else if (settled_ && purpose_ == Purpose::Racing) {
        loadNeighbour();
    }
}

void CircuitPicker::loadNeighbour() {
    for (std::ptrdiff_t place = -neighbours; place <= neighbours; ++place) {
        if (Card& card = cards_[indexAt(place)]; card.name.empty()) {
            load(card);
            return;
        }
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

void CircuitPicker::drawStrip(Overlay& overlay, double top) const {
    constexpr double pitch = 184;
    overlay.begin("circuits");
    for (std::ptrdiff_t place = -neighbours; place <= neighbours; ++place) {
        const Card& card = cards_[indexAt(place)];
        const bool current = place == 0;
        const double x = static_cast<double>(place) * pitch;
        const Colour pen = current ? ink::night : white;
        overlay.plate({x - 86, top - (current ? 10 : 0), x + 86, top + 130},
                      current ? ink::gold : ink::night.faded(0.82));
        if (card.plan) {
            PlanDrawing(*card.plan, {x - 58, top + 14, x + 64, top + 86}).draw(overlay, 4, pen);
        } else if (!card.fault.empty()) {
            overlay.text("FAULTY", {x + 4, top + 62},
                         {22, current ? pen : ink::alarm, Align::Centre});
        }
        overlay.fitText(card.title(), {x - 6, top + 118}, {16, pen, Align::Centre}, 150);
    }
}

} // namespace scanline
