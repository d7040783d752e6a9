// What an author lays on the ground or builds on it, and the gems above it.
#pragma once

#include "scanline/core/maths.hpp"
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string_view>

namespace scanline {

/// Bytes from the start of the circuit's file to the text that something came from.
using Origin = std::size_t;

/// What the ground is made of. A verge is one of the first five.
enum class Surface : std::uint8_t { Grass, Sand, Gravel, Snow, Paved, Tarmac, Ice, Water, Lava };

/// In the order of Surface.
constexpr auto surfaceNames = std::to_array<std::string_view>(
    {"grass", "sand", "gravel", "snow", "paved", "tarmac", "ice", "water", "lava"});

/// Whether a car sinks in it.
constexpr bool isPit(Surface surface) {
    return surface >= Surface::Water;
}

/// Each lies over those before it.
enum class FeatureKind : std::uint8_t { Patch, Bridge, Ramp, Building };

enum class Masonry : std::uint8_t { House, Stone, Ice, Timber };

/// In the order of Masonry.
constexpr auto masonryNames = std::to_array<std::string_view>({"house", "stone", "ice", "timber"});

constexpr double rampLength = 9;
constexpr double lowRampHeight = 1.6;
constexpr double steepRampHeight = 2.7;

/// An oblong that follows the road.
struct Feature {
    FeatureKind kind{};
    Surface surface = Surface::Tarmac;
    Masonry masonry{};
    double distance = 0; ///< of its middle: into its segment, or along the lap once it is on a Road
    double offset = 0;
    double halfLength = 0;
    double halfWidth = 0;
    double height = 0; ///< of a building's roof or a ramp's lip
    Origin origin = 0;

    /// Whether it comes within a margin of a place, which is `past` metres beyond its middle.
    [[nodiscard]] bool covers(double past, double across, double lengthMargin = 0,
                              double widthMargin = 0) const {
        return std::abs(past) <= halfLength + lengthMargin &&
               std::abs(across - offset) <= halfWidth + widthMargin;
    }
};

/// Far more than the Earth's, or a jump would never end. Metres per second squared.
constexpr double gravity = 22;

/// The flight of a car that has left a ramp's lip.
struct Jump {
    const Feature& ramp;
    double speed;

    [[nodiscard]] double rise() const { return speed * ramp.height / (2 * ramp.halfLength); }
    /// Metres from the lip to the landing.
    [[nodiscard]] double length() const {
        return speed * (rise() + std::sqrt(square(rise()) + 2 * gravity * ramp.height)) / gravity;
    }
    [[nodiscard]] double heightAfter(double metres) const {
        return ramp.height + rise() * metres / speed - gravity * square(metres / speed) / 2;
    }
};

/// From the commonest.
enum class GemKind : std::uint8_t { Emerald, Sapphire, Topaz, Ruby, Diamond };

/// In the order of GemKind.
constexpr auto gemNames =
    std::to_array<std::string_view>({"emerald", "sapphire", "topaz", "ruby", "diamond"});

struct Gem {
    GemKind kind{};
    double distance = 0;
    double offset = 0;
    double height = 0; ///< at which a car meets it squarely
    Origin origin = 0;
};

struct GemTrail {
    Gem first{};
    int count = 1;
    double every = 10; ///< metres
    double drift = 0;  ///< metres to the right, from the first gem to the last
    double climb = 0;  ///< the same upwards
    double arc = 0;    ///< metres by which its middle is higher still

    [[nodiscard]] Gem operator[](int index) const {
        const double share = count > 1 ? index / (count - 1.0) : 0;
        return {first.kind, first.distance + index * every, first.offset + drift * share,
                std::max(0.0, first.height + climb * share + 4 * arc * share * (1 - share)),
                first.origin};
    }
};

/// What a circuit says of a Gem Rally on it. What it leaves out follows from its length and gems.
struct RallyLevel {
    std::optional<double> seconds{};
    std::optional<int> pass{}; ///< the score that passes it
    int police = 2;
    bool bomber = false;
    Origin origin = 0;
};

} // namespace scanline
