#include "scanline/track/generator.hpp"

#include <cctype>
#include <cmath>

namespace scanline {
namespace {

constexpr std::size_t mostSteps = 3000;
constexpr double usualTile = 130; // metres
constexpr double shortestRoute = 1600;

/// Quarter turns clockwise from a step to the right.
using Heading = std::size_t;

constexpr std::array<std::pair<int, int>, 4> tileSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

bool reverses(Heading from, Heading to) {
    return (from + 2) % 4 == to;
}

[[noreturn]] void refuseStep(std::size_t index, const std::string& fault) {
    throw RouteError("step " + std::to_string(index + 1) + " of the route " + fault);
}

std::vector<Heading> readSteps(std::string_view letters) {
    std::vector<Heading> steps;
    for (const char letter : letters) {
        const auto code = static_cast<unsigned char>(letter);
        if (std::isspace(code) != 0 || letter == ',') {
            continue;
        }
        const Heading heading =
            std::string_view("rdlu").find(static_cast<char>(std::tolower(code)));
        if (heading == std::string_view::npos) {
            refuseStep(steps.size(), (std::isgraph(code) != 0
                                          ? std::string("is `") + letter + "`, which is unknown"
                                          : "is unknown") +
                                         "; use r, d, l or u");
        }
        if (!steps.empty() && reverses(steps.back(), heading)) {
            refuseStep(steps.size(), "reverses the one before it");
        }
        if (steps.size() == mostSteps) {
            refuseStep(steps.size(), "is past the limit of 3,000 steps");
        }
        steps.push_back(heading);
    }
    if (steps.empty()) {
        throw RouteError("the route is empty; give steps such as rrrdddllluuu");
    }
    return steps;
}

/// Adds the last step home, where the route ends beside its first tile.
void closeRoute(std::vector<Heading>& steps) {
    std::pair<int, int> home;
    for (const Heading heading : steps) {
        home = {home.first - tileSteps.at(heading).first,
                home.second - tileSteps.at(heading).second};
    }
    const std::size_t last = steps.size() - 1;
    if (home != std::pair(0, 0)) {
        const auto closing =
            static_cast<Heading>(std::ranges::find(tileSteps, home) - tileSteps.begin());
        if (closing == tileSteps.size()) {
            refuseStep(last,
                       "leaves it open, " +
                           std::to_string(std::abs(home.first) + std::abs(home.second)) +
                           " steps from its first tile; it must end on that tile or next to it");
        }
        if (reverses(steps.back(), closing)) {
            refuseStep(last, "would have to be reversed to reach the first tile");
        }
        steps.push_back(closing);
    }
    if (reverses(steps.back(), steps.front())) {
        refuseStep(0, "reverses the step that closes the lap");
    }
}

} // namespace

std::vector<Segment> followRoute(std::string_view letters) {
    std::vector<Heading> steps = readSteps(letters);
    closeRoute(steps);
    constexpr double arcShare = std::numbers::pi / 4; // of a tile, taken by a quarter circle
    const double tile = std::max(
        usualTile, std::ceil(shortestRoute / arcShare / static_cast<double>(steps.size())));
    // The road through a tile joins the step into it and the step out of it.
    std::vector<Segment> lap;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Heading change = (steps[(index + 1) % steps.size()] + 4 - steps[index]) % 4;
        if (change != 0) {
            lap.push_back(
                {.length = std::round(tile * arcShare), .turn = change == 1 ? 90.0 : -90.0});
        } else if (!lap.empty() && lap.back().turn == 0) {
            lap.back().length += tile;
        } else {
            lap.push_back({.length = tile});
        }
        lap.back().walls = {Wall::Concrete, Wall::Concrete};
    }
    return lap;
}

} // namespace scanline
