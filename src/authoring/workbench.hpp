// What the studio's keys, buttons and mouse do to a Document, and how that is shown.
#pragma once

#include "scanline/game_mode/game.hpp"
#include "scanline/game_mode/number_entry.hpp"
#include "studio_panels.hpp"

namespace scanline {

/// What a Workbench leaves to the screen that it is on.
enum class Errand : std::uint8_t { None, Save, Drive, Leave };

class Workbench {
public:
    explicit Workbench(Document& document);

    /// Throws a ContentError for an edit that is refused.
    Errand update(const Buttons& buttons, const StudioLayout& layout);
    void draw(Game& game, const StudioLayout& layout, const Box& viewport, Frame& frame);

    /// Sets the field to the number that is being typed, if any is. It throws as `update` does.
    void commitEntry();

    [[nodiscard]] Editor& editor() { return editor_; }

private:
    enum class Drag : std::uint8_t { None, Elevation, Plan, Object };

    /// Each has a button on the toolbar, and a key.
    struct Command {
        std::string_view label;
        Key key;
        bool control;
        void (*run)(Workbench&);
    };

    /// The picture of what is about to be placed, and what it was made for.
    struct ObjectCard {
        std::weak_ptr<const Venue> venue;
        ObjectId type = 0;
        SpritePtr sprite;
    };

    static std::span<const Command> commands();
    static bool isAskedFor(const Command& command, const Buttons& buttons);

    void finishEntry(double number);
    void navigate(const Buttons& buttons);
    void adjust(const Buttons& buttons);
    void nudge(int steps);
    void click(Point point, const StudioLayout& layout);
    void clickRoad(Point point, const StudioLayout& layout);
    void drag(Point point, const StudioLayout& layout);
    void roll(int notches, Point point, const StudioLayout& layout);
    void leafThroughObjects(int steps);
    void drawPlacing(Game& game, Overlay& overlay, const StudioLayout& layout);
    [[nodiscard]] std::string describe() const;
    [[nodiscard]] const std::vector<Segment>& segments() const {
        return document_.course().circuit.segments;
    }
    /// What a click would place: until one is chosen, the first of the author's own.
    [[nodiscard]] ObjectId objectId() const;
    [[nodiscard]] const ObjectType& objectType() const;

    Document& document_;
    Editor editor_;
    SegmentList list_;
    Field field_ = Field::Length;
    NumberEntry entry_;
    bool jumping_ = false; ///< the entry is a segment's number, and not a field's value
    std::optional<std::size_t> chosenObject_;
    ObjectCard card_;
    bool placing_ = false;
    bool helping_ = false;
    bool clickedCell_ = false; ///< so the wheel changes it, and does not scroll the list
    Drag drag_ = Drag::None;
    Point grip_{}; ///< from the mouse to the foot of the object that is being dragged
    EditKind dragEdit_ = EditKind::Fresh;
    Errand errand_ = Errand::None;
};

} // namespace scanline
