#include "scanline/game_mode/battle/championship.hpp"
#include "scanline/game_mode/menu.hpp"
#include "scanline/view/plan_drawing.hpp"

#include <fmt/format.h>

namespace scanline {
namespace {

class NextRaceScreen final : public MenuScreen {
public:
    NextRaceScreen(Game& game, ChampionshipPtr championship)
        : championship_(std::move(championship)) {
        for (const Round& round : championship_->tuning().rounds) {
            const Course course = loadCourse(round.circuit);
            stops_.emplace_back(course.circuit.name, Plan(*course.road));
        }
        championship_->goToRound(game);
    }

private:
    Next choose(Game& game, const Buttons& buttons) override {
        const bool first = championship_->round() == 0;
        auto car = static_cast<std::size_t>(
            std::ranges::find(cars_, game.venue->course.choice.car) - cars_.begin());
        if (first &&
            moveCursor(car, cars_.size(), MenuKey::Up, MenuKey::Down, buttons, game.sound)) {
            Settings settings = game.settings();
            settings.car = cars_[car];
            game.saves.change(settings);
            championship_->goToRound(game);
        }
        if (confirmed(buttons, game.sound)) {
            return Next::reset(showGrid(game));
        }
        return first && buttons.pressed(MenuKey::Back) ? Next::pop() : Next{};
    }

    void drawOver(Game& game, Overlay& overlay) override {
        const std::size_t round = championship_->round();
        const Course& course = game.venue->course;
        drawPage(overlay, fmt::format("RACE {} OF {}", round + 1, stops_.size()), 660);
        overlay.text(course.circuit.name, {0, -300}, {54, ink::gold, Align::Centre});
        PlanDrawing(stops_[round].second, {-270, -250, 270, 130}).draw(overlay, 11, white);
        for (std::size_t index = 0; index < stops_.size(); ++index) {
            if (index != round) {
                drawStop(overlay, index, round);
            }
        }
        const auto drawFact = [&overlay](double x, std::string_view label,
                                         const std::string& value) {
            overlay.text(label, {x, 250}, {22, ink::label, Align::Centre});
            overlay.fitText(value, {x, 320}, {42, white, Align::Centre}, 205);
        };
        drawFact(-500, "LAPS", std::to_string(battleLaps(championship_->tuning(), *course.road)));
        drawFact(-260, "YOU START", std::to_string(championship_->carried().grid));
        drawFact(0, "YOU NEED",
                 fmt::format("TOP {}", championship_->tuning().rounds[round].needed));
        drawFact(250, "SCORE", std::to_string(championship_->carried().score));
        drawFact(490, "CAR", course.car.title);
        const Bindings& keys = game.settings().bindings;
        overlay.text(fmt::format("{}  fires the gun      {}  uses what you have picked up",
                                 game.prompts(keys[Action::Fire]), game.prompts(keys[Action::Use])),
                     {0, 396}, {22, white, Align::Centre});
        if (round == 0) {
            drawKeyHints(overlay, {{"↑ ↓", "CAR"},
                                   {game.prompts(MenuKey::Confirm), "RACE"},
                                   {game.prompts(MenuKey::Back), "BACK"}});
        } else {
            drawKeyHints(overlay, {{game.prompts(MenuKey::Confirm), "RACE"}});
        }
    }

    /// Past circuits are on the left, and coming ones on the right.
    void drawStop(Overlay& overlay, std::size_t index, std::size_t round) const {
        const bool past = index < round;
        const double x = past ? -490 : 490;
        const double top = -290 + 160 * static_cast<double>(past ? index : index - round - 1);
        const Colour pen = past ? ink::good : ink::label;
        PlanDrawing(stops_[index].second, {x - 80, top, x + 80, top + 96}).draw(overlay, 4, pen);
        overlay.fitText(fmt::format("{}  {}", index + 1, stops_[index].first), {x, top + 128},
                        {18, pen, Align::Centre}, 240);
    }

    ChampionshipPtr championship_;
    std::vector<std::pair<std::string, Plan>> stops_;
    std::vector<std::string> cars_ = Shelf().list("cars");
};

} // namespace

std::unique_ptr<Screen> showNextRace(Game& game, ChampionshipPtr championship) {
    return std::make_unique<NextRaceScreen>(game, std::move(championship));
}

} // namespace scanline
