#include "readers.hpp"
#include "scanline/track/profile.hpp"

#include <fmt/core.h>

#include <cmath>
#include <limits>

namespace scanline {
namespace {

constexpr std::size_t mostSegments = 20'000;
constexpr std::size_t mostObjects = 500'000;
constexpr double shortestLap = 1500;
constexpr double longestLap = 500'000;
constexpr double leastRadius = 25;
constexpr double steepestGrade = 0.3;
constexpr double rounding = 1 + 1e-9; // a value on a limit is within it
constexpr std::string_view defaultTheme = "meadow";

double readAny(const Value& value, std::string_view unit) {
    constexpr double largest = std::numeric_limits<double>::max();
    return value.number({-largest, largest, unit});
}

double readPositive(const Value& value) {
    const double metres = readAny(value, "metres");
    if (metres <= 0) {
        value.fault(fmt::format("`{}` must be a positive number of metres", value.name()));
    }
    return metres > 0 ? metres : 1;
}

BySide<bool> readSides(const Value& value) {
    constexpr std::array<std::string_view, 3> names{"both", "left", "right"};
    const std::size_t choice = value.choice("side", names);
    return {choice != 2, choice != 1};
}

class SegmentReader {
public:
    explicit SegmentReader(const Catalogue& catalogue) : objectNames_(catalogue) {}

    std::vector<Segment> readLap(const Value& list) {
        std::vector<Segment> segments =
            list.objects(1, mostSegments, [this](Fields& fields) { return readSegment(fields); });
        const double lap = segmentBorders(segments).back();
        if (lengthsKnown_ && !segments.empty() && lap < shortestLap) {
            list.fault(fmt::format("the lap is {} m long; it must be at least 1,500 m", lap));
        } else if (lengthsKnown_ && lap > longestLap) {
            list.fault(fmt::format("the lap is {} km long; the limit is 500 km", lap / 1000));
        }
        return segments;
    }

private:
    Segment readSegment(Fields& fields) {
        const Value length = fields["length"];
        const std::size_t faultsBefore = length.faultCount();
        Segment segment{.length = readPositive(length)};
        if (segment.length > longestLap) {
            length.fault("`length` is over the limit of 500 km for a whole lap");
        }
        // With no length to go by, nothing is said of what depends on it.
        const bool known = length.is(JsonType::Number) && length.faultCount() == faultsBefore;
        lengthsKnown_ = lengthsKnown_ && known;

        if (const auto turn = fields.find("turn")) {
            segment.turn = readAny(*turn, "degrees");
            const double radians = std::abs(segment.turn) * radiansPerDegree;
            if (known && radians * leastRadius > segment.length * rounding) {
                turn->fault(
                    fmt::format("this turn has a mean radius of {:.3g} m, under the limit of "
                                "25 m; turn less or make the segment longer",
                                segment.length / radians));
            }
        }
        if (const auto rise = fields.find("rise")) {
            segment.rise = readAny(*rise, "metres");
            const double grade = std::abs(segment.rise) / segment.length;
            if (known && grade > steepestGrade * rounding) {
                rise->fault(
                    fmt::format("this rise is a mean grade of {:.4g}%, over the limit of 30%; "
                                "rise less or make the segment longer",
                                grade * 100));
            }
        }
        segment.tunnel = fields.flag("tunnel");
        if (const auto water = fields.find("water")) {
            segment.water = readSides(*water);
        }
        if (const auto scenery = fields.find("scenery")) {
            segment.scenery = scenery->list(0, mostObjects, [&](const Value& item) {
                return readRow(item, known ? segment.length : 0);
            });
        }
        return segment;
    }

    SceneryRow readRow(const Value& item, double length) {
        SceneryRow row = item.object([this](Fields& fields) {
            SceneryRow read{.object = objectNames_(fields["object"])};
            if (const auto side = fields.find("side")) {
                read.sides = readSides(*side);
            }
            if (const auto every = fields.find("every")) {
                read.every = readPositive(*every);
            }
            read.offset = fields.number("offset", {0, 500, "metres"}, read.offset);
            return read;
        });
        const bool wasWithin = objects_ <= mostObjects;
        objects_ += std::ceil(length / row.every) * (row.sides.left && row.sides.right ? 2 : 1);
        if (wasWithin && objects_ > mostObjects) {
            item.fault("this row takes the circuit over the limit of 500,000 placed objects; raise "
                       "`every`");
        }
        return row;
    }

    ObjectNames objectNames_;
    double objects_ = 0;
    bool lengthsKnown_ = true;
};

} // namespace

Circuit readCircuit(const Source& source, const Catalogue& catalogue,
                    std::span<const std::string> themes) {
    return readJson(source, [&](const Value& root) {
        Circuit circuit{
            std::filesystem::path(source.name).stem().string(), std::string(defaultTheme), {}};
        SegmentReader reader(catalogue);
        if (root.is(JsonType::List)) {
            circuit.segments = reader.readLap(root.named("segments"));
            return circuit;
        }
        return root.object([&](Fields& fields) {
            fields.requireFormat(1);
            if (const auto name = fields.find("name")) {
                circuit.name = name->text();
            }
            if (const auto theme = fields.find("theme"); theme && !themes.empty()) {
                const std::vector<std::string_view> names(themes.begin(), themes.end());
                circuit.theme = names[theme->choice("theme", names)];
            }
            circuit.segments = reader.readLap(fields["segments"]);
            return circuit;
        });
    });
}

} // namespace scanline
