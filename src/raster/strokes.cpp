#include "strokes.hpp"

#include "kernels.hpp"

#include <bit>

namespace scanline {
namespace {

/// From row `first` up to row `end`, either of which may be outside the band.
std::uint32_t rowsBetween(int first, int end) {
    const auto above = [](int row) {
        return static_cast<std::uint32_t>((std::uint64_t{1} << std::clamp(row, 0, bandRows)) - 1);
    };
    return above(end) & ~above(first);
}

/// What the texels from one column to another have in common.
MipLevel::Stripe survey(const MipLevel& level, int first, int last) {
    const auto indexOf = [&level](int texel) {
        return static_cast<std::size_t>(std::min(texel, level.stride - 1)) / MipLevel::stripeWidth;
    };
    MipLevel::Stripe all = level.stripes[indexOf(first)];
    for (std::size_t index = indexOf(first) + 1; index <= indexOf(last); ++index) {
        const MipLevel::Stripe& next = level.stripes[index];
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
        const Shape& shape = list.shapes()[job.shape];
        const Box box{shape.box.left, std::max(shape.box.top, band.top), shape.box.right,
                      std::min(job.bottom, band.bottom)};
        if (const auto* blit = std::get_if<Blit>(&shape.form)) {
            planSprite(job.shape, blit->sampling, shape.box, box, alphaOf(blit->gain) == 0xff);
        } else if (const auto* field = std::get_if<FieldBlit>(&shape.form)) {
            planSprite(job.shape, field->sampling, shape.box, box, false);
        } else {
            strokes_.push_back({job.shape, box.top, box.bottom});
        }
    }
    return strokes_;
}

void StrokePlanner::planSprite(std::uint32_t shape, const Sampling& sampling, const Box& origin,
                               const Box& box, bool opaque) {
    const double rowsPerTexel = static_cast<double>(texelUnit) / sampling.step;
    const double firstRow = origin.top - top_ - static_cast<double>(sampling.v) / sampling.step;
    // The row of the band at which a row of texels is reached, rounded down or up with a hair to
    // spare.
    const auto before = [&](int texel) {
        return static_cast<int>(std::clamp(firstRow + texel * rowsPerTexel - 0.01, 0.0, 99.0));
    };
    const auto after = [&](int texel) {
        return static_cast<int>(std::clamp(firstRow + texel * rowsPerTexel + 1.01, 0.0, 99.0));
    };
    const auto texelAt = [&](int x) {
        return (sampling.u + (x - origin.left) * sampling.step) / texelUnit;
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
