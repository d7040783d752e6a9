// A state of the GameMode, and the ways into each.
#pragma once

#include "scanline/game_mode/game.hpp"

namespace scanline {

struct Next;

class Screen {
public:
    virtual ~Screen() = default;

    /// One tick.
    virtual Next update(Game& game, const Buttons& buttons) = 0;
    /// `lag` is the share of a tick by which the picture trails the latest one.
    virtual void draw(Game& game, double lag, const Box& viewport, Frame& frame) = 0;
    [[nodiscard]] virtual Mode mode() const = 0;
    /// The race that it shows, if any.
    [[nodiscard]] virtual const Session* session() const { return nullptr; }
    /// Whether it needs every key for itself just now.
    [[nodiscard]] virtual bool takesAllKeys() const { return mode() == Mode::Tool; }
    /// Whether its picture stays as it is for as long as the player does nothing.
    [[nodiscard]] virtual bool isStill() const { return false; }
    /// The window is being closed.
    virtual void close(Game& game) { game.quit = true; }
};

/// What follows a tick. Screens form a stack, of which only the top one runs.
struct Next {
    enum class Move : std::uint8_t { Stay, Push, Pop, Reset };

    Move move = Move::Stay;
    std::unique_ptr<Screen> screen{};

    static Next push(std::unique_ptr<Screen> screen) { return {Move::Push, std::move(screen)}; }
    /// Popping the last screen quits.
    static Next pop() { return {Move::Pop}; }
    /// It takes the place of the whole stack.
    static Next reset(std::unique_ptr<Screen> screen) { return {Move::Reset, std::move(screen)}; }
};

std::unique_ptr<Screen> showTitle();
std::unique_ptr<Screen> showCircuits(Game& game, std::string_view kind);
std::unique_ptr<Screen> showRecords(Game& game);
/// Page 0 is the instructions, and each further one a kind of race's scoring.
std::unique_ptr<Screen> showHelp(const Game& game, std::size_t page);
// These two stand over `paused`, or over the demonstration if that is null.
std::unique_ptr<Screen> showOptions(const Session* paused);
std::unique_ptr<Screen> showControls(const Session* paused);

/// A new race on the Game's Venue.
std::unique_ptr<Screen> showGrid(Game& game);
/// Hands over a race that has come as far as its script goes. It sets no score or record.
std::unique_ptr<Screen> showTakeOver(Game& game, Session session, Script script);

} // namespace scanline
