// A circuit's file: its groups, and the lap that they and its segments add up to.
#include "segment_reader.hpp"

#include <fmt/format.h>

#include "content/feature_reader.hpp"
#include <map>
#include <utility>

namespace scanline {
namespace {

constexpr double shortestLap = 1500;
constexpr std::size_t deepestGroups = 32;
constexpr std::size_t longestCircuitName = 60;

// Single objects and spills can stand on the road, where every driver has to look at them.
constexpr std::size_t densestFurniture = 200;
constexpr double furnitureStretch = 100; // metres

/// What a list would come to with its groups spelt out. Limits are checked on this first.
struct Tally {
    double segments = 0;
    double objects = 0;
    bool whole = true; ///< false where a fault leaves the lap's length unknown
};

struct Stretch;

/// A segment, or a use of a group.
struct Piece {
    Segment segment{};
    const Stretch* group = nullptr;
    int repeat = 1;
    bool mirror = false;
};

struct Stretch {
    std::vector<Piece> pieces;
    Tally tally;
    std::size_t depth = 0; ///< of the groups within it
};

void spellOut(const Stretch& stretch, bool mirrored, const Catalogue& catalogue,
              std::vector<Segment>& lap) {
    for (const Piece& piece : stretch.pieces) {
        if (piece.group == nullptr) {
            lap.push_back(piece.segment);
            if (mirrored) {
                mirror(lap.back(), catalogue);
            }
        }
        for (int time = 0; piece.group != nullptr && time < piece.repeat; ++time) {
            spellOut(*piece.group, mirrored != piece.mirror, catalogue, lap);
        }
    }
}

class LapReader {
public:
    LapReader(const Catalogue& catalogue, Segment usual)
        : catalogue_(catalogue), objects_(catalogue), usual_(std::move(usual)) {}

    void readGroups(const Value& groups) {
        for (const Value& member : groups.members()) {
            const auto [place, fresh] = groups_.emplace(canonical(member.name()), Group{member});
            if (fresh) {
                groupNames_.emplace_back(place->first);
            } else {
                member.keyFault(
                    fmt::format("the group `{}` is given twice; keep one", place->first));
            }
        }
        for (auto& [name, group] : groups_) {
            readGroup(group);
        }
    }

    std::vector<Segment> readLap(const Value& list) {
        const Stretch stretch = readStretch(list);
        std::vector<Segment> lap;
        if (stretch.tally.whole) {
            spellOut(stretch, false, catalogue_, lap);
            checkLap(list, lap);
        }
        return lap;
    }

private:
    struct Group {
        Value list;
        bool begun = false;
        std::optional<Stretch> stretch{};
    };

    void readGroup(Group& group) {
        if (!std::exchange(group.begun, true)) {
            ++depth_;
            group.stretch = readStretch(group.list);
            --depth_;
        }
    }

    /// Null after a fault.
    const Stretch* findGroup(const Value& name) {
        const auto found = groups_.find(canonical(name.text()));
        if (found == groups_.end()) {
            if (groups_.empty()) {
                name.fault("there are no groups; name them under `groups`, beside `segments`");
            } else {
                std::ignore = name.choice("group", groupNames_);
            }
            return nullptr;
        }
        Group& group = found->second;
        if (depth_ < deepestGroups) {
            readGroup(group);
        }
        if (group.stretch && group.stretch->depth < deepestGroups) {
            return &*group.stretch;
        }
        name.fault(group.begun && !group.stretch
                       ? fmt::format("the group `{}` would contain itself", found->first)
                       : "groups are nested deeper than the limit of 32 levels");
        return nullptr;
    }

    void readPiece(Fields& fields, Stretch& stretch) {
        Piece& piece = stretch.pieces.emplace_back();
        Tally tally;
        if (const auto name = fields.find("group")) {
            piece.group = findGroup(*name);
            fields.update("repeat", piece.repeat,
                          [](const Value& value) { return value.whole({1, mostSegments}); });
            piece.mirror = fields.flag("mirror");
            tally = piece.group != nullptr ? piece.group->tally : Tally{.whole = false};
            stretch.depth =
                std::max(stretch.depth, piece.group != nullptr ? piece.group->depth + 1 : 0);
        } else {
            piece.segment = readSegment(fields, usual_, objects_);
            tally = {1, countObjects(piece.segment), piece.segment.length > 0};
        }
        Tally& total = stretch.tally;
        total = {total.segments + tally.segments * piece.repeat,
                 total.objects + tally.objects * piece.repeat, total.whole && tally.whole};
        if (total.segments > mostSegments || total.objects > mostObjects) {
            fields.object().fault(total.segments > mostSegments
                                      ? "this takes the circuit over the limit of 20,000 segments"
                                      : "this takes the circuit over the limit of 500,000 placed "
                                        "objects; raise `every`, or repeat less");
            total = {.whole = false};
        }
    }

