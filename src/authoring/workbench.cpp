#include "workbench.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace scanline {
namespace {

constexpr std::array<double, fieldNames.size()> fieldSteps{10, 5, 1};

const std::vector<std::string> studioKeys{
    "THE STUDIO'S KEYS",
    "scrub along the lap (Shift: fast)\t← →, the wheel, or drag on a chart",
    "the segment before or after\t↑ ↓, or click its row",
    "jump to a segment\tG, its number, Enter",
    "choose length, turn or rise\tTab, or click it",
    "change it\tcomma and full stop, click and the wheel, or type a number",
    "tunnel\tT, or click it",
    "insert, duplicate, delete\tI, Ctrl D, Delete",
    "place an object\tO, then a click on the ground or Enter",
    "choose which (Shift: ten at a time)\tPage Up, Page Down, or the wheel",
    "select an object\tN, or click it",
    "move it\tarrows, or drag it",
    "remove it\tDelete",
    "undo, redo, save\tCtrl Z, Ctrl Y, Ctrl S",
    "drive from here, again, come back\tEnter, R, Escape",
    "let go, or leave\tEscape"};

int wayOf(const Buttons& buttons, Key less, Key more) {
    return (buttons.repeated(more) ? 1 : 0) - (buttons.repeated(less) ? 1 : 0);
}

} // namespace

Workbench::Workbench(Document& document) : document_(document), editor_(document) {}

std::span<const Workbench::Command> Workbench::commands() {
    static constexpr std::array all{
        Command{"INSERT", Key::I, false, [](Workbench& bench) { bench.editor_.insertSegment(); }},
        Command{"DUPLICATE", Key::D, true,
                [](Workbench& bench) { bench.editor_.duplicateSegment(); }},
        Command{"DELETE", Key::Delete, false,
                [](Workbench& bench) {
                    if (bench.editor_.selected()) {
                        bench.editor_.removeSelected();
                    } else {
                        bench.editor_.removeSegment();
                    }
                }},
        Command{"TUNNEL", Key::T, false, [](Workbench& bench) { bench.editor_.toggleTunnel(); }},
        Command{"OBJECT", Key::O, false,
                [](Workbench& bench) { bench.placing_ = !bench.placing_; }},
        Command{"UNDO", Key::Z, true, [](Workbench& bench) { bench.document_.undo(); }},
        Command{"REDO", Key::Y, true, [](Workbench& bench) { bench.document_.redo(); }},
        Command{"SAVE", Key::S, true, [](Workbench& bench) { bench.errand_ = Errand::Save; }},
        Command{"DRIVE", Key::F5, false, [](Workbench& bench) { bench.errand_ = Errand::Drive; }},
        Command{"KEYS", Key::F1, false,
                [](Workbench& bench) { bench.helping_ = !bench.helping_; }}};
    return all;
}

bool Workbench::isAskedFor(const Command& command, const Buttons& buttons) {
    const bool shiftedUndo = buttons.pressed(Key::Z) && buttons.shift(); // which is a redo
    return buttons.control() == command.control &&
           (shiftedUndo ? command.key == Key::Y : buttons.pressed(command.key));
}

Errand Workbench::update(const Buttons& buttons, const StudioLayout& layout) {
    errand_ = Errand::None;
    editor_.followSelection();
    if (!entry_.active() && buttons.typed().find_first_of(U"0123456789-") != std::u32string::npos) {
        entry_.begin();
        jumping_ = false;
    }
    if (buttons.mouse().clicked || buttons.pressed({Key::Tab, Key::Up, Key::Down, Key::F5}) ||
        (buttons.control() && buttons.pressed(Key::S))) {
        commitEntry();
    }
    if (entry_.active()) {
        if (const std::optional<double> number = entry_.update(buttons)) {
            finishEntry(*number);
        }
        return errand_;
    }
    for (const Command& command : commands()) {
        if (isAskedFor(command, buttons)) {
            command.run(*this);
            editor_.followSelection();
        }
    }
    navigate(buttons);
    adjust(buttons);

    const Mouse& mouse = buttons.mouse();
    const Point point{mouse.x / layout.scale, mouse.y / layout.scale};
    if (mouse.clicked) {
        click(point, layout);
    }
    if (mouse.moved || (mouse.clicked && drag_ != Drag::Object)) {
        drag(point, layout);
    }
    drag_ = mouse.held ? drag_ : Drag::None;
    if (mouse.wheel != 0) {
        roll(mouse.wheel, point, layout);
    }
    editor_.followSelection();
    return errand_;
}

void Workbench::commitEntry() {
    if (const std::optional<double> number = entry_.finish(); number && !jumping_) {
        finishEntry(*number);
    }
}

void Workbench::finishEntry(double number) {
    if (jumping_) {
        editor_.goToSegment(static_cast<std::ptrdiff_t>(
            std::clamp(number, 0.0, static_cast<double>(segments().size() - 1))));
    } else {
        editor_.set(field_, number);
    }
}

