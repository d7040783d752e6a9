#include "scanline/authoring/editor.hpp"

#include "prop_match.hpp"
#include "scanline/content/circuit_text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace scanline {
namespace {

constexpr double viewedFrom = 12; // metres before an object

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

double Editor::startOf(std::size_t index) const {
    return segmentBorders(segments())[index];
}

void Editor::goTo(double distance) {
    followSelection();
    place_ = distance;
    if (selection_ && !isInSight(selection_->object.distance)) {
        selection_.reset();
    }
}

void Editor::goToSegment(std::ptrdiff_t index) {
    goTo(startOf(static_cast<std::size_t>(wrapIndex(index, std::ssize(segments())))));
}

void Editor::editAndGoTo(const std::string& text, std::size_t index) {
    const bool staying = index == this->index();
    const double into = place() - startOf(this->index());
    document_.edit(text);
    const std::size_t kept = std::min(index, segments().size() - 1);
    goTo(startOf(kept) + (staying && into < segments()[kept].length ? into : 0));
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
    if (segment().ceiling && !segment().tunnel) {
        throw ContentError(document_.path(),
                           "this segment has a `ceiling`, and so is indoors already");
    }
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
    return selection_ && selection_->venue == document_.venue() ? std::optional(selection_->object)
                                                                : std::nullopt;
}

void Editor::select(std::optional<std::uint32_t> prop) {
    selection_.reset();
    if (prop) {
        const double distance = spotOf(document_.course().circuit, *prop).distance;
        road().visitObjects(distance - 1, distance + 1, [&](const PlacedObject& object, double) {
            if (object.prop == prop) {
                selection_ = {document_.venue(), object};
            }
        });
    }
}

bool Editor::isInSight(double distance) const {
    return wrap(distance - place() + viewedFrom, road().length()) < sight;
}

void Editor::selectAndShow(std::optional<std::uint32_t> prop) {
    select(prop);
    if (selection_ && !isInSight(selection_->object.distance)) {
        place_ = selection_->object.distance - viewedFrom;
    }
}

void Editor::followSelection() {
    if (selection_ && selection_->venue != document_.venue()) {
        const PlacedObject& object = selection_->object;
        selectAndShow(matchProp(selection_->venue->course.circuit, object.prop,
                                document_.course().circuit, object.type,
                                {object.distance, object.offset}));
    }
}

void Editor::editObject(const std::string& text, EditKind kind, std::optional<std::uint32_t> prop,
                        ObjectId type, Spot spot) {
    const VenuePtr before = document_.venue();
    document_.edit(text, kind);
    selectAndShow(matchProp(before->course.circuit, prop, document_.course().circuit, type, spot));
}

void Editor::selectNext() {
    const PlacedObject current = selected().value_or(PlacedObject{.distance = place()});
    const double from = current.distance;
    bool passed = !current.prop; // others may come before it at the same distance
    select(std::nullopt);
    road().visitObjects(from, from + road().length() + 1,
                        [&](const PlacedObject& object, double at) {
                            if (passed && object.prop && !selection_) {
                                select(object.prop);
                                place_ = at - viewedFrom;
                            }
                            passed = passed || object.prop == current.prop;
                        });
}

void Editor::placeObject(ObjectId type, Spot spot) {
    const Catalogue& catalogue = document_.course().catalogue;
    const double distance = wrap(spot.distance, road().length());
    const Segment& home = segments()[indexAt(distance)];
    const double at = std::min(snapped(distance - startOf(indexAt(distance))), home.length);
    const std::string item =
        fmt::format(R"({{ "object": "{}", "at": {}, "offset": {} }})",
                    asWritten(home, catalogue[type], catalogue), numberText(at),
                    numberText(asWritten(home, snapped(spot.offset))));
    editObject(appendToMember(document_.text(), home.origin, "objects", item), EditKind::Fresh,
               std::nullopt, type, {distance, spot.offset});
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
    const double at = std::min(snapped(distance - startOf(indexAt(distance))), to.length);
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
    editObject(text, kind, object->prop, object->type, {distance, offset});
}

void Editor::removeSelected() {
    if (const std::optional<PlacedObject> object = selected(); object && object->prop) {
        document_.edit(removeItem(document_.text(), road().prop(*object->prop).origin));
        selection_.reset();
    }
}

} // namespace scanline
