#include "scanline/rules/gems/hoard.hpp"

namespace scanline {
namespace {

constexpr double trailSpacing = 150; // metres from the start of one to the next
constexpr double rallyPace = 50;     // metres per second at which a jump's gems are laid out

/// Most trails are of the common kinds. The rarer a kind, the shorter its trail.
GemTrail drawTrail(const Road& road, double distance, Random& random) {
    const double luck = random.unit();
    const auto rarity = static_cast<int>(std::ranges::count_if(
        std::array{0.5, 0.75, 0.88, 0.96}, [luck](double odds) { return luck > odds; }));
    const double room = road.at(distance).lanes.halfWidth - 1.5;
    // The rare ones lie out over the kerb.
    const double offset =
        rarity >= 2 ? (random.chance(0.5) ? -1 : 1) * (room + 1.6) : random.between(-room, room);
    const double drift =
        rarity >= 2 ? 0 : std::clamp(offset + random.spread(9), -room, room) - offset;
    return {.first = {static_cast<GemKind>(rarity), distance, offset},
            .count = std::max(1, 7 - 2 * rarity),
            .every = 11,
            .drift = drift};
}

} // namespace

std::vector<Gem> generateGems(const Road& road) {
    std::vector<Gem> gems;
    Random random = Random::keyed(road.fingerprint());
    for (int place = 1; (place + 1) * trailSpacing < road.length(); ++place) {
        const GemTrail trail = drawTrail(road, place * trailSpacing, random);
        for (int index = 0; index < trail.count; ++index) {
            Gem gem = trail[index];
            bool blocked = road.terrain().floorAt(gem.distance, gem.offset, unlimited).height > 0;
            road.visitBlockers(gem.distance - 20, gem.distance + 20,
                               [&](const Obstacle& obstacle, double) {
                                   blocked = blocked || std::abs(obstacle.offset - gem.offset) <
                                                            obstacle.halfWidth + gemReachAcross;
                               });
            if (const std::optional<double> open =
                    road.ways().nearestOpen(gem.distance, gem.offset);
                open && !blocked) {
                gem.offset = *open;
                gems.push_back(gem);
            }
        }
    }
    for (const Feature& ramp : road.terrain().features()) {
        if (const Jump jump{ramp, rallyPace}; ramp.kind == FeatureKind::Ramp) {
            const double out = jump.length() / 3;
            const double distance = wrap(ramp.distance + ramp.halfLength + out, road.length());
            if (!road.at(distance).tunnel) {
                gems.push_back({GemKind::Ruby, distance, ramp.offset, jump.heightAfter(out)});
            }
        }
    }
    std::ranges::sort(gems, {}, [](const Gem& gem) {
        return std::tie(gem.distance, gem.offset, gem.height, gem.kind);
    });
    return gems;
}

Hoard::Hoard(const Road& road)
    : gems_(std::make_shared<const std::vector<Gem>>(road.gems().empty() ? generateGems(road)
                                                                         : road.gems())),
      taken_(gems_->size()), left_(gems_->size()) {}

} // namespace scanline
