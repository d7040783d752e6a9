#include "prop_match.hpp"

#include <cmath>
#include <set>

namespace scanline {
namespace {

/// Calls `visit(number, segment, prop, spot)`.
template <typename Visit>
void visitProps(const Circuit& circuit, Visit visit) {
    const std::vector<double> borders = segmentBorders(circuit.segments);
    std::uint32_t number = 0;
    for (std::size_t segment = 0; segment < circuit.segments.size(); ++segment) {
        for (const Prop& prop : circuit.segments[segment].props) {
            visit(number++, segment, prop, Spot{borders[segment] + prop.at, prop.offset});
        }
    }
}

using Likeness = std::tuple<std::size_t, double, double, double, std::string_view>;

Likeness likenessOf(std::size_t segment, const Prop& prop) {
    return {segment, prop.at, prop.offset, prop.scale, prop.caption};
}

} // namespace

Spot spotOf(const Circuit& circuit, std::uint32_t prop) {
    Spot found;
    visitProps(circuit, [&](std::uint32_t number, std::size_t, const Prop&, Spot spot) {
        found = number == prop ? spot : found;
    });
    return found;
}

std::optional<std::uint32_t> matchProp(const Circuit& before, std::optional<std::uint32_t> sought,
                                       const Circuit& after, ObjectId type, Spot near) {
    std::multiset<Likeness> others;
    visitProps(before, [&](std::uint32_t number, std::size_t segment, const Prop& prop, Spot) {
        if (prop.object == type && number != sought) {
            others.insert(likenessOf(segment, prop));
        }
    });
    std::optional<std::uint32_t> nearest;
    double least = unlimited;
    visitProps(after, [&](std::uint32_t number, std::size_t segment, const Prop& prop, Spot spot) {
        const double apart = std::hypot(spot.distance - near.distance, spot.offset - near.offset);
        if (prop.object == type && others.extract(likenessOf(segment, prop)).empty() &&
            apart < least) {
            least = apart;
            nearest = number;
        }
    });
    return nearest;
}

} // namespace scanline
