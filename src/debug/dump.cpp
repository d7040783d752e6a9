#include "scanline/debug/dump.hpp"

#include "overlays.hpp"
#include "scanline/content/drivers.hpp"
#include "scanline/content/dump_diff.hpp"
#include "scanline/content/png.hpp"
#include "scanline/debug/playback.hpp"
#include "scanline/game_mode/game_mode.hpp"

#include <fmt/format.h>

#include "scanline/content/race_kinds.hpp"
#include "scanline/game_mode/series.hpp"
#include <cmath>
#include <ostream>
#include <sstream>

namespace scanline {
namespace {

Size sheetSize(const DumpPlan& plan) {
    const auto columns = static_cast<std::int64_t>(std::ceil(std::sqrt(plan.frames)));
    const std::int64_t rows = (static_cast<std::int64_t>(plan.frames) + columns - 1) / columns;
    if (columns * plan.size.width > largestSide || rows * plan.size.height > largestSide) {
        throw std::runtime_error(
            fmt::format("a sheet of {} frames of that size is over the limit of {} pixels a side",
                        plan.frames, largestSide));
    }
    return {static_cast<int>(columns) * plan.size.width, static_cast<int>(rows) * plan.size.height};
}

/// The race screens are reached by taking over from the expert.
std::unique_ptr<Screen> showExpertsRace(Game& game, Tick lastTick) {
    const Script script =
        driveScript(game.venue->course, loadDriver(defaultDriver), game.nextSeed, lastTick);
    return showTakeOver(game, Playback(game.venue, script).session(), script);
}

using Stagings = std::map<std::string_view, std::function<std::unique_ptr<Screen>(Game&)>>;

Stagings stagings() {
    Stagings screens{
        {"title", [](Game&) { return showTitle(); }},
        {"circuits", [](Game& game) { return showCircuits(game, game.venue->course.choice.kind); }},
        {"records", [](Game& game) { return showRecords(game); }},
        {"instructions", [](Game& game) { return showHelp(game, 0); }},
        {"scoring",
         [](Game& game) {
             return showHelp(game, 1 + indexOfRaceKind(game.venue->course.choice.kind));
         }},
        {"options", [](Game&) { return showOptions(nullptr); }},
        {"controls", [](Game&) { return showControls(nullptr); }},
        {"pause", [](Game& game) { return showExpertsRace(game, toTicks(12)); }},
        {"game-over", [](Game& game) { return showExpertsRace(game, longestRecording); }}};
    for (const SeriesKind& kind : seriesKinds()) {
        for (const std::string_view name : kind.screens) {
            screens[name] = [name, &kind](Game& game) {
                return kind.stage(game, name);
            };
        }
    }
    return screens;
}

} // namespace

std::vector<std::string_view> screenNames() {
    std::vector<std::string_view> names;
    for (const auto& [name, stage] : stagings()) {
        names.push_back(name);
    }
    return names;
}

Dumper::Dumper(DumpPlan plan, std::ostream& results)
    : plan_(std::move(plan)), results_(results), canvas_(plan_.size),
      sheet_(plan_.form == DumpForm::Sheet ? sheetSize(plan_) : Size{}) {
    std::ranges::fill(sheet_.pixels(), toPixel(black)); // for the cells that are left over
    const auto [x, y] = plan_.inspection.pixel.value_or(std::pair(0, 0));
    if (!boxOf(plan_.size).contains(x, y)) {
        throw std::runtime_error(fmt::format("pixel {},{} is outside the {}x{} frame", x, y,
                                             plan_.size.width, plan_.size.height));
    }
    if (plan_.form != DumpForm::Raw) {
        makeFolder(plan_.folder);
    }
}

void Dumper::dumpTick(const Session& session, double lag) {
    const Inspection& inspection = plan_.inspection;
    if (inspection.player >= session.world().players.size()) {
        throw std::runtime_error("this race has no second player");
    }
    const CarId player = inspection.pixel
                             ? playerAtRow(session, boxOf(plan_.size), inspection.pixel->second)
                             : inspection.player;
    session.drawWithHud(lag, boxOf(plan_.size), frame_, player);
    write(*session.venue(), &session, {nameOf(session.mode()), lag, player}, session.world().tick);
}

void Dumper::dumpPlace(const Venue& venue, double distance) {
    drawEmptyRoad(venue, {.distance = distance}, boxOf(plan_.size), frame_);
    write(venue, nullptr, {"parked"}, written_);
}

void Dumper::dumpScreen(Course course, std::string_view name) {
    Game game(std::nullopt, 1);
    game.saves.change({.car = course.choice.car, .circuit = course.label});
    const bool forTwo = course.choice.players > 1;
    game.goTo(std::move(course));
    GameMode gameMode(game, stagings().at(name)(game));
    Buttons buttons;
    buttons.handle(FocusLost{}); // which pauses a race
    buttons.handle(KeyEvent{Key::Tab, forTwo});
    for (int tenth = 0; tenth < 25; ++tenth) {
        gameMode.advance(0.1, buttons);
    }
    gameMode.draw(boxOf(plan_.size), frame_);
    write(*game.venue, gameMode.screen().session(), {nameOf(gameMode.screen().mode())}, 0);
}

void Dumper::write(const Venue& venue, const Session* session, FrameFacts facts,
                   std::int64_t number) {
    if (written_ == 0 && plan_.form != DumpForm::Raw) {
        writeFile(plan_.folder / incompleteMark, "");
    }
    frame_.list.finish();
    const std::optional<std::size_t>& until = plan_.inspection.until;
    facts.until = until;
    facts.pixel = examinePixel(frame_, plan_.inspection);
    const Race* race = session != nullptr ? &session->race() : nullptr;
    std::string json = plan_.form == DumpForm::Files ? frameJson(frame_, race, facts) : "";
    if (facts.pixel && plan_.form != DumpForm::Raw) {
        results_ << pixelLine(frame_, *facts.pixel, number) << '\n';
    }
    inspector_.annotate(venue, session, plan_.inspection, frame_);
    if (plan_.form == DumpForm::Sheet) {
        Overlay overlay(*venue.looks.screen, boxOf(plan_.size), frame_.list, 1);
        overlay.text(session != nullptr ? fmt::format("tick {}", number)
                                        : fmt::format("{:.0f} m", frame_.camera.lapDistance),
                     {plan_.size.width / 2.0, plan_.size.height - 6.0},
                     {11, white, Align::Centre, ink::night});
    }
    frame_.list.finish();
    painter_.paint(frame_.list.runs(), canvas_);
    if (plan_.form == DumpForm::Files) {
        writeFiles(std::move(json), number);
    } else if (plan_.form == DumpForm::Sheet) {
        pasteOnSheet();
    } else {
        swapRedAndBlue(canvas_.pixels());
        results_.write(reinterpret_cast<const char*>(canvas_.pixels().data()),
                       static_cast<std::streamsize>(canvas_.pixels().size_bytes()));
    }
    if (!results_.flush()) {
        throw writeFailure("standard output");
    }
    ++written_;
}

/// Packing a PNG takes longer than drawing it, so it goes on beside the next frames.
void Dumper::writeFiles(std::string json, std::int64_t number) {
    awaitWrites(1);
    const std::string stem = plan_.folder / fmt::format("frame-{:06}", number);
    writes_.push_back(
        std::async(std::launch::async, [stem, picture = canvas_, text = std::move(json)] {
            // The JSON goes last, and any older one first, so that it never stands beside another's
            // picture.
            std::error_code ignored;
            std::filesystem::remove(stem + ".json", ignored);
            writePng(stem + ".png", picture);
            writeFile(stem + ".json", text);
        }));
}

void Dumper::awaitWrites(std::size_t allowed) {
    for (; writes_.size() > allowed; writes_.pop_front()) {
        writes_.front().get();
    }
}

void Dumper::pasteOnSheet() {
    const Size cell = plan_.size;
    const int columns = sheet_.size().width / cell.width;
    const auto index = static_cast<int>(written_);
    for (int y = 0; y < cell.height; ++y) {
        std::copy_n(&canvas_.at(0, y), cell.width,
                    &sheet_.at(index % columns * cell.width, index / columns * cell.height + y));
    }
}

void Dumper::finish() {
    awaitWrites(0);
    if (plan_.form == DumpForm::Sheet) {
        writePng(plan_.folder / "sheet.png", sheet_);
    }
    if (plan_.form != DumpForm::Raw) {
        std::filesystem::remove(plan_.folder / incompleteMark);
    }
}

void dumpForPlayer(Game& game, const Session& session, const std::optional<Script>& script,
                   double lag, Size size, CarId player) {
    const std::optional<Folders>& folders = game.saves.folders();
    if (!folders) {
        return;
    }
    try {
        const std::filesystem::path folder = folders->makeDumpFolder();
        std::ostringstream unused;
        Dumper dumper({.folder = folder, .size = size, .inspection = {.player = player}}, unused);
        dumper.dumpTick(session, lag);
        const std::filesystem::path recording = folder / fmt::format("race{}", recordingExtension);
        if (script) {
            writeRecording(recording, session.venue()->course, *script);
        } else {
            std::filesystem::copy_file(game.replayed, recording);
        }
        dumper.finish();
        game.notify(fmt::format("tick {} is dumped in {}", session.world().tick, folder.string()));
    } catch (const std::runtime_error& error) {
        game.notify(error.what());
    }
}

} // namespace scanline
