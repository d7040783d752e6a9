#include "scanline/track/circuit.hpp"

namespace scanline {

void mirror(Segment& segment, const Catalogue& catalogue) {
    segment.mirrored = !segment.mirrored;
    segment.turn = -segment.turn;
    segment.walls = segment.walls.swapped();
    segment.verge = segment.verge.swapped();
    segment.water = segment.water.swapped();
    for (SceneryRow& row : segment.scenery) {
        row.sides = row.sides.swapped();
        row.object = catalogue[row.object].twin.value_or(row.object);
    }
    for (Prop& prop : segment.props) {
        prop.offset = -prop.offset;
        prop.object = catalogue[prop.object].twin.value_or(prop.object);
    }
    for (Spill& spill : segment.spills) {
        spill.offset = -spill.offset;
    }
    for (Feature& feature : segment.features) {
        feature.offset = -feature.offset;
    }
    for (GemTrail& trail : segment.gems) {
        trail.first.offset = -trail.first.offset;
        trail.drift = -trail.drift;
    }
}

} // namespace scanline
