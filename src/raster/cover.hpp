// Which parts of a band later sprites will cover wholly, so that earlier ones need not paint them.
#pragma once

#include "scanline/raster/shape_list.hpp"

namespace scanline {

/// A shape to paint, down to the row from which something later covers it.
struct Job {
    std::uint32_t shape;
    int bottom;
};

class Cover {
public:
    static constexpr int cellWidth = 16; ///< pixels

    /// `jobs` are in the order of painting.
    void find(const ShapeList& list, std::span<const Job> jobs, const Box& band);

    /// For each cell of a row, and one beyond: the last job that covers it wholly, or 0.
    [[nodiscard]] const std::uint32_t* row(int y) const {
        return &lastJobs_[static_cast<std::size_t>(y - top_) * cells_];
    }

private:
    void mark(const Sampling& sampling, const Box& origin, const Box& box, std::uint32_t job);

    std::vector<std::uint32_t> lastJobs_;
    std::size_t cells_ = 0;
    int top_ = 0;
};

} // namespace scanline
