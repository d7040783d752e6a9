#include "scanline/track/generator.hpp"

#include "scanline/core/random.hpp"
#include "scanline/track/advised_speed.hpp"
#include "scanline/track/bends.hpp"

#include <cmath>
#include <complex>
#include <numeric>

namespace scanline {
namespace {

using Corner = std::complex<double>;

constexpr double leastStraight = 40;
constexpr double startStraight = 200; // metres, at least, on each side of the line

/// A ring whose radius wanders with the noise, stretched so that it has long sides.
std::vector<Corner> placeCorners(Random& random) {
    const std::size_t count = 9 + random.below(4);
    const std::uint64_t noise = random.next();
    const double stretch = random.between(1.2, 1.9);
    const double way = random.chance(0.5) ? -1 : 1;
    std::vector<Corner> corners;
    double perimeter = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double place = static_cast<double>(index) + random.spread(0.35);
        const Corner round =
            std::polar(1 + 0.75 * gradientNoise(noise, place * 0.71 + 0.4),
                       way * 2 * std::numbers::pi * place / static_cast<double>(count));
        corners.emplace_back(round.real() * stretch, round.imag());
    }
    const auto sideAfter = [&](std::size_t index) {
        return std::abs(corners[(index + 1) % count] - corners[index]);
    };
    std::size_t longest = 0;
    for (std::size_t index = 0; index < count; ++index) {
        perimeter += sideAfter(index);
        longest = sideAfter(index) > sideAfter(longest) ? index : longest;
    }
    // The longest side comes last, to hold the start line.
    std::ranges::rotate(corners,
                        corners.begin() + static_cast<std::ptrdiff_t>((longest + 1) % count));
    const double scale = random.between(3500, 4300) / perimeter;
    for (Corner& corner : corners) {
        corner *= scale;
    }
    return corners;
}

/// Each corner becomes an arc, tight where the turn is great and sweeping where it is slight.
std::vector<Segment> roundCorners(std::span<const Corner> corners, Random& random) {
    const std::size_t count = corners.size();
    const auto sideInto = [&](std::size_t index) {
        return corners[index % count] - corners[(index + count - 1) % count];
    };
    std::vector<Segment> lap;
    double lastCut = std::abs(sideInto(0)) / 2;
    for (std::size_t index = 0; index < count; ++index) {
        const double turn = std::arg(sideInto(index + 1) / sideInto(index));
        const double slope = std::max(0.02, std::tan(std::abs(turn) / 2));
        const double room = std::min(std::abs(sideInto(index)), std::abs(sideInto(index + 1)));
        const double wanted = slope > 0.7 ? random.between(60, 150) : random.between(130, 520);
        const double cut = std::min(wanted * slope, 0.46 * room);
        const double straight = std::round(std::abs(sideInto(index)) - lastCut - cut);
        const double arc = std::round(std::max(cut / slope * std::abs(turn), 2 * leastStraight));
        lap.push_back({.length = std::max(straight, leastStraight)});
        lap.push_back({.length = arc, .turn = std::round(turn / radiansPerDegree)});
        lastCut = cut;
    }
    lap.push_back(
        {.length = std::round(std::max(std::abs(sideInto(0)) / 2 - lastCut, leastStraight))});
    return lap;
}

/// A lap worth driving: room at the start, some bends to brake for, and some each way.
bool isWellPaced(std::span<const Segment> lap) {
    const auto bendsWhere = [lap](auto test) {
        return std::ranges::count_if(lap, [&](const Segment& segment) {
            return test(segment.turn * radiansPerDegree / segment.length);
        });
    };
    const auto sharp = bendsWhere(isSharp);
    return lap.front().length >= startStraight && lap.back().length >= startStraight / 2 &&
           sharp >= 2 && sharp <= 5 &&
           bendsWhere([](double curvature) { return std::abs(curvature) > 1.0 / 50; }) == 0 &&
           bendsWhere([](double curvature) { return curvature > 0.001; }) >= 2 &&
           bendsWhere([](double curvature) { return curvature < -0.001; }) >= 2;
}

/// Returns false if the hills hide a sharp bend.
bool raiseHills(std::vector<Segment>& lap, std::uint64_t noise, double relief) {
    constexpr double wavelength = 520;
    constexpr double steepest = 0.11;
    const std::vector<double> borders = segmentBorders(lap);
    double height = 0;
    for (std::size_t index = 1; index + 1 < lap.size(); ++index) {
        // The land comes back down to the level of the start.
        const double toGo = borders[lap.size() - 1] - borders[index + 1];
        const double land =
            relief * gradientNoise(noise, borders[index + 1] / wavelength) * saturate(toGo / 500);
        lap[index].rise = std::round(approach(height, land, steepest * lap[index].length) - height);
        height += lap[index].rise;
    }
    const Profile profile(lap);
    return std::ranges::none_of(findSharpBends(profile),
                                [&](const Bend& bend) { return isBehindCrest(profile, bend); });
}

/// The tunnel takes a straight and the gentlest bend of the middle of the lap.
void boreTunnel(std::vector<Segment>& lap) {
    std::size_t gentlest = 3;
    for (std::size_t index = gentlest; index + 3 < lap.size(); index += 2) {
        if (std::abs(lap[index].turn) / lap[index].length <
            std::abs(lap[gentlest].turn) / lap[gentlest].length) {
            gentlest = index;
        }
    }
    lap[gentlest].tunnel = true;
    lap[gentlest - 1].tunnel = lap[gentlest - 1].length < 300;
}

void addScenery(std::vector<Segment>& lap, const Dressing& dressing, Random& random) {
    std::vector<ObjectId> objects;
    for (const Scatter& scatter : dressing.scatters) {
        if (!scatter.afloat && scatter.nearest >= 14 && scatter.nearest < 30 &&
            scatter.every < 60) {
            objects.append_range(scatter.objects);
        }
    }
    const std::size_t lakeStart = 2 + random.below(lap.size() - 7);
    const Side lakeSide = random.chance(0.5) ? Side::Left : Side::Right;
    for (std::size_t index = 1; index + 1 < lap.size(); ++index) {
        Segment& segment = lap[index];
        if (segment.tunnel) {
            continue;
        }
        segment.water[lakeSide] = index >= lakeStart && index < lakeStart + 4;
        if (!objects.empty() && segment.length > 140 && random.chance(0.6)) {
            const ObjectId object = objects[random.below(objects.size())];
            segment.scenery.push_back({object,
                                       {!segment.water.left, !segment.water.right},
                                       std::round(random.between(16, 30)),
                                       10});
        }
    }
}

} // namespace

std::vector<Segment> generateLap(std::uint64_t seed, const Dressing& dressing) {
    Random random = Random::keyed(seed);
    std::vector<Segment> lap;
    while (lap.empty() || !isWellPaced(lap)) {
        lap = roundCorners(placeCorners(random), random);
    }
    double relief = random.between(28, 48); // metres
    while (!raiseHills(lap, random.next(), relief)) {
        relief *= 0.97;
    }
    boreTunnel(lap);
    addScenery(lap, dressing, random);
    return lap;
}

} // namespace scanline
