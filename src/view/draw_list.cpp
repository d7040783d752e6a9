#include "scanline/view/draw_list.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace scanline {

std::string_view nameOf(DrawKind kind) {
    constexpr std::array<std::string_view, 14> names{
        "sky",    "cloud",  "backdrop", "road",     "oil",    "barrier", "structure",
        "sprite", "tunnel", "car",      "particle", "marker", "weather", "hud"};
    return names.at(static_cast<std::size_t>(kind));
}

void DrawList::clear() {
    if (!borrowing_) {
        shapes_.clear();
    }
    draws_.clear();
    runs_.clear();
    innerRuns_.clear();
    open_ = {};
    open_.shapes.first = static_cast<std::uint32_t>(shapes_.shapes().size());
}

ShapeList& DrawList::open(DrawKind kind, double z, const Box& clip, std::string_view name) {
    close();
    open_.kind = kind;
    open_.name = name;
    open_.z = z;
    shapes_.setClip(clip);
    return shapes_;
}

void DrawList::lendShapes(DrawList& other, std::string_view name) {
    open(DrawKind::Hud, beforeAll, {}, name);
    std::swap(shapes_, other.shapes_);
    other.borrowing_ = true;
    other.clear();
}

void DrawList::reclaimShapes(DrawList& other) {
    other.finish();
    other.borrowing_ = false;
    std::swap(shapes_, other.shapes_);
    Draw whole = open_;
    whole.shapes.end = open_.shapes.first = static_cast<std::uint32_t>(shapes_.shapes().size());
    whole.inner.first = static_cast<std::uint32_t>(innerRuns_.size());
    innerRuns_.append_range(other.runs_);
    whole.inner.end = static_cast<std::uint32_t>(innerRuns_.size());
    if (const auto box = std::ranges::fold_left_first(
            other.draws_ | std::views::transform(&Draw::box), enclosing)) {
        whole.box = *box;
        draws_.push_back(whole);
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
    listRuns();
}

void DrawList::keepFirst(std::size_t count) {
    draws_.resize(std::min(count, draws_.size()));
    listRuns();
}

void DrawList::listRuns() {
    runs_.clear();
    for (const Draw& draw : draws_) {
        if (draw.inner.end == 0) {
            runs_.push_back(draw.shapes);
        } else {
            runs_.append_range(
                std::span(innerRuns_).first(draw.inner.end).subspan(draw.inner.first));
        }
    }
}

} // namespace scanline
