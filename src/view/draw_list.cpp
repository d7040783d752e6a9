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

ShapeList& DrawPad::open(DrawKind kind, double z, const Box& clip, std::string_view name) {
    close();
    kind_ = kind;
    name_ = name;
    z_ = z;
    shapes_.setClip(clip);
    return shapes_;
}

void DrawPad::close() {
    if (shapes_.hasRun()) {
        enter(z_);
        draws_.emplace_back(kind_, name_, z_).shapes = shapes_.takeRun();
    }
}

void DrawPad::endLayer() {
    close();
    std::sort(entries_.begin() + sorted_, entries_.end());
    sorted_ = std::ssize(entries_);
}

void DrawPad::enter(double z) {
    entries_.emplace_back(z, layer_, number_, static_cast<std::uint32_t>(draws_.size()));
}

DrawList::DrawList() {
    makePads(1);
}

void DrawList::makePads(std::size_t count) {
    while (pads_.size() < count) {
        pads_.push_back(std::make_unique<DrawPad>());
        pads_.back()->number_ = static_cast<std::uint16_t>(pads_.size() - 1);
    }
}

void DrawList::clear() {
    for (const auto& pad : pads_) {
        pad->shapes_.clear();
        pad->draws_.clear();
        pad->entries_.clear();
        pad->sorted_ = 0;
        pad->layer_ = 0;
    }
    order_.clear();
    runs_.clear();
}

DrawPad& DrawList::beginLayer(std::size_t pad, std::size_t layer) {
    pads_[pad]->endLayer();
    pads_[pad]->layer_ = static_cast<std::uint16_t>(layer);
    return *pads_[pad];
}

void DrawList::inset(DrawList& other, std::string_view name) {
    other.finish();
    pad().close();
    if (const auto box = std::ranges::fold_left_first(
            other.runs_ | std::views::transform(&ShapeRun::box), enclosing)) {
        pad().enter(beforeAll);
        pad().draws_.push_back({DrawKind::Hud, name, beforeAll, {.box = *box}, other.runs_});
    }
}

void DrawList::finish() {
    for (const auto& pad : pads_) {
        pad->endLayer();
        for (const auto layer :
             pad->entries_ | std::views::chunk_by([](const auto& first, const auto& second) {
                 return first.layer == second.layer;
             })) {
            merged_.resize(order_.size() + layer.size());
            std::ranges::merge(order_, layer, merged_.begin(), std::less());
            order_.swap(merged_);
        }
        pad->entries_.clear();
        pad->sorted_ = 0;
    }
    listRuns();
}

void DrawList::keepFirst(std::size_t count) {
    order_.resize(std::min(count, order_.size()));
    listRuns();
}

void DrawList::listRuns() {
    runs_.clear();
    for (const Draw& draw : draws()) {
        std::ranges::copy(draw.runs(), std::back_inserter(runs_));
    }
}

} // namespace scanline