    Stretch readStretch(const Value& list) {
        Stretch stretch;
        for (const Value& item : list.items(1, mostSegments)) {
            item.object([&](Fields& fields) { readPiece(fields, stretch); });
        }
        stretch.tally.whole = stretch.tally.whole && !stretch.pieces.empty();
        return stretch;
    }

    static void checkLap(const Value& list, std::span<const Segment> lap) {
        const std::vector<double> borders = segmentBorders(lap);
        if (borders.back() < shortestLap) {
            list.fault(
                fmt::format("the lap is {} m long; it must be at least 1,500 m", borders.back()));
        } else if (borders.back() > longestLap) {
            list.fault(
                fmt::format("the lap is {} km long; the limit is 500 km", borders.back() / 1000));
        }
        std::vector<double> places;
        for (std::size_t index = 0; index < lap.size(); ++index) {
            for (const Prop& prop : lap[index].props) {
                places.push_back(borders[index] + prop.at);
            }
            for (const Spill& spill : lap[index].spills) {
                places.push_back(borders[index] + spill.distance);
            }
            for (const Feature& feature : lap[index].features) {
                for (int stride = 0; stride * featureStride < 2 * feature.halfLength; ++stride) {
                    places.push_back(borders[index] + feature.distance - feature.halfLength +
                                     stride * featureStride);
                }
            }
            for (const GemTrail& trail : lap[index].gems) {
                for (int gem = 0; gem < trail.count; ++gem) {
                    places.push_back(borders[index] + trail[gem].distance);
                }
            }
        }
        const double length = std::max(shortestLap, borders.back());
        std::ranges::transform(places, places.begin(),
                               [length](double place) { return wrap(place, length); });
        std::ranges::sort(places);
        for (std::size_t index = 0; index < places.size(); ++index) {
            // It counts on over the start line.
            const std::size_t last = index + densestFurniture;
            const std::size_t laps = last / places.size();
            if (places[last % places.size()] + static_cast<double>(laps) * length - places[index] <
                furnitureStretch) {
                list.fault(fmt::format(
                    "at {:.0f} m there are more single objects, spills, gems and built things than "
                    "the limit of 200 in 100 m",
                    places[index]));
                return;
            }
        }
    }

    const Catalogue& catalogue_;
    ObjectNames objects_;
    Segment usual_;
    std::map<std::string, Group> groups_;
    std::vector<std::string_view> groupNames_;
    std::size_t depth_ = 0;
};

Segment usualSegment(const Course& course) {
    return {.verge = {course.theme.ground, course.theme.ground}};
}

void readWholeForm(Fields& fields, Course& course) {
    fields.requireFormat(1);
    if (const auto schema = fields.find("$schema")) {
        std::ignore = schema->text();
    }
    fields.update("name", course.circuit.name,
                  [](const Value& value) { return value.label(longestCircuitName); });
    if (const auto theme = fields.find("theme")) {
        readTheme(*theme, course);
    } else {
        readShippedTheme(std::string(defaultTheme), course);
    }
    fields.update("rally", course.circuit.rally,
                  [](const Value& value) { return value.object(readRallyLevel); });
    Segment usual = usualSegment(course);
    readCrossSection(fields, usual);
    LapReader reader(course.catalogue, usual);
    if (const auto groups = fields.find("groups")) {
        reader.readGroups(*groups);
    }
    course.circuit.segments = reader.readLap(fields["segments"]);
}

} // namespace

void readCircuit(Course& course) {
    const Source& source = course.files.take(circuitOnShelf);
    course.circuit.name = printable(std::filesystem::path(source.name).stem().string());
    readJson(source, [&course](const Value& root) {
        if (root.is(JsonType::List)) {
            readShippedTheme(std::string(defaultTheme), course);
            course.circuit.segments =
                LapReader(course.catalogue, usualSegment(course)).readLap(root.named("segments"));
        } else {
            root.object([&course](Fields& fields) { readWholeForm(fields, course); });
        }
        return true;
    });
}

} // namespace scanline
