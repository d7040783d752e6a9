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

double Editor::startOf(std::size_t index) const {
    return segmentBorders(segments())[index];
}

void Editor::goTo(double distance) {
    place_ = distance;
    if (const std::optional<PlacedObject> object = selected();
        !object || wrap(object->distance - place(), road().length()) > sight) {
        select(std::nullopt);
    }
}

void Editor::goToSegment(std::ptrdiff_t index) {
    goTo(startOf(static_cast<std::size_t>(wrapIndex(index, std::ssize(segments())))));
}

void Editor::editAndGoTo(const std::string& text, std::size_t index) {
    const bool staying = index == this->index();
    const double into = place() - startOf(this->index());
    document_.edit(text);
    place_ = startOf(std::min(index, segments().size() - 1));
    place_ += staying && into < segment().length ? into : 0;
}

void Editor::set(Field field, double value) {
    const std::string_view key = fieldNames.at(static_cast<std::size_t>(field));
    const Origin origin = segment().origin;
    const std::optional<PlacedObject> object = selected();
    editAndGoTo(
        value == 0 && field != Field::Length
            ? removeMember(document_.text(), origin, key)
            : setMember(document_.text(), origin, key,
                        numberText(field == Field::Turn ? asWritten(segment(), value) : value)),
        index());
    keepHoldOf(object);
}

void Editor::toggleTunnel() {
    if (segment().ceiling && !segment().tunnel) {
        throw ContentError(document_.path(),
                           "this segment has a `ceiling`, and so is indoors already");
    }
    const std::optional<PlacedObject> object = selected();
    document_.edit(segment().tunnel
                       ? removeMember(document_.text(), segment().origin, "tunnel")
                       : setMember(document_.text(), segment().origin, "tunnel", "true"));
    keepHoldOf(object);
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
    const auto selection = selections_.find(document_.textHash());
    if (selection == selections_.end()) {
        return std::nullopt;
    }
    const std::uint32_t number = selection->second;
    std::size_t home = 0;
    for (std::size_t left = number; left >= segments()[home].props.size(); ++home) {
        left -= segments()[home].props.size();
    }
    const double distance = startOf(home) + road().prop(number).at;
    std::optional<PlacedObject> found;
    road().visitObjects(distance - 1, distance + 1, [&](const PlacedObject& object, double) {
        found = object.prop == number ? object : found;
    });
    return found;
}

void Editor::select(std::optional<std::uint32_t> prop) {
    selections_.clear();
    if (prop) {
        selections_[document_.textHash()] = *prop;
    }
}

void Editor::keepHoldOf(const std::optional<PlacedObject>& object) {
    if (object && object->prop) {
        selections_[document_.textHash()] = *object->prop;
    }
}

void Editor::takeHoldOfNewest(std::size_t segment, Spot within) {
    constexpr double tolerance = 0.01;
    std::uint32_t number = 0;
    for (const Segment& earlier : std::span(segments()).first(segment)) {
        number += static_cast<std::uint32_t>(earlier.props.size());
    }
    for (const Prop& prop : segments()[segment].props) {
        if (std::hypot(prop.at - within.distance, prop.offset - within.offset) < tolerance) {
            selections_[document_.textHash()] = number;
        }
        ++number;
    }
}

void Editor::selectNext() {
    constexpr double viewedFrom = 12; // metres before it
    const PlacedObject current = selected().value_or(PlacedObject{.distance = place()});
    const double from = current.distance;
    bool passed = !current.prop; // others may come before it at the same distance
    select(std::nullopt);
    road().visitObjects(from, from + road().length() + 1,
                        [&](const PlacedObject& object, double at) {
                            if (passed && object.prop && selections_.empty()) {
                                select(object.prop);
                                place_ = at - viewedFrom;
                            }
                            passed = passed || object.prop == current.prop;
                        });
}

void Editor::placeObject(const ObjectType& type, Spot spot) {
    const double distance = wrap(spot.distance, road().length());
    const std::size_t target = indexAt(distance);
    const Segment& home = segments()[target];
    const double at = std::min(snapped(distance - startOf(target)), home.length);
    document_.edit(appendToMember(document_.text(), home.origin, "objects",
                                  fmt::format(R"({{ "object": "{}", "at": {}, "offset": {} }})",
                                              asWritten(home, type, document_.course().catalogue),
                                              numberText(at),
                                              numberText(asWritten(home, snapped(spot.offset))))));
    takeHoldOfNewest(target, {at, snapped(spot.offset)});
}

void Editor::moveSelected(Spot spot, EditKind kind) {
    const std::optional<PlacedObject> object = selected();
    if (!object || !object->prop) {
        return;
    }
    const Origin origin = road().prop(*object->prop).origin;
    const std::string key = keyOfList(document_.text(), origin);
    const double distance = wrap(spot.distance, road().length());
    const std::size_t fromIndex =
        indexAt(wrap(object->distance - road().prop(*object->prop).at + 1e-4, road().length()));
    const std::size_t toIndex = indexAt(distance);
    const Segment& from = segments()[fromIndex];
    const Segment& to = segments()[toIndex];
    const double at = std::min(snapped(distance - startOf(toIndex)), to.length);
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
    if (toIndex == fromIndex) {
        keepHoldOf(object);
    } else {
        takeHoldOfNewest(toIndex, {at, offset});
    }
}

void Editor::removeSelected() {
    if (const std::optional<PlacedObject> object = selected(); object && object->prop) {
        document_.edit(removeItem(document_.text(), road().prop(*object->prop).origin));
    }
}

} // namespace scanline
