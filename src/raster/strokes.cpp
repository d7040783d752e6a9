#include "strokes.hpp"

#include "kernels.hpp"

#include <bit>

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

/// What the texels from one column to another have in common.
MipLevel::Stripe survey(const MipLevel& level, int first, int last) {
    const auto indexOf = [&level](int texel) {
        return static_cast<std::size_t>(std::min(texel, level.stride - 1)) / MipLevel::stripeWidth;
    };
    MipLevel::Stripe all = level.stripes[indexOf(first)];
    // A cell never spans more than five, and a fixed count spares the processor a guess.
    for (std::size_t step = 1; step < 5; ++step) {
        const MipLevel::Stripe& next =
            level.stripes[std::min(indexOf(first) + step, indexOf(last))];
        all = {std::min(all.inkTop, next.inkTop), std::max(all.inkEnd, next.inkEnd),
               std::max(all.solidTop, next.solidTop), std::min(all.solidEnd, next.solidEnd)};
    }
    return all;
}

} // namespace

std::span<const Stroke> StrokePlanner::plan(const ShapeList& list, std::span<const Job> jobs,
                                            const Box& band) {
    top_ = band.top;
    strokes_.clear();
    covered_.assign(static_cast<std::size_t>(band.right / cellWidth) + 1, 0);
    for (const Job& job : jobs) {
        const int top = std::max(job.top, band.top);
        const int bottom = std::min(job.bottom, band.bottom);
        if (!job.sampled) {
            strokes_.push_back({job.shape, top, bottom});
            continue;
        }
        const Shape& shape = list.shapes()[job.shape];
        const auto* blit = std::get_if<Blit>(&shape.form);
        planSprite(job.shape,
                   blit != nullptr ? blit->sampling : std::get<FieldBlit>(shape.form).sampling,
                   shape.box, {shape.box.left, top, shape.box.right, bottom},
                   blit != nullptr && alphaOf(blit->gain) == 0xff);
    }
    return strokes_;
}

void StrokePlanner::planSprite(std::uint32_t shape, const Sampling& sampling, const Box& origin,
                               const Box& box, bool opaque) {
    // The row of the band at which a row of texels is reached, rounded down or up with a hair to
    // spare.
    constexpr int grain = 32;
    constexpr std::int64_t row = std::int64_t{1} << grain;
    const std::int64_t perTexel = texelUnit * row / sampling.step;
    const std::int64_t start = (origin.top - top_) * row - sampling.v * row / sampling.step;
    const auto rowOf = [&](int texel, std::int64_t bias) {
        return static_cast<int>((start + texel * perTexel + bias) >> grain);
    };
    const auto before = [&](int texel) {
        return rowOf(texel, -row / 64);
    };
    const auto after = [&](int texel) {
        return rowOf(texel, row + row / 64);
    };
    const auto texelAt = [&](int x) {
        return (sampling.u + (x - origin.left) * sampling.step) >> 16;
    };
    const Rows inBox = rowsBetween(box.top - top_, box.bottom - top_);
    // Strokes are painted in reverse, and so from left to right.
    for (int left = (box.right - 1) / cellWidth * cellWidth; left + cellWidth > box.left;
         left -= cellWidth) {
        Rows& covered = covered_[static_cast<std::size_t>(left / cellWidth)];
        if ((inBox & ~covered) == 0) {
            continue;
        }
        // A pixel is filtered from its own texel and the next, both across and down.
        const MipLevel::Stripe texels =
            survey(*sampling.level, texelAt(std::max(left, box.left)),
                   texelAt(std::min(left + cellWidth, box.right) - 1) + 1);
        const bool whole = opaque && left >= box.left && left + cellWidth <= box.right;
        const Rows solid =
            whole ? inBox & rowsBetween(after(texels.solidTop), before(texels.solidEnd - 1)) : 0;
        for (Rows shown =
                 inBox & ~covered & rowsBetween(before(texels.inkTop - 1), after(texels.inkEnd));
             shown != 0;) {
            const int first = std::countr_zero(shown);
            const int end = first + std::countr_one(shown >> first);
            const Rows run = rowsBetween(first, end);
            strokes_.push_back({shape, top_ + first, top_ + end, left, (run & ~solid) == 0});
            shown &= ~run;
        }
        covered |= solid;
    }
}

} // namespace scanline
