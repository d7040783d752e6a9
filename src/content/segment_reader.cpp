#include "segment_reader.hpp"

#include <fmt/format.h>

#include "content/feature_reader.hpp"
#include <cmath>

namespace scanline {
namespace {

constexpr double leastRadius = 25;
constexpr double steepestGrade = 0.3;
constexpr double narrowestLane = 3.2;
constexpr double rounding = 1 + 1e-9; // a value on a limit is within it
constexpr std::size_t longestCaption = 40;
constexpr double boardMargin = 8; // metres from the tarmac to the middle of a board

double readAny(const Value& value, std::string_view unit) {
    constexpr double largest = std::numeric_limits<double>::max();
    return value.number({-largest, largest, unit});
}

/// 0 if it is faulty.
double readPositive(const Value& value) {
    const double metres = readAny(value, "metres");
    if (metres <= 0) {
        value.fault(fmt::format("`{}` must be a positive number of metres", value.name()));
    }
    return value.is(JsonType::Number) ? std::max(0.0, metres) : 0;
}

BySide<bool> readSides(const Value& value) {
    constexpr std::array<std::string_view, 3> names{"both", "left", "right"};
    const std::size_t choice = value.choice("side", names);
    return {choice != 2, choice != 1};
}

Wall readWall(const Value& value) {
    return static_cast<Wall>(value.choice("wall", wallNames));
}

/// One value for both sides, or an object with `left` and `right`.
template <typename T>
void readBySide(Fields& fields, std::string_view key, BySide<T>& sides, T (*read)(const Value&)) {
    const std::optional<Value> value = fields.find(key);
    if (value && value->is(JsonType::Object)) {
        value->object([&](Fields& each) {
            each.update("left", sides.left, read);
            each.update("right", sides.right, read);
        });
    } else if (value) {
        sides.left = sides.right = read(*value);
    }
}

void readLanes(Fields& fields, Lanes& lanes) {
    const auto count = fields.find("lanes");
    const auto width = fields.find("width");
    if (count) {
        lanes.count = count->whole({layout::fewestLanes, layout::mostLanes});
        lanes.halfWidth = lanes.count * layout::laneWidth / 2;
    }
    if (!width) {
        return;
    }
    lanes.halfWidth = width->number({8, 28, "metres"}) / 2;
    if (!count) {
        lanes.count = static_cast<int>(std::lround(2 * lanes.halfWidth / layout::laneWidth));
    } else if (width->is(JsonType::Number) && lanes.width() * rounding < narrowestLane) {
        width->fault(fmt::format("{} lanes need a `width` of at least {:.3g} metres", lanes.count,
                                 lanes.count * narrowestLane));
    }
}

void readShape(Fields& fields, Segment& segment) {
    const Value length = fields["length"];
    segment.length = readPositive(length);
    if (segment.length > longestLap) {
        length.fault("`length` is over the limit of 500 km for a whole lap");
        segment.length = 0;
    }
    if (const auto turn = fields.find("turn")) {
        segment.turn = readAny(*turn, "degrees");
        const double radians = std::abs(segment.turn) * radiansPerDegree;
        if (segment.length > 0 && radians * leastRadius > segment.length * rounding) {
            turn->fault(fmt::format("this turn has a mean radius of {:.4g} m, under the limit of "
                                    "25 m; turn less or make the segment longer",
                                    segment.length / radians));
        }
    }
    if (const auto rise = fields.find("rise")) {
        segment.rise = readAny(*rise, "metres");
        if (segment.length > 0 &&
            std::abs(segment.rise) > steepestGrade * rounding * segment.length) {
            rise->fault(fmt::format("this rise is a mean grade of {:.4g}%, over the limit of 30%; "
                                    "rise less or make the segment longer",
                                    std::abs(segment.rise) / segment.length * 100));
        }
    }
}

/// Reads the lists of what stands along one segment.
struct FurnitureReader {
    Segment& segment;
    const ObjectNames& objects;

    void readRow(Fields& fields) const {
        SceneryRow row{.object = objects(fields["object"])};
        fields.update("side", row.sides, readSides);
        if (const auto every = fields.find("every")) {
            const double metres = readPositive(*every);
            row.every = metres > 0 ? metres : row.every;
        }
        row.offset = fields.number("offset", {0, 500, "metres"}, row.offset);
        row.variety = fields.number("variety", varietyRange, 0);
        segment.scenery.push_back(row);
    }