void Workbench::navigate(const Buttons& buttons) {
    if (buttons.pressed(Key::Escape)) {
        errand_ = helping_ || placing_ || editor_.selected() ? Errand::None : Errand::Leave;
        helping_ = placing_ = false;
        editor_.select(std::nullopt);
    } else if (buttons.pressed(Key::G)) {
        entry_.begin();
        jumping_ = true;
    } else if (buttons.pressed(Key::N)) {
        editor_.selectNext();
    } else if (buttons.pressed(Key::Enter) && std::exchange(placing_, false)) {
        const double ahead = editor_.place() + 20;
        editor_.placeObject(objectId(), {ahead, document_.course().road->at(ahead).halfWidth + 4 +
                                                    objectType().width / 2});
    } else if (buttons.pressed(Key::Enter)) {
        errand_ = Errand::Drive;
    }
    const int across = wayOf(buttons, Key::Left, Key::Right);
    const int along = wayOf(buttons, Key::Down, Key::Up);
    const double haste = buttons.shift() ? 5 : 1;
    if (const std::optional<PlacedObject> object = editor_.selected()) {
        if (across != 0 || along != 0) {
            editor_.moveSelected(
                {object->distance + along * haste, object->offset + across * haste / 2});
        }
    } else if (along != 0) {
        editor_.goToSegment(static_cast<std::ptrdiff_t>(editor_.index()) - along);
    } else if (buttons.held(Key::Left) != buttons.held(Key::Right)) {
        editor_.goTo(editor_.place() + (buttons.held(Key::Left) ? -haste : haste));
    }
}

void Workbench::adjust(const Buttons& buttons) {
    if (buttons.pressed(Key::Tab)) {
        field_ = static_cast<Field>(
            (static_cast<std::size_t>(field_) + (buttons.shift() ? fieldNames.size() - 1 : 1)) %
            fieldNames.size());
    }
    nudge(wayOf(buttons, Key::Comma, Key::Period));
    leafThroughObjects(wayOf(buttons, Key::PageUp, Key::PageDown) * (buttons.shift() ? 10 : 1));
}

void Workbench::nudge(int steps) {
    if (steps != 0) {
        editor_.set(field_, valueOf(segments()[editor_.index()], field_) +
                                steps * fieldSteps.at(static_cast<std::size_t>(field_)));
    }
}

void Workbench::leafThroughObjects(int steps) {
    if (steps != 0) {
        const std::ptrdiff_t count = std::ssize(document_.course().catalogue);
        chosenObject_ =
            static_cast<std::size_t>(wrapIndex(std::ptrdiff_t{objectId()} + steps, count));
        placing_ = true;
    }
}

ObjectId Workbench::objectId() const {
    const Catalogue& catalogue = document_.course().catalogue;
    if (chosenObject_) {
        return static_cast<ObjectId>(*chosenObject_ % catalogue.size());
    }
    return static_cast<ObjectId>(
        std::ranges::max_element(catalogue, {},
                                 [](const ObjectType& type) {
                                     return std::pair(type.origin.has_value(), type.name == "oak");
                                 }) -
        catalogue.begin());
}

const ObjectType& Workbench::objectType() const {
    return document_.course().catalogue[objectId()];
}

void Workbench::roll(int notches, Point point, const StudioLayout& layout) {
    const std::optional<Cell> cell = list_.cellAt(layout.list, point, segments().size());
    if (placing_) {
        leafThroughObjects(-notches);
    } else if (cell && clickedCell_ && cell->segment == editor_.index() &&
               cell->column == static_cast<std::size_t>(field_)) {
        nudge(notches);
    } else if (isWithin(point, layout.list)) {
        clickedCell_ = false;
        editor_.goToSegment(static_cast<std::ptrdiff_t>(editor_.index()) - notches);
    } else {
        editor_.goTo(editor_.place() + 12 * notches);
    }
}

void Workbench::click(Point point, const StudioLayout& layout) {
    for (std::size_t index = 0; index < commands().size(); ++index) {
        if (isWithin(point, layout.button(index, commands().size()))) {
            commands()[index].run(*this);
        }
    }
    if (const std::optional<Cell> cell = list_.cellAt(layout.list, point, segments().size())) {
        editor_.select(std::nullopt);
        if (cell->segment != editor_.index()) {
            editor_.goToSegment(static_cast<std::ptrdiff_t>(cell->segment));
        }
        if (cell->column == SegmentList::tunnelColumn) {
            editor_.toggleTunnel();
        } else if (cell->column) {
            field_ = static_cast<Field>(*cell->column);
            clickedCell_ = true;
        }
    } else if (isWithin(point, layout.road)) {
        clickRoad(point, layout);
    } else if (isWithin(point, layout.elevation) || isWithin(point, layout.plan)) {
        drag_ = isWithin(point, layout.plan) ? Drag::Plan : Drag::Elevation;
    }
}

