#include "strokes.hpp"

#include "kernels.hpp"

#include <hwy/cache_control.h>

#include <bit>
#include <ranges>

namespace scanline {
namespace {

/// From row `first` up to row `end`, either of which may be outside the band.
std::uint32_t rowsBetween(int first, int end) {
    const auto above = [](int row) {
        return static_cast<std::uint32_t>(
            (std::uint64_t{1} << std::min(std::max(row, 0), int{bandRows})) - 1);
    };
    return above(end) & ~above(first);
}

/// Finds which rows of a band a sprite touches, and which it fills, between two columns.
class Surveyor {
public:
    struct Survey {
        std::uint32_t ink;
        std::uint32_t solid;
    };

    Surveyor(const Sampling& sampling, const Box& box, int bandTop)
        : stripes_(sampling.level->stripes.data()), lastTexel_(sampling.level->width - 1),
          step_(sampling.step), u_(sampling.u), left_(box.left) {
        // A pixel is filtered from its own row of texels and the next. Each bound is rounded to
        // the safe side, with a hair to spare.
        constexpr float hair = 1.0F / 16;
        const float perTexel = texelUnit / static_cast<float>(step_);
        const float start = static_cast<float>(box.top - bandTop) -
                            static_cast<float>(sampling.v) / texelUnit * perTexel;
        const float before = start - perTexel - hair;
        const float after = start + 1 + hair;
        slopes_ = Float4{-perTexel, perTexel, perTexel, -perTexel};
        starts_ = Float4{before, after, after, before};
    }

    [[nodiscard]] Survey between(int first, int last) const {
        const auto stripeAt = [this](int x, int further) {
            return static_cast<unsigned>(
                       std::min(((u_ + (x - left_) * step_) >> 16) + further, lastTexel_)) /
                   MipLevel::stripeWidth;
        };
        const unsigned from = stripeAt(first, 0);
        const unsigned to = stripeAt(last, 1);
        // A cell never spans more than four, and a fixed count spares the processor a guess.
        const auto at = [this](unsigned stripe) {
            return std::bit_cast<Short4>(stripes_[stripe]);
        };
        const Short4 common = greatestOf(greatestOf(at(from), at(std::min(from + 1, to))),
                                         greatestOf(at(std::min(from + 2, to)), at(to)));
        const Float4 texels =
            __builtin_convertvector(__builtin_convertvector(common, Int4), Float4);
        const Int4 whole = __builtin_convertvector(
            clampEach(texels * slopes_ + starts_, Float4{}, Float4{} + float{bandRows}), Int4);
        const auto above = [](int row) {
            return static_cast<std::uint32_t>((std::uint64_t{1} << row) - 1);
        };
        return {above(whole[1]) & ~above(whole[0]), above(whole[3]) & ~above(whole[2])};
    }

private:
    using Short4 [[gnu::vector_size(8)]] = std::int16_t;

    const MipLevel::Stripe* stripes_;
    int lastTexel_;
    int step_;
    int u_;
    int left_;
    Float4 slopes_{};
    Float4 starts_{};
};

/// Fetches the start of each row of the map that some rows of pixels will need.
void fetchMap(const Sampling& sampling, int top, int bottom) {
    constexpr std::ptrdiff_t line = 16; // entries
    const MipLevel& level = *sampling.level;
    const auto rowAt = [&](int y) {
        return (sampling.v + y * sampling.step) >> 16;
    };
    const std::uint32_t* map = level.row(rowAt(top)) + (sampling.u >> (16 + MipLevel::tileShift));
    const std::ptrdiff_t last = (rowAt(bottom - 1) + 1 - rowAt(top)) * level.tilesAcross;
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

std::span<const Stroke> StrokePlanner::plan(std::span<const ShapeRun* const> runs,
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
                       blit != nullptr && alphaOf(blit->gain) == 0xff);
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