    void readObject(Fields& fields) const {
        Prop prop{.object = objects(fields["object"]),
                  .at = readAt(fields, segment),
                  .offset = fields["offset"].number({-500, 500, "metres"}),
                  .scale = fields.number("scale", {0.2, 5}, 1),
                  .origin = fields.object().offset()};
        fields.update("text", prop.caption,
                      [](const Value& value) { return value.label(longestCaption); });
        segment.props.push_back(std::move(prop));
    }

    [[nodiscard]] Prop readSign(Fields& fields, std::string_view object) const {
        return {.object = objects.idOf(object),
                .at = readAt(fields, segment),
                .caption = fields["text"].label(longestCaption),
                .origin = fields.object().offset()};
    }

    void readBoard(Fields& fields) const {
        Prop board = readSign(fields, "board");
        BySide<bool> sides{false, true};
        fields.update("side", sides, readSides);
        for (const Side side : bothSides) {
            board.offset = directionOf(side) * (segment.lanes.halfWidth + boardMargin);
            if (sides[side]) {
                segment.props.push_back(board);
            }
        }
    }

    void readBanner(Fields& fields) const { segment.props.push_back(readSign(fields, "banner")); }

    template <SpillKind Kind>
    void readSpill(Fields& fields) const {
        const Spill usual;
        segment.spills.push_back(
            {Kind, readAt(fields, segment), fields.number("offset", {-14, 14, "metres"}, 0),
             fields.number("length", {1, Road::longestSpill, "metres"}, 2 * usual.halfLength) / 2,
             fields.number("width", {1, 28, "metres"}, 2 * usual.halfWidth) / 2});
    }

    void readEach(Fields& fields, std::string_view key,
                  void (FurnitureReader::*read)(Fields&) const) const {
        if (const auto list = fields.find(key)) {
            for (const Value& item : list->items(0, mostObjects)) {
                item.object([&](Fields& each) { (this->*read)(each); });
            }
        }
    }
};

} // namespace

Surface readSurface(const Value& value) {
    return static_cast<Surface>(value.choice(
        "ground", std::span(surfaceNames).first(static_cast<std::size_t>(Surface::Tarmac))));
}

void readCrossSection(Fields& fields, Segment& segment) {
    readLanes(fields, segment.lanes);
    readBySide(fields, "walls", segment.walls, readWall);
    readBySide(fields, "verge", segment.verge, readSurface);
    fields.update("adverts", segment.adverts, &Value::flag);
}

Segment readSegment(Fields& fields, const Segment& usual, const ObjectNames& objects) {
    Segment segment = usual;
    segment.origin = fields.object().offset();
    readShape(fields, segment);
    segment.tunnel = fields.flag("tunnel");
    readCrossSection(fields, segment);
    fields.update("water", segment.water, readSides);
    const FurnitureReader reader{segment, objects};
    reader.readEach(fields, "scenery", &FurnitureReader::readRow);
    reader.readEach(fields, "objects", &FurnitureReader::readObject);
    reader.readEach(fields, "boards", &FurnitureReader::readBoard);
    reader.readEach(fields, "banners", &FurnitureReader::readBanner);
    reader.readEach(fields, "oil", &FurnitureReader::readSpill<SpillKind::Oil>);
    reader.readEach(fields, "puddles", &FurnitureReader::readSpill<SpillKind::Puddle>);
    readFeatures(fields, segment);
    return segment;
}

double countObjects(const Segment& segment) {
    auto count = static_cast<double>(segment.props.size() + segment.spills.size());
    for (const SceneryRow& row : segment.scenery) {
        // On the road a segment's ends are rounded to the millimetre.
        count += std::ceil(std::max(segment.length, 0.002) / row.every) *
                 (row.sides.left && row.sides.right ? 2 : 1);
    }
    for (const Feature& feature : segment.features) {
        count += std::ceil(2 * feature.halfLength / featureStride);
    }
    for (const GemTrail& trail : segment.gems) {
        count += trail.count;
    }
    return count;
}

} // namespace scanline
