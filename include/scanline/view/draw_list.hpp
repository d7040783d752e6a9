// Everything in a frame, in the order in which it is painted.
#pragma once

#include "scanline/raster/painter.hpp"

#include "scanline/core/room.hpp"
#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

namespace scanline {

enum class DrawKind : std::uint8_t {
    Sky,
    Cloud,
    Backdrop,
    Road,
    Oil,
    Barrier,
    Structure,
    Sprite,
    Tunnel,
    Car,
    Particle,
    Marker,
    Weather,
    Hud
};

std::string_view nameOf(DrawKind kind);

// The depths of what does not stand in the world.
constexpr double behindAll = std::numeric_limits<double>::infinity();
constexpr double beforeAll = -behindAll;

/// One thing, made of any number of shapes.
struct Draw {
    DrawKind kind{};
    std::string_view name; ///< says which of its kind, where that helps
    double z = 0;
    Box box{};
    ShapeRun shapes{};
    ShapeRun inner{}; ///< of an inset: which of the list's inner runs give the order of its shapes
};

class DrawList {
public:
    void clear();

    /// Starts a draw. The shapes added until the next one starts belong to it.
    ShapeList& open(DrawKind kind, double z, const Box& clip, std::string_view name = {});

    /// Adds all that `fill` puts in another list as one draw, over all that stands in the world.
    /// That list keeps its draws, but their shapes are written straight into this one.
    template <typename Fill>
    void inset(DrawList& other, std::string_view name, Fill fill) {
        lendShapes(other, name);
        fill();
        reclaimShapes(other);
    }

    /// Sorts from back to front. Draws at the same depth keep the order in which they came.
    void finish();

    /// Of a finished list, drops all but the first draws. What is added afterwards goes over them.
    void keepFirst(std::size_t count);

    [[nodiscard]] std::span<const Draw> draws() const { return draws_; }
    [[nodiscard]] const ShapeList& shapes() const { return shapes_; }

    /// The shapes in order, as a Painter takes them.
    [[nodiscard]] std::span<const ShapeRun> runs() const { return runs_; }

private:
    void close();
    void lendShapes(DrawList& other, std::string_view name);
    void reclaimShapes(DrawList& other);
    void listRuns();

    ShapeList shapes_;
    std::vector<Draw> draws_ = withRoomFor<Draw>(8192);
    std::vector<ShapeRun> runs_ = withRoomFor<ShapeRun>(8192);
    std::vector<ShapeRun> innerRuns_ = withRoomFor<ShapeRun>(8192);
    Draw open_;
    bool borrowing_ = false; ///< the shapes are another list's
};

} // namespace scanline
