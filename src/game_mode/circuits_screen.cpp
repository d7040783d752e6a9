#include "circuit_picker.hpp"

#include "scanline/content/race_kinds.hpp"
#include "scanline/view/hud.hpp"
#include "scanline/view/plan_drawing.hpp"

#include <fmt/format.h>
#include <utility>

namespace scanline {
namespace {

constexpr Bindings::Slots playersSwitch{Key::Tab, Key::Num2, xbox::x};
constexpr Bindings::Slots practiceSwitch{Key::F, {}, xbox::y};

/// A bar for one of a car's figures, between the least and the most that any car is likely to have.
void drawGauge(Overlay& overlay, std::string_view label, double share, Point left) {
    constexpr int bars = 10;
    overlay.fitText(label, left, {18, ink::label}, 185);
    for (int bar = 0; bar < bars; ++bar) {
        const double x = left.x + 200 + 21 * bar;
        overlay.plate({x, left.y - 20, x + 16, left.y},
                      bar < share * bars ? ink::gold : white.faded(0.16));
    }
}

std::string describeSeat(std::size_t player, const Settings& settings, const Buttons& buttons) {
    const Seat seat = buttons.seatOf(player, mostPlayers);
    const Prompts prompts = buttons.promptsFor(seat);
    const auto label = [&](Action action) {
        return prompts(seat.own(settings.bindingsForTwo[action]));
    };
    const std::string driving =
        prompts.onPad() ? fmt::format("PAD  {} {}", label(Action::Throttle), label(Action::Brake))
                        : fmt::format("{} {} {} {}", label(Action::Throttle), label(Action::Left),
                                      label(Action::Brake), label(Action::Right));
    return fmt::format(
        "{}:  {}  {}, {}{}", playerNames.at(player), driving, label(Action::Fire),
        label(Action::Use),
        settings.manualGears
            ? fmt::format("   GEARS  {}, {}", label(Action::GearDown), label(Action::GearUp))
            : "");
}

/// The one that was raced last, unless that was in another kind of race and this has its own
/// levels.
std::string firstCircuit(const Game& game, std::string_view kind) {
    const std::string& last = game.settings().circuit;
    return findRaceKind(kind).levels.empty() || game.venue->course.choice.kind == kind ||
                   isShipped(last)
               ? last
               : "";
}

class CircuitsScreen final : public MenuScreen {
public:
    CircuitsScreen(Game& game, std::string_view kind)
        : cars_(Shelf().list("cars")),
          car_(static_cast<std::size_t>(std::ranges::find(cars_, knownCar(game.settings().car)) -
                                        cars_.begin())),
          picker_(game, {std::string(kind), cars_[car_]}, CircuitPicker::Purpose::Racing,
                  firstCircuit(game, kind)) {}

private:
    Next choose(Game& game, const Buttons& buttons) override {
        if (moveCursor(car_, cars_.size(), MenuKey::Up, MenuKey::Down, buttons, game.sound)) {
            picker_.choose({picker_.choice().kind, cars_[car_]});
        }
        const RaceKind& kind = findRaceKind(picker_.choice().kind);
        if (kind.seats > 1 && buttons.pressed(playersSwitch)) {
            players_ = players_ % kind.seats + 1;
            game.sound.shots.push_back(cue(Sound::Select, 0.6));
        }
        if (!kind.practice.empty() && buttons.pressed(practiceSwitch)) {
            practising_ = !practising_;
            game.sound.shots.push_back(cue(Sound::Select, 0.6));
        }
        seating_.clear();
        for (std::size_t player = 0; player < players_ && players_ > 1; ++player) {
            seating_.push_back(describeSeat(player, game.settings(), buttons));
        }
        picker_.update(game, buttons);
        if (confirmed(buttons, game.sound) && picker_.loadAfresh(game)) {
            Settings settings = game.settings();
            settings.car = cars_[car_];
            settings.circuit = picker_.circuit();
            game.saves.change(settings);
            game.terms = practising_ ? Terms{{std::string(kind.practice), 1}} : Terms();
            if (players_ > 1) {
                game.seat(players_);
            }
            return Next::reset(showGrid(game));
        }
        return buttons.pressed(MenuKey::Back) ? Next::pop() : Next{};
    }

