#include "scanline/track/road.hpp"

#include "placement.hpp"
#include "scanline/track/layout.hpp"

#include <tuple>

namespace scanline {

Road::Road(const Circuit& circuit, const Catalogue& catalogue, const Dressing& dressing)
    : Profile(circuit.segments), objects_(placeSigns(*this, dressing)),
      clearHalfWidth_(layout::tunnelWall) {
    placeRows(*this, circuit.segments, catalogue, objects_);
    placeScatters(*this, dressing, catalogue, objects_);
    for (PlacedObject& object : objects_) {
        object.distance = wrap(object.distance, length());
        object.lift += catalogue[object.type].lift;
    }
    std::ranges::sort(objects_, {}, [](const PlacedObject& object) {
        return std::tie(object.distance, object.offset, object.type);
    });

    for (const PlacedObject& object : objects_) {
        for (const Solid& solid : catalogue[object.type].solids) {
            const Obstacle obstacle{object.distance, object.offset + solid.offset * object.scale,
                                    solid.width * object.scale / 2};
            const double innerEdge = std::abs(obstacle.offset) - obstacle.halfWidth;
            if (object.lift == 0 && innerEdge < layout::fence) {
                obstacles_.push_back(obstacle);
                clearHalfWidth_ = std::min(clearHalfWidth_, innerEdge);
            }
        }
    }
}

} // namespace scanline
