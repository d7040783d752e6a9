#include "strokes.hpp"

#include "scanline/core/hot.hpp"
#include "surveyor.hpp"

#include <hwy/cache_control.h>

#include <bit>
#include <ranges>

namespace scanline {
namespace {

/// From row `first` up to row `end`, either of which may be outside the band.
std::uint32_t rowsBetween(int first, int end) {
    return rowsAbove(std::min(std::max(end, 0), int{bandRows})) &
           ~rowsAbove(std::min(std::max(first, 0), int{bandRows}));
}

/// Fetches the start of each row of the map that some rows of pixels will need.
void fetchMap(const Sampling& sampling, int top, int bottom) {
    constexpr std::ptrdiff_t line = 16; // entries
    const MipLevel& level = *sampling.level;
    const int first = texelRowOf(sampling, top);
    const std::uint32_t* map =
        level.row(first) + (texelColumnOf(sampling, 0) >> MipLevel::tileShift);
    const std::ptrdiff_t last = (texelRowOf(sampling, bottom - 1) + 1 - first) * level.tilesAcross;
    for (std::ptrdiff_t entry = 0; entry <= last; entry += std::max(line, level.tilesAcross)) {
        hwy::Prefetch(map + entry);
    }
}

/// Done for a whole band at once, the waits overlap.
void fetchStripes(std::span<const ShapeRun* const> runs) {
    for (const ShapeRun* run : runs) {
        if (const auto* blit =
                run->sampled ? std::get_if<Blit>(&run->list->shapes()[run->first].form) : nullptr) {
            hwy::Prefetch(&blit->sampling.level->stripes.front());
            hwy::Prefetch(&blit->sampling.level->stripes.back());
        }
    }
}

} // namespace

SCANLINE_HOT std::span<const Stroke> StrokePlanner::plan(std::span<const ShapeRun* const> runs,
                                                         const Box& band) {
    top_ = band.top;
    open_ = rowsBetween(0, band.height());
    strokes_.clear();
    covered_.assign(static_cast<std::size_t>(band.right / cellWidth) + 1, 0);
    fetchStripes(runs);
    for (const ShapeRun* run : runs | std::views::reverse) {
        const Rows rows = open_ & rowsBetween(run->box.top - top_, run->box.bottom - top_);
        if (rows == 0) {
            continue;
        }
        const int top = top_ + std::countr_zero(rows);
        const int bottom = top_ + std::bit_width(rows);
        if (run->sampled) {
            planMixed(*run, top, bottom);
        } else {
            strokes_.emplace_back(run->list, run->first, run->end, top, bottom);
        }
        if (run->solid && run->box.width() == band.width()) {
            open_ &= ~rows;
        } else if (run->solid && run->box.height() > 1) {
            for (int cell = (run->box.left + cellWidth - 1) / cellWidth;
                 cell < run->box.right / cellWidth; ++cell) {
                covered_[static_cast<std::size_t>(cell)] |= rows;
            }
        }
    }
    return strokes_;
}

void StrokePlanner::planMixed(const ShapeRun& run, int top, int bottom) {
    std::uint32_t end = run.end;
    const auto planFrom = [&](std::uint32_t first) {
        if (first < end) {
            strokes_.emplace_back(run.list, first, end, top, bottom);
        }
    };
    for (std::uint32_t index = run.end; index-- > run.first;) {
        const Shape& shape = run.list->shapes()[index];
        const auto* blit = std::get_if<Blit>(&shape.form);
        const auto* field = std::get_if<FieldBlit>(&shape.form);
        if (blit != nullptr || field != nullptr) {
            planFrom(index + 1);
            end = index;
            planSprite(*run.list, index, blit != nullptr ? blit->sampling : field->sampling,
                       blit != nullptr && blit->gain[3] == opaqueGain);
        }
    }
    planFrom(run.first);
}

void StrokePlanner::planSprite(const ShapeList& list, std::uint32_t shape, const Sampling& sampling,
                               bool opaque) {
    const Box box = list.shapes()[shape].box;
    const Rows inBox = open_ & rowsBetween(box.top - top_, box.bottom - top_);
    if (inBox == 0) {
        return;
    }
    fetchMap(sampling, top_ + std::countr_zero(inBox) - box.top,
             top_ + std::bit_width(inBox) - box.top);
    const Surveyor surveyor(sampling, box, top_);
    // Strokes are painted in reverse, and so from left to right.
    for (int left = (box.right - 1) / cellWidth * cellWidth; left + cellWidth > box.left;
         left -= cellWidth) {
        Rows& covered = covered_[static_cast<std::size_t>(left / cellWidth)];
        if ((inBox & ~covered) == 0) {
            continue;
        }
        const auto [ink, filled] =
            surveyor.between(std::max(left, box.left), std::min(left + cellWidth, box.right) - 1);
        const Rows solid =
            opaque && left >= box.left && left + cellWidth <= box.right ? inBox & filled : 0;
        for (Rows shown = inBox & ~covered & ink; shown != 0;) {
            const int first = std::countr_zero(shown);
            const Rows run = shown & ~(shown + (Rows{1} << first));
            const int end = std::bit_width(run);
            strokes_.emplace_back(&list, shape, shape + 1, top_ + first, top_ + end, left,
                                  (run & ~solid) == 0 ? Stroke::Kind::SolidCell
                                                      : Stroke::Kind::Cell);
            shown &= ~run;
        }
        covered |= solid;
    }
}

} // namespace scanline