void Workbench::clickRoad(Point point, const StudioLayout& layout) {
    const RoadView view(document_, editor_, layout);
    if (!placing_) {
        editor_.select(view.propAt(point));
        if (const std::optional<PlacedObject> object = editor_.selected()) {
            const Point foot = view.footOf(*object);
            grip_ = {foot.x - point.x, foot.y - point.y};
            drag_ = Drag::Object;
            dragEdit_ = EditKind::Fresh;
        }
    } else if (const std::optional<Spot> spot = view.spotAt(point)) {
        placing_ = false;
        editor_.placeObject(objectId(), *spot);
    }
}

void Workbench::drag(Point point, const StudioLayout& layout) {
    if (drag_ == Drag::Elevation) {
        editor_.goTo(LapChart(document_.course(), layout.elevation).distanceAt(point.x));
    } else if (drag_ == Drag::Plan) {
        editor_.goTo(layout.planDrawing(document_).distanceNear(point));
    } else if (drag_ == Drag::Object) {
        if (const std::optional<Spot> spot = RoadView(document_, editor_, layout)
                                                 .spotAt({point.x + grip_.x, point.y + grip_.y})) {
            const std::string before = document_.text();
            editor_.moveSelected(*spot, dragEdit_);
            dragEdit_ = document_.text() != before ? EditKind::Continued : dragEdit_;
        }
    }
}

std::string Workbench::describe() const {
    if (entry_.active() && jumping_) {
        return fmt::format("jump to segment: {}_", entry_.text());
    }
    const Course& course = document_.course();
    const std::optional<PlacedObject> object = editor_.selected();
    const Segment& segment = segments()[editor_.index()];
    const Origin origin =
        object && object->prop ? course.road->prop(*object->prop).origin : segment.origin;
    const Warning* warning = object ? document_.warningAt(origin) : document_.warningOf(segment);
    const auto uses = std::ranges::count(segments(), segment.origin, &Segment::origin);
    return fmt::format(
        "{}{}      {:.0f} m of {:.0f}      line {}{}      {}{}",
        printable(document_.path().filename().string()), document_.edited() ? " (not saved)" : "",
        editor_.place(), course.road->length(),
        1 + std::ranges::count(std::string_view(document_.text()).substr(0, origin), '\n'),
        uses > 1 ? fmt::format(", in a group that is used {} times", uses) : "",
        object ? fmt::format("{} is selected      ", course.catalogue[object->type].name) : "",
        warning != nullptr ? warning->message
                           : fmt::format("warnings: {}", document_.warnings().size()));
}

void Workbench::drawPlacing(Game& game, Overlay& overlay, const StudioLayout& layout) {
    const Rect card{layout.road.left + 10, layout.road.bottom - 200, layout.road.left + 200,
                    layout.road.bottom - 10};
    if (card_.venue.lock() != document_.venue() || card_.type != objectId()) {
        card_ = {document_.venue(), objectId(),
                 game.art.spriteOf(document_.course(), objectType().picture)};
    }
    overlay.fill(card, ink::night.faded(0.9));
    overlay.sprite(*card_.sprite, {card.left + 95, card.top + 72},
                   std::min(124.0, 170 * card_.sprite->heightPerWidth()));
    overlay.fitText(objectType().name, {card.left + 95, card.bottom - 34},
                    {12, ink::gold, Align::Centre}, 170);
    overlay.fitText("wheel: choose    click: place", {card.left + 95, card.bottom - 12},
                    {9, white, Align::Centre}, 174);
}

void Workbench::draw(Game& game, const StudioLayout& layout, const Box& viewport, Frame& frame) {
    const RoadView view(document_, editor_, layout);
    drawEmptyRoad(*document_.venue(), view.mount(), layout.roadPixels, frame);
    Overlay overlay(*game.art.screenArt(), viewport, frame.list, layout.scale);
    view.drawMarks(overlay, editor_.selected());
    overlay.fill({layout.road.right, 0, layout.whole.right, layout.whole.bottom}, ink::night);
    overlay.fill({0, layout.road.bottom, layout.road.right, layout.whole.bottom}, ink::night);
    for (std::size_t index = 0; index < commands().size(); ++index) {
        const Command& command = commands()[index];
        const bool lit =
            (command.key == Key::O && placing_) || (command.key == Key::S && document_.edited());
        drawButton(overlay, layout.button(index, commands().size()), command.label, lit);
    }
    list_.reveal(layout.list, editor_.index(), segments().size());
    list_.draw(overlay, layout.list, document_, {editor_.index(), static_cast<std::size_t>(field_)},
               entry_.active() && !jumping_ ? std::optional(entry_.text()) : std::nullopt);
    drawLapPanels(overlay, layout, document_, editor_);
    if (document_.course().road->hasTerrainOrGems()) {
        drawRoadAhead(overlay, layout, document_, editor_);
    }
    overlay.fitText(describe(), {10, layout.status.bottom - 10}, {11, white},
                    layout.whole.right - 20);
    if (placing_) {
        drawPlacing(game, overlay, layout);
    }
    if (helping_) {
        drawTextPanel(overlay, {layout.road.right / 2 - 320, 90}, 640, studioKeys);
    }
}

} // namespace scanline
