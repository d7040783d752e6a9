// The studio's edits, at a place on the road. Each throws a ContentError, and changes nothing, if
// it would make the circuit faulty.
#pragma once

#include "scanline/authoring/document.hpp"

#include <map>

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
    /// It lets go of an object that can no longer be seen.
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
    void placeObject(const ObjectType& type, Spot spot);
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
    /// After an edit that has left the props in their order.
    void keepHoldOf(const std::optional<PlacedObject>& object);
    /// After one that has put a prop at the end of a list.
    void takeHoldOfNewest(std::size_t segment, Spot within);

    Document& document_;
    double place_ = 0;
    /// The selected prop's number in each text that it has been in, by the text's hash. So an undo
    /// keeps hold of it.
    std::map<std::size_t, std::uint32_t> selections_;
};

} // namespace scanline
