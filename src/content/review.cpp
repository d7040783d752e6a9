#include "scanline/content/review.hpp"

#include "diagnostics.hpp"
#include "scanline/content/drivers.hpp"
#include "scanline/track/bends.hpp"

#include "scanline/content/gems/gem_review.hpp"
#include "scanline/sim/reference_crew.hpp"
#include <fmt/format.h>
#include <tuple>
#include <utf8.h>

namespace scanline {
namespace {

Origin originAt(const Course& course, double distance) {
    return course.circuit.segments[course.road->at(distance).segment].origin;
}

void reviewBends(const Course& course, std::vector<Warning>& warnings) {
    constexpr double intoBend = 36; // metres: the easing of a bend begins in the segment before
    for (const Bend& bend : findSharpBends(*course.road)) {
        if (isBehindCrest(*course.road, bend)) {
            const auto sharpest =
                std::ranges::max({bend.start, bend.start + intoBend / 2, bend.start + intoBend}, {},
                                 [&](double distance) {
                                     const Segment& segment =
                                         course.circuit.segments[course.road->at(distance).segment];
                                     return directionOf(bend.way) * segment.turn / segment.length;
                                 });
            warnings.push_back({originAt(course, sharpest),
                                fmt::format("the sharp bend at {:.0f} m is hidden behind a crest; "
                                            "lower the crest, or put 100 m of road between them",
                                            bend.start)});
        }
    }
}

void reviewCaption(const Course& course, const PlacedObject& object,
                   std::vector<Warning>& warnings) {
    const ObjectType& type = course.catalogue[object.type];
    const Origin origin = course.road->prop(object.prop.value_or(0)).origin;
    const Slice& site = course.road->at(object.distance);
    if (type.panel.height == 0) {
        warnings.push_back(
            {origin, fmt::format("`{}` has no `panel`, so this text is not shown", type.name)});
    } else if (site.tunnel &&
               object.lift + (type.panel.middle + type.panel.height / 2) * object.scale >
                   site.roof) {
        warnings.push_back({origin, "the roof cuts this text off; move it into the open"});
    }
}

void reviewObjects(const Course& course, std::vector<Warning>& warnings) {
    const Road& road = *course.road;
    road.visitBlockers(0, road.length(), [&](const Obstacle& obstacle, double at) {
        const Prop& prop = road.prop(obstacle.prop.value_or(0));
        warnings.push_back(
            {prop.origin,
             fmt::format("this `{}` stands on the racing line, where cars will hit it; an `offset` "
                         "beyond {:.0f} either way is off the road",
                         course.catalogue[prop.object].name,
                         std::ceil(road.at(at).halfWidth + layout::kerb + obstacle.halfWidth))});
    });
    road.visitObjects(0, road.length(), [&](const PlacedObject& object, double at) {
        const Slice& site = road.at(at);
        if (object.prop && site.tunnel && std::abs(object.offset) > site.tunnelWall()) {
            warnings.push_back({road.prop(*object.prop).origin,
                                "this is behind the tunnel's wall, where nobody will see it"});
        }
        if (object.prop && !road.prop(*object.prop).caption.empty()) {
            reviewCaption(course, object, warnings);
        }
    });
}

void reviewOwnKinds(const Course& course, std::vector<Warning>& warnings) {
    std::set<ObjectId> missing = course.road->turnedAway();
    course.road->visitObjects(
        0, course.road->length(),
        [&missing](const PlacedObject& object, double) { missing.erase(object.type); });
    for (const ObjectId id : missing) {
        if (const ObjectType& type = course.catalogue[id]; type.origin) {
            warnings.push_back(
                {*type.origin,
                 fmt::format("`{}` never appears, because its `solid` would block the "
                             "road; an arch has a part for each leg",
                             type.name)});
        }
    }
    for (const ObjectType& type : course.catalogue) {
        if (type.origin && type.lift > 0 && !type.solids.empty()) {
            warnings.push_back(
                {*type.origin,
                 fmt::format(
                     "cars pass under `{}`, because it has a `lift`; remove that, or its `solid`",
                     type.name)});
        }
    }
}

/// How far the expert gets before its time is up, within a lap. To pass is as good as a whole one.
double driveFirstLap(const Course& course, std::uint64_t seed) {
    Race race = course.startRace(seed);
    driveUntil(race, loadDriver(defaultDriver), seed,
               [](const Race& now) { return now.standing().laps > 0; });
    return race.standing().passed ? course.road->length() : race.world().cars.front().pose.distance;
}

} // namespace

std::vector<Warning> reviewRoad(const Course& course) {
    std::vector<Warning> warnings;
    reviewBends(course, warnings);
    reviewObjects(course, warnings);
    reviewOwnKinds(course, warnings);
    reviewGemsAndJumps(course, warnings);
    return warnings;
}

std::vector<Warning> reviewLettering(const Course& course, ArtStore& art) {
    std::vector<Warning> warnings;
    const auto review = [&](std::string_view what, const std::string& text, Origin origin) {
        const std::u32string letters = utf8::utf8to32(text);
        const auto lacking = std::ranges::find_if(letters, [&art](char32_t letter) {
            return letter > U'~' && !art.screenArt()->font.glyphs.contains(letter);
        });
        if (lacking != letters.end()) {
            warnings.push_back(
                {origin,
                 fmt::format(
                     "{} has `{}` (U+{:04X}), which the game's type lacks and will draw as a box",
                     what, utf8::utf32to8(std::u32string{*lacking}), std::uint32_t{*lacking})});
        }
    };
    review("the circuit's name", course.circuit.name, 0);
    for (const Segment& segment : course.circuit.segments) {
        for (const Prop& prop : segment.props) {
            review("this board's text", prop.caption, prop.origin);
        }
    }
    return warnings;
}

std::vector<Warning> reviewByDriving(const Course& course) {
    constexpr std::uint64_t tries = 3; // one unlucky race is no fault of the road's
    double farthest = 0;
    for (std::uint64_t seed = 1; seed <= tries; ++seed) {
        farthest = std::max(farthest, driveFirstLap(course, seed));
        if (farthest >= course.road->length()) {
            return {};
        }
    }
    return {{originAt(course, farthest),
             fmt::format("the expert cannot finish a lap in time: at best it gets to here, {:.0f} "
                         "m of {:.0f}; clear, widen or ease the road before this",
                         farthest, course.road->length())}};
}

std::string describeWarnings(const Course& course, std::vector<Warning> warnings) {
    // What a group repeats is said once.
    std::ranges::sort(warnings, {}, [](const Warning& warning) {
        return std::tie(warning.origin, warning.message);
    });
    const auto repeats =
        std::ranges::unique(warnings, [](const Warning& first, const Warning& second) {
            constexpr std::size_t gist =
                12; // characters that tell one kind of warning from another
            return first.origin == second.origin &&
                   first.message.compare(0, gist, second.message, 0, gist) == 0;
        });
    warnings.erase(repeats.begin(), repeats.end());
    Diagnostics diagnostics(course.source());
    for (Warning& warning : warnings) {
        diagnostics.add(warning.origin, std::move(warning.message));
    }
    return warnings.empty() ? "" : diagnostics.describe("warning") + '\n';
}

} // namespace scanline
