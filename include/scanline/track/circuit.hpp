// A circuit as its author wrote it, with its groups spelt out: a list of segments.
#pragma once

#include "scanline/track/layout.hpp"
#include "scanline/track/object_type.hpp"
#include "scanline/track/side.hpp"

#include "scanline/track/feature.hpp"
#include <string>
#include <vector>

namespace scanline {

/// With none, a fence stands far out on the verge.
enum class Wall : std::uint8_t { None, Rail, Concrete, Rock };

/// One kind of object, repeated along a segment.
struct SceneryRow {
    ObjectId object = 0;
    BySide<bool> sides{true, true};
    double every = 20;  ///< metres
    double offset = 6;  ///< metres from the kerb to the nearest part that a car can hit
    double variety = 0; ///< how far sizes differ, as a share
};

/// A single object.
struct Prop {
    ObjectId object = 0;
    double at = 0;     ///< metres into its segment
    double offset = 0; ///< metres right of the centre of the road
    double scale = 1;
    std::string caption{};
    Origin origin = 0;
};

enum class SpillKind : std::uint8_t { Oil, Puddle };

/// An oval of something wet on the road.
struct Spill {
    SpillKind kind{};
    double distance = 0; ///< into its segment, or along the lap once it is on a Road
    double offset = 0;
    double halfLength = 3.4;
    double halfWidth = 1.7;
};

struct Segment {
    double length = 0; ///< metres
    double turn = 0;   ///< degrees, positive to the right
    double rise = 0;   ///< metres
    bool tunnel = false;
    std::optional<double> ceiling{}; ///< metres
    Lanes lanes{};
    BySide<Wall> walls{};
    BySide<Surface> verge{};
    BySide<bool> water{};
    bool adverts = true; ///< whether the theme may put its adverts and banners here
    std::vector<SceneryRow> scenery{};
    std::vector<Prop> props{};
    std::vector<Spill> spills{};
    std::vector<Feature> features{};
    std::vector<GemTrail> gems{};
    Origin origin = 0;
    bool mirrored = false; ///< left and right are the other way about from its text

    [[nodiscard]] bool roofed() const { return tunnel || ceiling; }
};

/// Swaps left and right.
void mirror(Segment& segment, const Catalogue& catalogue);

struct Circuit {
    std::string name;
    std::vector<Segment> segments;
    RallyLevel rally{};
};

} // namespace scanline
