// Writes frames with no display: as PNG and JSON, as one contact sheet, or as raw pixels.
#pragma once

#include "scanline/debug/inspector.hpp"
#include "scanline/game_mode/game.hpp"
#include <deque>
#include <future>

namespace scanline {

enum class DumpForm : std::uint8_t { Files, Sheet, Raw };

struct DumpPlan {
    std::filesystem::path folder{};
    Size size{};
    std::size_t frames = 1;
    DumpForm form = DumpForm::Files;
    Inspection inspection{};
};

/// The folder is marked as incomplete until `finish` has been called.
class Dumper {
public:
    Dumper(DumpPlan plan, std::ostream& results);

    void dumpTick(const Session& session, double lag);
    /// The empty road, from a camera parked on its centre line.
    void dumpPlace(const Venue& venue, double distance);
    /// One of `screenNames`, with no saved files behind it.
    void dumpScreen(Course course, std::string_view name);
    void finish();

private:
    void write(const Venue& venue, const Session* session, FrameFacts facts, std::int64_t number);
    void writeFiles(std::string json, std::int64_t number);
    /// Waits for frames that are being written, until no more than so many are.
    void awaitWrites(std::size_t allowed);
    void pasteOnSheet();

    DumpPlan plan_;
    std::ostream& results_;
    Frame frame_;
    Inspector inspector_;
    Painter painter_;
    Canvas canvas_;
    Canvas sheet_;
    std::int64_t written_ = 0;
    std::deque<std::future<void>> writes_;
};

std::vector<std::string_view> screenNames();

/// The dump key: writes one frame to a fresh folder of the player's, with a recording that leads to
/// it.
void dumpForPlayer(Game& game, const Session& session, const std::optional<Script>& script,
                   double lag, Size size, CarId player);

} // namespace scanline
