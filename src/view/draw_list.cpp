#include "scanline/view/draw_list.hpp"

#include <algorithm>
#include <array>

namespace scanline {

std::string_view nameOf(DrawKind kind) {
    constexpr std::array<std::string_view, 14> names{
        "sky",    "cloud",  "backdrop", "road",     "oil",    "barrier", "structure",
        "sprite", "tunnel", "car",      "particle", "marker", "weather", "hud"};
    return names.at(static_cast<std::size_t>(kind));
}

void DrawList::clear() {
    shapes_.clear();
    draws_.clear();
    runs_.clear();
    open_ = {};
}

ShapeList& DrawList::open(DrawKind kind, double z, const Box& clip, std::string_view name) {
    close();
    open_.kind = kind;
    open_.name = name;
    open_.z = z;
    shapes_.setClip(clip);
    return shapes_;
}

void DrawList::inset(const DrawList& other, std::string_view name) {
    open(DrawKind::Hud, beforeAll, {}, name);
    for (const ShapeRun& run : other.runs()) {
        shapes_.append(other.shapes(), run.first, run.end);
    }
}

void DrawList::close() {
    const std::span<const Shape> added = shapes_.shapes().subspan(open_.shapes.first);
    if (added.empty()) {
        return;
    }
    open_.box = added.front().box;
    for (const Shape& shape : added) {
        open_.box = enclosing(open_.box, shape.box);
    }
    open_.shapes.end = static_cast<std::uint32_t>(shapes_.shapes().size());
    draws_.push_back(open_);
    open_.shapes.first = open_.shapes.end;
}

void DrawList::finish() {
    close();
    std::ranges::sort(draws_, [](const Draw& first, const Draw& second) {
        return first.z != second.z ? first.z > second.z : first.shapes.first < second.shapes.first;
    });
    runs_.resize(draws_.size());
    std::ranges::transform(draws_, runs_.begin(), &Draw::shapes);
}

void DrawList::keepFirst(std::size_t count) {
    draws_.resize(std::min(count, draws_.size()));
    runs_.resize(draws_.size());
}

} // namespace scanline
