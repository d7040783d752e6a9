#include "scanline/content/grand_prix/tuning_reader.hpp"

#include "content/readers.hpp"

namespace scanline {
namespace {

constexpr Range secondsRange{1, 600, "seconds"};
constexpr Range spacingRange{20, 5000, "metres"};
constexpr Range paceRange{0.1, 1.2};
constexpr Range pointsRange{0, 1e6};

TrafficLevel readLevel(Fields& fields) {
    return {.spacing = fields["spacing"].number(spacingRange),
            .slowest = fields["slowest"].number(paceRange),
            .fastest = fields["fastest"].number(paceRange),
            .weaving = fields["weaving"].number({0, 2}),
            .courtesy = fields["courtesy"].number({0, 10, "seconds"}),
            .golden = fields["golden"].number({0, 1})};
}

Cup readCup(Fields& fields) {
    return {fields["name"].text(), fields["title"].text(), PictureReader()(fields["picture"]),
            fields["laps"].whole({1, 1000})};
}

} // namespace

GrandPrixTuning readGrandPrixTuning(const Source& source) {
    return readDataFile(source, [](Fields& fields) {
        return GrandPrixTuning{
            .startSeconds = fields["start_seconds"].number(secondsRange),
            .lapSeconds = fields["lap_seconds"].number(secondsRange),
            .referenceLap = fields["reference_lap"].number({10, 100, "seconds"}),
            .crashSpeed = fields["crash_speed"].number({1, 200, "metres per second"}),
            .wreckSeconds = fields["wreck_seconds"].number({0.1, 20, "seconds"}),
            .pointsPerMetre = fields["points_per_metre"].number({0, 1000}),
            .lapPoints = fields["lap_points"].whole(pointsRange),
            .passPoints = fields["pass_points"].whole(pointsRange),
            .goldenPoints = fields["golden_points"].whole(pointsRange),
            .goldenPace = fields["golden_pace"].number(paceRange),
            .ramp = fields["ramp"].objects(1, 100, readLevel),
            .crowding = fields["crowding"].number({0.1, 1}),
            .leastSpacing = fields["least_spacing"].number(spacingRange),
            .cups = fields["cups"].objects(0, 8, readCup),
            .fullLaps = static_cast<int>(fields.number("full_laps", {0, 1000}, 0)),
            .fading = fields.number("fading", {0.1, 1}, 1)};
    });
}

std::unique_ptr<Rules> readGrandPrix(const Source& source) {
    return std::make_unique<GrandPrix>(
        std::make_shared<GrandPrixTuning>(readGrandPrixTuning(source)));
}

} // namespace scanline
