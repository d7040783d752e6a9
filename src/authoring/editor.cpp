#include "scanline/authoring/editor.hpp"

#include "scanline/content/circuit_text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace scanline {
namespace {

/// Objects are placed to the decimetre.
double snapped(double metres) {
    return std::round(metres * 10) / 10;
}

/// From the road's sense of left and right to that of a segment's text.
double asWritten(const Segment& segment, double rightwards) {
    return segment.mirrored ? -rightwards : rightwards;
}

/// The same for a kind of object.
const std::string& asWritten(const Segment& segment, const ObjectType& type,
                             const Catalogue& catalogue) {
    return segment.mirrored && type.twin ? catalogue[*type.twin].name : type.name;
}

/// How many of the segments before one come from the same text, as those of a repeated group do.
std::size_t countTwinsBefore(std::span<const Segment> segments, std::size_t index) {
    return static_cast<std::size_t>(
        std::ranges::count(segments.first(index), segments[index].origin, &Segment::origin));
}

} // namespace

double valueOf(const Segment& segment, Field field) {
    return std::array{segment.length, segment.turn, segment.rise}.at(
        static_cast<std::size_t>(field));
}

std::size_t Editor::indexAt(double distance) const {
    const std::vector<double> borders = segmentBorders(segments());
    return static_cast<std::size_t>(
               std::upper_bound(borders.begin() + 1, borders.end() - 1, distance) -
               borders.begin()) -
           1;
}

void Editor::goToSegment(std::ptrdiff_t index) {
    const std::ptrdiff_t count = std::ssize(segments());
    place_ = segmentBorders(segments())[static_cast<std::size_t>(wrapIndex(index, count))];
}

void Editor::editAndGoTo(const std::string& text, std::size_t index) {
    const bool staying = index == this->index();
    const double into = place() - segmentBorders(segments())[this->index()];
    document_.edit(text);
    goToSegment(static_cast<std::ptrdiff_t>(std::min(index, segments().size() - 1)));
    place_ += staying && into < segment().length ? into : 0;
}

void Editor::set(Field field, double value) {
    const std::string_view key = fieldNames.at(static_cast<std::size_t>(field));
    const Origin origin = segment().origin;
    editAndGoTo(
        value == 0 && field != Field::Length
            ? removeMember(document_.text(), origin, key)
            : setMember(document_.text(), origin, key,
                        numberText(field == Field::Turn ? asWritten(segment(), value) : value)),
        index());
}

void Editor::toggleTunnel() {
    document_.edit(segment().tunnel
                       ? removeMember(document_.text(), segment().origin, "tunnel")
                       : setMember(document_.text(), segment().origin, "tunnel", "true"));
}

void Editor::insertSegment() {
    editAndGoTo(insertItemAfter(document_.text(), segment().origin, R"({ "length": 200 })"),
                index() + 1 + countTwinsBefore(segments(), index()));
}

void Editor::duplicateSegment() {
    editAndGoTo(insertItemAfter(document_.text(), segment().origin,
                                itemText(document_.text(), segment().origin)),
                index() + 1 + countTwinsBefore(segments(), index()));
}

void Editor::removeSegment() {
    editAndGoTo(removeItem(document_.text(), segment().origin),
                index() - countTwinsBefore(segments(), index()));
}

std::optional<PlacedObject> Editor::selected() const {
    constexpr double tolerance = 0.11;
    std::optional<PlacedObject> found;
    if (const std::optional<Spot> spot = selection_) {
        road().visitObjects(spot->distance - tolerance, spot->distance + tolerance,
                            [&](const PlacedObject& object, double) {
                                found = object.prop &&
                                                std::abs(object.offset - spot->offset) < tolerance
                                            ? object
                                            : found;
                            });
    }
    return found;
}

void Editor::selectNext() {
    constexpr double viewedFrom = 12; // metres before it
    const std::optional<PlacedObject> current = selected();
    const auto after =
        current ? std::pair(current->distance, current->offset) : std::pair(place(), -unlimited);
    selection_.reset();
    road().visitObjects(
        after.first, after.first + road().length() + 1, [&](const PlacedObject& object, double at) {
            if (!selection_ && object.prop && std::pair(at, object.offset) > after) {
                selection_ = {object.distance, object.offset};
                place_ = at - viewedFrom;
            }
        });
}

void Editor::placeObject(const ObjectType& type, Spot spot) {
    const double distance = wrap(spot.distance, road().length());
    const Segment& home = segments()[indexAt(distance)];
    const double start = segmentBorders(segments())[indexAt(distance)];
    const double at = std::min(snapped(distance - start), home.length);
    document_.edit(appendToMember(document_.text(), home.origin, "objects",
                                  fmt::format(R"({{ "object": "{}", "at": {}, "offset": {} }})",
                                              asWritten(home, type, document_.course().catalogue),
                                              numberText(at),
                                              numberText(asWritten(home, snapped(spot.offset))))));
    selection_ = {start + at, snapped(spot.offset)};
}

void Editor::moveSelected(Spot spot, EditKind kind) {
    const std::optional<PlacedObject> object = selected();
    if (!object || !object->prop) {
        return;
    }
    const Origin origin = road().prop(*object->prop).origin;
    const std::string key = keyOfList(document_.text(), origin);
    const double distance = wrap(spot.distance, road().length());
    const Segment& from = segments()[indexAt(
        wrap(object->distance - road().prop(*object->prop).at + 1e-4, road().length()))];
    const Segment& to = segments()[indexAt(distance)];
    const double start = segmentBorders(segments())[indexAt(distance)];
    const double at = std::min(snapped(distance - start), to.length);
    // A board or a banner keeps its place across the road.
    const bool free = key == "objects";
    const double offset =
        free ? snapped(spot.offset)
             : object->offset +
                   (object->offset == 0
                        ? 0
                        : signOf(object->offset) * (to.lanes.halfWidth - from.lanes.halfWidth));

    std::string text = setMember(document_.text(), origin, "at", numberText(at));
    text = free ? setMember(text, origin, "offset", numberText(asWritten(to, offset))) : text;
    if (const Catalogue& catalogue = document_.course().catalogue;
        free && to.mirrored != from.mirrored) {
        text = setMember(text, origin, "object",
                         fmt::format(R"("{}")", asWritten(to, catalogue[object->type], catalogue)));
    }
    if (key == "boards" && to.mirrored != from.mirrored &&
        std::ranges::count(from.props, origin, &Prop::origin) == 1) {
        text =
            setMember(text, origin, "side", asWritten(to, offset) < 0 ? R"("left")" : R"("right")");
    }
    if (to.origin != from.origin) {
        // Whichever comes later in the text is changed first, so that the other stays where it is.
        const std::string item = itemText(text, origin);
        const Origin target =
            to.origin > origin ? to.origin + text.size() - document_.text().size() : to.origin;
        text = target > origin ? removeItem(appendToMember(text, target, key, item), origin)
                               : appendToMember(removeItem(text, origin), target, key, item);
    }
    document_.edit(text, kind);
    selection_ = {start + at, offset};
}

void Editor::removeSelected() {
    if (const std::optional<PlacedObject> object = selected(); object && object->prop) {
        document_.edit(removeItem(document_.text(), road().prop(*object->prop).origin));
        selection_.reset();
    }
}

} // namespace scanline
