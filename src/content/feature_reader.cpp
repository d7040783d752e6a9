#include "content/feature_reader.hpp"

#include "content/segment_reader.hpp"

namespace scanline {
namespace {

constexpr Range acrossRange{-40, 40, "metres"};
constexpr Range featureLength{1, 2000, "metres"};
constexpr double wholeWidth = 400; // metres: out to the horizon, or nearly

Feature readOblong(Fields& fields, const Segment& segment, FeatureKind kind, double usualLength,
                   double usualWidth) {
    return {.kind = kind,
            .distance = readAt(fields, segment),
            .offset = fields.number("offset", {-wholeWidth / 2, wholeWidth / 2, "metres"}, 0),
            .halfLength =
                (kind == FeatureKind::Ramp ? usualLength
                                           : fields.number("length", featureLength, usualLength)) /
                2,
            .halfWidth = fields.number("width", {1, wholeWidth, "metres"}, usualWidth) / 2,
            .origin = fields.object().offset()};
}

/// One that spans its segment unless it says otherwise.
Feature readStretch(Fields& fields, const Segment& segment, FeatureKind kind, double usualWidth) {
    if (const auto at = fields.find("at"); at && !fields.find("length")) {
        at->fault(
            "`at` is its middle, so it needs a `length` too; with neither it spans the segment");
    }
    return readOblong(fields, segment, kind, segment.length, usualWidth);
}

Feature readPatch(Fields& fields, const Segment& segment) {
    Feature patch = readStretch(fields, segment, FeatureKind::Patch, wholeWidth);
    patch.surface = static_cast<Surface>(fields["kind"].choice("ground", surfaceNames));
    return patch;
}

Feature readBridge(Fields& fields, const Segment& segment) {
    return readStretch(fields, segment, FeatureKind::Bridge, 2 * segment.lanes.halfWidth);
}

Feature readRamp(Fields& fields, const Segment& segment) {
    Feature ramp = readOblong(fields, segment, FeatureKind::Ramp, rampLength, 6);
    ramp.height = fields.flag("steep") ? steepRampHeight : lowRampHeight;
    return ramp;
}

Feature readBuilding(Fields& fields, const Segment& segment) {
    Feature building = readOblong(fields, segment, FeatureKind::Building, 12, 8);
    building.height = fields.number("height", {1, 60, "metres"}, 8);
    fields.update("style", building.masonry, [](const Value& value) {
        return static_cast<Masonry>(value.choice("style", masonryNames));
    });
    return building;
}

GemTrail readTrail(Fields& fields, const Segment& segment) {
    constexpr Range upwards{0, 30, "metres"};
    GemTrail trail{.first = {.distance = readAt(fields, segment),
                             .offset = fields.number("offset", acrossRange, 0),
                             .height = fields.number("height", upwards, 0),
                             .origin = fields.object().offset()},
                   .every = fields.number("every", {2, 100, "metres"}, GemTrail().every),
                   .drift = fields.number("drift", acrossRange, 0),
                   .climb = fields.number("climb", {-30, 30, "metres"}, 0),
                   .arc = fields.number("arc", upwards, 0)};
    fields.update("gem", trail.first.kind, [](const Value& value) {
        return static_cast<GemKind>(value.choice("gem", gemNames));
    });
    fields.update("count", trail.count, [](const Value& value) { return value.whole({1, 100}); });
    return trail;
}

template <typename Item>
void readList(Fields& fields, std::string_view key, const Segment& segment,
              Item (*read)(Fields&, const Segment&), std::vector<Item>& items) {
    if (const auto list = fields.find(key)) {
        for (const Value& item : list->items(0, mostObjects)) {
            items.push_back(item.object([&](Fields& each) { return read(each, segment); }));
        }
    }
}

} // namespace

double readAt(Fields& fields, const Segment& segment) {
    return fields.number("at", {0, segment.length > 0 ? segment.length : longestLap, "metres"},
                         segment.length / 2);
}

void readFeatures(Fields& fields, Segment& segment) {
    fields.update("ceiling", segment.ceiling,
                  [](const Value& value) { return value.number({5, 30, "metres"}); });
    readList(fields, "ground", segment, readPatch, segment.features);
    readList(fields, "bridges", segment, readBridge, segment.features);
    readList(fields, "ramps", segment, readRamp, segment.features);
    readList(fields, "buildings", segment, readBuilding, segment.features);
    readList(fields, "gems", segment, readTrail, segment.gems);
}

RallyLevel readRallyLevel(Fields& fields) {
    RallyLevel level{.bomber = fields.flag("bomber"), .origin = fields.object().offset()};
    fields.update("seconds", level.seconds,
                  [](const Value& value) { return value.number({10, 3600, "seconds"}); });
    fields.update("pass", level.pass, [](const Value& value) { return value.whole({1, 1e9}); });
    fields.update("police", level.police, [](const Value& value) { return value.whole({0, 8}); });
    return level;
}

} // namespace scanline
