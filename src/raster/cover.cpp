#include "cover.hpp"

#include "kernels.hpp"

namespace scanline {

void Cover::find(const ShapeList& list, std::span<const Job> jobs, const Box& band) {
    constexpr int narrowest = 4 * cellWidth; // a smaller sprite hides less than it costs to mark
    top_ = band.top;
    cells_ = static_cast<std::size_t>(band.right / cellWidth) + 2;
    lastJobs_.assign(cells_ * static_cast<std::size_t>(band.height()), 0);
    for (std::uint32_t index = 0; index < jobs.size(); ++index) {
        const Shape& shape = list.shapes()[jobs[index].shape];
        const auto* blit = std::get_if<Blit>(&shape.form);
        if (blit != nullptr && alphaOf(blit->gain) == 0xff && shape.box.width() >= narrowest) {
            mark(blit->sampling, shape.box,
                 intersection({shape.box.left, shape.box.top, shape.box.right, jobs[index].bottom},
                              band),
                 index);
        }
    }
}

void Cover::mark(const Sampling& sampling, const Box& origin, const Box& box, std::uint32_t job) {
    const MipLevel& level = *sampling.level;
    const double pixelsPerUnit = 1.0 / sampling.step;
    const auto columnOf = [&](int texel, int margin) {
        const double column =
            (static_cast<double>(texel) * texelUnit - sampling.u) * pixelsPerUnit + margin;
        return box.left + static_cast<int>(std::clamp<double>(column, 0, box.width()));
    };
    for (int y = box.top; y < box.bottom; ++y) {
        // A pixel is opaque if all four texels that it is filtered from are.
        const auto above = static_cast<std::size_t>(
            std::min((sampling.v + (y - origin.top) * sampling.step) / texelUnit, level.rows - 2));
        const int left =
            columnOf(std::max(level.solid[above].first, level.solid[above + 1].first), 2);
        const int right =
            columnOf(std::min(level.solid[above].end, level.solid[above + 1].end) - 1, -1);
        const auto cells = lastJobs_.begin() + (y - top_) * static_cast<std::ptrdiff_t>(cells_);
        const int first = (left + cellWidth - 1) / cellWidth;
        std::fill(cells + first, cells + std::max(first, right / cellWidth), job);
    }
}

} // namespace scanline
