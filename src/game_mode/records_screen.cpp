#include "circuit_picker.hpp"

#include "scanline/content/race_kinds.hpp"
#include "scanline/view/hud.hpp"

#include "scanline/game_mode/series.hpp"
#include <fmt/format.h>

namespace scanline {
namespace {

class RecordsScreen final : public MenuScreen {
public:
    explicit RecordsScreen(Game& game)
        : picker_(game, {game.venue->course.choice.kind, game.venue->course.choice.car},
                  CircuitPicker::Purpose::Looking, game.settings().circuit),
          kind_(indexOfRaceKind(picker_.choice().kind)) {}

private:
    Next choose(Game& game, const Buttons& buttons) override {
        if (moveCursor(kind_, raceKinds().size() + seriesKinds().size(), MenuKey::Up, MenuKey::Down,
                       buttons, game.sound) &&
            kind_ < raceKinds().size()) {
            const RaceChoice choice{std::string(raceKinds()[kind_].name), picker_.choice().car};
            if (raceKinds()[kind_].levels == findRaceKind(picker_.choice().kind).levels) {
                picker_.choose(choice);
            } else {
                picker_ =
                    CircuitPicker(game, choice, CircuitPicker::Purpose::Looking, picker_.circuit());
            }
        }
        if (kind_ < raceKinds().size()) {
            picker_.update(game, buttons);
        }
        return buttons.pressed(MenuKey::Back) || confirmed(buttons, game.sound) ? Next::pop()
                                                                                : Next{};
    }

    void drawOver(Game& game, Overlay& overlay) override {
        drawPage(overlay, "RECORDS", 600);
        if (kind_ >= raceKinds().size()) {
            drawKeyHints(overlay, {{"↑ ↓", "KIND OF RACE"}, {game.prompts(MenuKey::Back), "BACK"}});
            const SeriesKind& series = seriesKinds()[kind_ - raceKinds().size()];
            overlay.text(series.title, {0, -310}, {40, ink::gold, Align::Centre});
            drawTable(overlay, game.saves.table(std::string(series.name)));
            return;
        }
        drawKeyHints(
            overlay,
            {{"← →", "CIRCUIT"}, {"↑ ↓", "KIND OF RACE"}, {game.prompts(MenuKey::Back), "BACK"}});
        overlay.fitText(fmt::format("← {} →", picker_.name()), {0, -320},
                        {40, ink::gold, Align::Centre}, 1000);
        overlay.text(fmt::format("{}   {}", raceKinds()[kind_].title, picker_.place()), {0, -276},
                     {22, ink::label, Align::Centre});
        if (const Course* course = picker_.course(game)) {
            drawTable(overlay, game.saves.table(*course));
        }
        overlay.paragraph(picker_.fault(), {0, 0}, {24, white, Align::Centre}, 1000, 6);
    }

    static void drawTable(Overlay& overlay, const RecordTable& table) {
        if (table.results.empty()) {
            overlay.text("Nobody has raced here yet.", {0, 40}, {30, white, Align::Centre});
            return;
        }
        double baseline = -206;
        const auto addRow = [&](const std::array<std::string, 6>& cells, double height,
                                Colour colour) {
            constexpr std::array<double, 6> rightEdges{-490, -330, -90, 30, 250, 480};
            for (std::size_t column = 0; column < cells.size(); ++column) {
                overlay.fitText(cells.at(column), {rightEdges.at(column), baseline},
                                {height, colour, Align::Right}, 210);
            }
            baseline += 58;
        };
        addRow({"", "NAME", table.hiScore() > 0 ? "SCORE" : "", "LAPS", "BEST LAP", "CAR"}, 20,
               ink::label);
        for (std::size_t place = 0; place < table.results.size(); ++place) {
            const Result& result = table.results[place];
            overlay.picture(result.prize, {525, baseline - 15}, 52);
            addRow({std::to_string(place + 1), result.initials,
                    table.hiScore() > 0 ? std::to_string(result.score) : "",
                    std::to_string(result.laps),
                    formatValue(toSeconds(result.bestLap), HudFormat::BestTime), result.car},
                   28, place == 0 ? ink::gold : white);
        }
    }

    CircuitPicker picker_;
    std::size_t kind_;
};

} // namespace

std::unique_ptr<Screen> showRecords(Game& game) {
    return std::make_unique<RecordsScreen>(game);
}

} // namespace scanline
