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
};

class DrawList {
public:
    void clear();

    /// Starts a draw. The shapes added until the next one starts belong to it.
    ShapeList& open(DrawKind kind, double z, const Box& clip, std::string_view name = {});

    /// Adds the whole of a finished list as one draw, over all that stands in the world.
    void inset(const DrawList& other, std::string_view name);

    /// Sorts from back to front. Draws at the same depth keep the order in which they came.
    void finish();

    /// Of a finished list, drops all but the first draws. What is added afterwards goes over them.
    void keepFirst(std::size_t count);

    [[nodiscard]] std::span<const Draw> draws() const { return draws_; }
    [[nodiscard]] const ShapeList& shapes() const { return shapes_; }

    /// Each draw's shapes, as a Painter takes them.
    [[nodiscard]] std::span<const ShapeRun> runs() const { return runs_; }

private:
    void close();

    ShapeList shapes_;
    std::vector<Draw> draws_ = withRoomFor<Draw>(8192);
    std::vector<ShapeRun> runs_ = withRoomFor<ShapeRun>(8192);
    Draw open_;
};

} // namespace scanline
