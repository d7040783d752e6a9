// Everything in a frame, in the order in which it is painted.
#pragma once

#include "scanline/raster/painter.hpp"

#include "scanline/core/room.hpp"
#include <cstdint>
#include <limits>
#include <memory>
#include <ranges>
#include <string_view>
#include <tuple>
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
    ShapeRun shapes{};                 ///< an inset has only the box
    std::span<const ShapeRun> inset{}; ///< all that another list holds

    [[nodiscard]] const Box& box() const { return shapes.box; }
    [[nodiscard]] std::span<const ShapeRun> runs() const {
        return inset.empty() ? std::span(&shapes, 1) : inset;
    }
};

/// The part of a DrawList that one thread writes.
class alignas(64) DrawPad {
public:
    /// Starts a draw. The shapes added until the next one starts belong to it.
    ShapeList& open(DrawKind kind, double z, const Box& clip, std::string_view name = {});

private:
    friend class DrawList;

    /// Where a draw is kept, and all that it is sorted by.
    struct Entry {
        double z;
        std::uint16_t layer;
        std::uint16_t pad;
        std::uint32_t draw;

        /// Whether it is painted earlier.
        bool operator<(const Entry& other) const {
            return z != other.z ? z > other.z
                                : std::tie(layer, draw) < std::tie(other.layer, other.draw);
        }
    };

    void close();
    void endLayer();      ///< and sort it
    void enter(double z); ///< the draw that is about to be added

    ShapeList shapes_;
    std::vector<Draw> draws_ = withRoomFor<Draw>(8192);
    std::vector<Entry> entries_ = withRoomFor<Entry>(8192);
    std::ptrdiff_t sorted_ = 0; ///< entries, each layer by itself
    // Of the draw that is open.
    DrawKind kind_{};
    std::string_view name_;
    double z_ = 0;
    std::uint16_t layer_ = 0;
    std::uint16_t number_ = 0;
};

class DrawList {
public:
    DrawList();

    void clear();

    /// The one that is written outside `fillLayers`.
    DrawPad& pad() { return *pads_.front(); }

    /// Starts a draw, as DrawPad does.
    ShapeList& open(DrawKind kind, double z, const Box& clip, std::string_view name = {}) {
        return pad().open(kind, z, clip, name);
    }

    /// Has a crew call `fill(layer, pad)` for each of so many layers. The list comes out as if they
    /// had been filled one by one, from the last to the first.
    template <typename Fill>
    void fillLayers(Crew& crew, std::size_t layers, const Fill& fill) {
        makePads(crew.size());
        const std::size_t after = pad().layer_ + layers + 1;
        crew.share(layers, [&](std::size_t layer, std::size_t member) {
            fill(layer, beginLayer(member, after - 1 - layer));
            pads_[member]->endLayer();
        });
        beginLayer(0, after);
    }

    /// Finishes another list and adds it as one draw, over all that stands in the world. It must
    /// stay as it is until this one has been painted.
    void inset(DrawList& other, std::string_view name);

    /// Sorts from back to front. Draws at the same depth keep the order in which they came.
    void finish();

    /// Of a finished list, drops all but the first draws. What is added afterwards goes over them.
    void keepFirst(std::size_t count);

    /// A view of the draws of a finished list.
    [[nodiscard]] auto draws() const {
        return std::views::iota(0UZ, order_.size()) |
               std::views::transform(
                   [this](std::size_t index) -> const Draw& { return at(index); });
    }
    [[nodiscard]] const Draw& at(std::size_t index) const {
        return pads_[order_[index].pad]->draws_[order_[index].draw];
    }

    /// The shapes in order, as a Painter takes them.
    [[nodiscard]] std::span<const ShapeRun> runs() const { return runs_; }

private:
    void makePads(std::size_t count);
    DrawPad& beginLayer(std::size_t pad, std::size_t layer);
    void listRuns();

    std::vector<std::unique_ptr<DrawPad>> pads_; ///< runs point into them
    std::vector<DrawPad::Entry> order_ = withRoomFor<DrawPad::Entry>(8192);
    std::vector<DrawPad::Entry> merged_ = withRoomFor<DrawPad::Entry>(8192);
    std::vector<ShapeRun> runs_ = withRoomFor<ShapeRun>(16384);
};

} // namespace scanline