    void drawOver(Game& game, Overlay& overlay) override {
        const Rect& safe = overlay.safe();
        overlay.begin("circuit");
        if (!picker_.fault().empty()) {
            overlay.dim(ink::night.faded(0.8));
            const double right = safe.right - 580; // where the car's panel begins
            overlay.paragraph(picker_.fault(), {(safe.left + right) / 2, -120},
                              {28, white, Align::Centre}, right - safe.left, 8);
        }
        overlay.plate({safe.left, safe.top, safe.left + 640, safe.top + 130},
                      ink::night.faded(0.82));
        overlay.text(
            fmt::format("{}   {}", findRaceKind(picker_.choice().kind).title, picker_.place()),
            {safe.left + 34, safe.top + 40}, {22, ink::label});
        overlay.fitText(picker_.name(), {safe.left + 26, safe.top + 108}, {54, white}, 580);
        if (const std::optional<Plan>& plan = picker_.plan()) {
            overlay.plate({safe.right - 480, safe.top, safe.right, safe.top + 300},
                          ink::night.faded(0.82));
            PlanDrawing(*plan, {safe.right - 430, safe.top + 34, safe.right - 50, safe.top + 266})
                .draw(overlay, 9, white);
        }
        if (const Course* course = picker_.course(game)) {
            drawFacts(overlay, *course, game.saves.table(*course), game.settings().mph);
        }
        drawCar(overlay, game.venue->course.car);
        drawSwitches(overlay, game.prompts);
        picker_.drawStrip(overlay, safe.bottom - 176);
        drawKeyHints(overlay, {{"← →", "CIRCUIT"},
                               {"↑ ↓", "CAR"},
                               {game.prompts(MenuKey::Confirm), "RACE"},
                               {game.prompts(MenuKey::Back), "BACK"}});
    }

    void drawSwitches(Overlay& overlay, const Prompts& prompts) const {
        const RaceKind& kind = findRaceKind(picker_.choice().kind);
        Point corner{overlay.safe().right - 540, overlay.safe().top + 530};
        const auto drawSwitch = [&](std::string_view key, std::string_view state, bool on) {
            overlay.plate({corner.x - 6, corner.y, corner.x + 474, corner.y + 50},
                          on ? ink::gold : ink::night.faded(0.82));
            overlay.text(key, {corner.x + 22, corner.y + 35}, {20, on ? ink::night : ink::gold});
            overlay.fitText(state, {corner.x + 450, corner.y + 37},
                            {24, on ? ink::night : white, Align::Right},
                            410 - overlay.widthOf(key, 20));
            corner = {corner.x - 10, corner.y + 58};
        };
        overlay.begin("switches");
        if (kind.seats > 1) {
            drawSwitch(prompts(playersSwitch), players_ > 1 ? "TWO PLAYERS" : "ONE PLAYER",
                       players_ > 1);
        }
        if (!kind.practice.empty()) {
            drawSwitch(prompts(practiceSwitch),
                       practising_ ? "FREE RUN, NO CLOCK" : "AGAINST THE CLOCK", practising_);
        }
        for (const std::string& line : seating_) {
            const double width = std::min(760.0, overlay.widthOf(line, 20));
            overlay.plate({corner.x + 426 - width, corner.y, corner.x + 474, corner.y + 42},
                          ink::night.faded(0.82));
            overlay.fitText(line, {corner.x + 450, corner.y + 31}, {20, white, Align::Right},
                            width);
            corner = {corner.x - 8, corner.y + 48};
        }
    }

    static void drawFacts(Overlay& overlay, const Course& course, const RecordTable& table,
                          bool miles) {
        const Point corner{overlay.safe().left, overlay.safe().top + 140};
        const double length = course.road->length();
        std::string facts = miles ? fmt::format("{:.2f} miles", length / 1609.344)
                                  : fmt::format("{:.2f} km", length / 1000);
        if (!table.results.empty()) {
            const Result& best = table.results.front();
            facts += fmt::format("    BEST  {}  {}",
                                 best.score > 0
                                     ? std::to_string(best.score)
                                     : formatValue(toSeconds(best.bestLap), HudFormat::BestTime),
                                 best.initials);
        }
        overlay.plate(
            {corner.x - 12, corner.y, corner.x + overlay.widthOf(facts, 24) + 40, corner.y + 50},
            ink::night.faded(0.82));
        overlay.text(facts, {corner.x + 14, corner.y + 37}, {24, ink::gold});
        double x = corner.x + 50;
        for (const std::string& prize : table.prizes) {
            overlay.picture(prize, {std::exchange(x, x + 90), corner.y + 110}, 100);
        }
    }

    static void drawCar(Overlay& overlay, const CarFile& car) {
        const Point corner{overlay.safe().right - 500, overlay.safe().top + 310};
        overlay.begin("car");
        overlay.plate({corner.x - 22, corner.y, corner.x + 458, corner.y + 210},
                      ink::night.faded(0.82));
        overlay.fitText(car.title, {corner.x + 24, corner.y + 50}, {34, white}, 400);
        overlay.fitText(car.character, {corner.x + 20, corner.y + 84}, {18, white}, 410);
        drawGauge(overlay, "SPEED", progress(car.spec.topSpeed, 70, 97),
                  {corner.x + 16, corner.y + 126});
        drawGauge(overlay, "GRIP", progress(car.spec.grip, 20, 44),
                  {corner.x + 10, corner.y + 158});
        drawGauge(overlay, "ACCELERATION", progress(car.spec.acceleration, 6, 19),
                  {corner.x + 4, corner.y + 190});
    }

    std::vector<std::string> cars_;
    std::size_t car_;
    CircuitPicker picker_;
    std::size_t players_ = 1;
    std::vector<std::string> seating_; ///< what each of two players drives with
    bool practising_ = false;
};

} // namespace

std::unique_ptr<Screen> showCircuits(Game& game, std::string_view kind) {
    return std::make_unique<CircuitsScreen>(game, kind);
}

} // namespace scanline
