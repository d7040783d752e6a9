#include "scanline/raster/painter.hpp"

#include "kernels.hpp"

#include <hwy/targets.h>

#include <algorithm>
#include <atomic>
#include <utility>

namespace scanline {

/// What one thread paints a band with.
struct alignas(64) Painter::Desk {
    Canvas rows;
    StrokePlanner planner;

    /// `following` is the band to be painted after this one, which may be empty.
    void paint(std::span<const ShapeRun* const> runs, const Box& box, const Box& following,
               Canvas& canvas) {
        // Kernels paint whole cells. Where a row ends within one, they need rows with room for it.
        const bool direct = box.right % cellWidth == 0;
        const Size padded{(box.right + cellWidth - 1) / cellWidth * cellWidth, bandRows};
        if (!direct && rows.size() != padded) {
            rows = Canvas(padded);
        }
        const auto width = static_cast<std::size_t>(box.right);
        const Band band{
            direct ? &canvas.at(0, box.top) : rows.pixels().data(), padded.width,
            canvas.pixels().subspan(static_cast<std::size_t>(following.top) * width,
                                    static_cast<std::size_t>(following.height()) * width),
            box.top};
        const std::span<const Stroke> strokes = planner.plan(runs, box);
        for (int y = box.top; y < box.bottom; ++y) {
            if (!planner.covers(y)) {
                std::fill_n(band.row(y), width, toPixel(black));
            }
        }
        paintBand(strokes, band);
        for (int y = box.top; y < box.bottom && !direct; ++y) {
            std::copy_n(band.row(y), width, &canvas.at(0, y));
        }
    }
};

Painter::Painter(Crew& crew) : crew_(crew), desks_(crew.size()) {}

Painter::~Painter() = default;

void Painter::shareOut(std::span<const ShapeRun> runs, Size size) {
    constexpr std::size_t busyBand = 8192; // runs
    bands_.resize(static_cast<std::size_t>((size.height + bandRows - 1) / bandRows));
    for (int top = 0; Load& band : bands_) {
        band.box = {0, top, size.width, std::min(top + bandRows, size.height)};
        band.runs.clear();
        band.runs.reserve(busyBand);
        top += bandRows;
    }
    for (const ShapeRun& run : runs) {
        for (int band = run.box.top / bandRows; band * bandRows < run.box.bottom; ++band) {
            bands_[static_cast<std::size_t>(band)].runs.push_back(&run);
        }
    }
}

void Painter::paint(std::span<const ShapeRun> runs, Canvas& canvas) {
    shareOut(runs, canvas.size());
    std::atomic<std::size_t> next = 0;
    crew_.share(desks_.size(), [&](std::size_t /*task*/, std::size_t member) {
        for (std::size_t following = next++; following < bands_.size();) {
            const Load& band = bands_[std::exchange(following, next++)];
            desks_[member].paint(band.runs, band.box,
                                 following < bands_.size() ? bands_[following].box : Box{}, canvas);
        }
    });
}

std::string_view vectorPath() {
    // The lowest bit is the best target.
    const std::int64_t targets = hwy::SupportedTargets() & HWY_TARGETS;
    return hwy::TargetName(targets & -targets);
}

} // namespace scanline
