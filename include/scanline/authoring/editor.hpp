// The studio's edits, at a place on the road. Each throws a ContentError, and changes nothing, if
// it would make the circuit faulty.
#pragma once

#include "scanline/authoring/document.hpp"

namespace scanline {

enum class Field : std::uint8_t { Length, Turn, Rise };

/// In the order of Field.
constexpr auto fieldNames = std::to_array<std::string_view>({"length", "turn", "rise"});

double valueOf(const Segment& segment, Field field);

/// A place on the ground.
struct Spot {
    double distance = 0;
    double offset = 0;
};

/// An edit to a segment of a group is an edit to the group, wherever that is used.
class Editor {
public:
    explicit Editor(Document& document) : document_(document) {}

    [[nodiscard]] double place() const { return wrap(place_, road().length()); }
    /// That of the segment at the place.
    [[nodiscard]] std::size_t index() const { return indexAt(place()); }
    /// It lets go of an object that is left out of sight.
    void goTo(double distance);
    /// To its start. It goes round the ends of the list.
    void goToSegment(std::ptrdiff_t index);

    void set(Field field, double value);
    void toggleTunnel();
    void insertSegment();
    void duplicateSegment();
    void removeSegment();

    /// The single object that is selected, if any.
    [[nodiscard]] std::optional<PlacedObject> selected() const;
    /// By its number among the Road's props.
    void select(std::optional<std::uint32_t> prop);
    /// Selects the next one round the lap, and goes to it.
    void selectNext();
    /// Finds the selected object again after any change to the Document.
    void followSelection();
    void placeObject(ObjectId type, Spot spot);
    void moveSelected(Spot spot, EditKind kind = EditKind::Fresh);
    void removeSelected();

private:
    [[nodiscard]] const Road& road() const { return *document_.course().road; }
    [[nodiscard]] const std::vector<Segment>& segments() const {
        return document_.course().circuit.segments;
    }
    [[nodiscard]] const Segment& segment() const { return segments()[index()]; }
    [[nodiscard]] std::size_t indexAt(double distance) const;
    [[nodiscard]] double startOf(std::size_t index) const;
    /// Keeps to a segment by its number, whatever the edit does to the lengths before it.
    void editAndGoTo(const std::string& text, std::size_t index);
    /// Makes an edit that leaves an object of some type at a spot, and selects that.
    void editObject(const std::string& text, EditKind kind, std::optional<std::uint32_t> prop,
                    ObjectId type, Spot spot);
    void selectAndShow(std::optional<std::uint32_t> prop);
    [[nodiscard]] bool isInSight(double distance) const;

    struct Selection {
        VenuePtr venue; ///< in which it has that number
        PlacedObject object;
    };

    Document& document_;
    double place_ = 0;
    std::optional<Selection> selection_;
};

} // namespace scanline
