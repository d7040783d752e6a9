#include "scanline/raster/painter.hpp"

#include "kernels.hpp"

#include <hwy/cache_control.h>
#include <hwy/targets.h>

#include <atomic>
#include <barrier>
#include <ranges>
#include <thread>
#include <utility>
#include <vector>

namespace scanline {
namespace {

constexpr std::size_t busyBand = 8192; // shapes
constexpr std::size_t runLead = 3;     // how many runs before it is shared out one is fetched

bool coversRows(const Shape& shape, int width) {
    const auto* span = std::get_if<Span>(&shape.form);
    return span != nullptr && alphaOf(span->colour) == 0xff && shape.box.width() == width &&
           span->left + span->leftSoftness < 0 &&
           span->right - span->rightSoftness > static_cast<float>(width);
}

} // namespace

class Painter::Crew {
public:
    explicit Crew(int threads) : desks_(static_cast<std::size_t>(threads)), meeting_(threads) {
        for (std::size_t member = 1; member < desks_.size(); ++member) {
            helpers_.emplace_back([this, member] { help(member); });
        }
    }

    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;

    ~Crew() {
        canvas_ = nullptr;
        meeting_.arrive_and_wait();
    }

    void paint(const ShapeList& list, std::span<const ShapeRun> runs, Canvas& canvas) {
        list_ = &list;
        canvas_ = &canvas;
        shareOut(runs);
        nextBand_ = 0;
        meeting_.arrive_and_wait();
        paintBands(desks_.front());
        meeting_.arrive_and_wait();
    }

private:
    /// What one thread paints a band with.
    struct Desk {
        Canvas rows;
        StrokePlanner planner;
    };

    void help(std::size_t member) {
        for (meeting_.arrive_and_wait(); canvas_ != nullptr; meeting_.arrive_and_wait()) {
            paintBands(desks_[member]);
            meeting_.arrive_and_wait();
        }
    }

    /// Runs lie scattered through the list. The processor finds the rest of a long one by itself.
    void fetch(const ShapeRun& run) const {
        for (std::uint32_t index = run.first; index < std::min(run.end, run.first + 16); ++index) {
            hwy::Prefetch(&list_->shapes()[index]);
        }
    }

    /// Gives each band its shapes. Going from front to back shows which rows a later span covers
    /// from side to side, as ground does: nothing earlier need be painted there.
    void shareOut(std::span<const ShapeRun> runs) {
        const Size size = canvas_->size();
        covered_.assign(static_cast<std::size_t>(size.height), 0);
        jobs_.resize(static_cast<std::size_t>((size.height + bandRows - 1) / bandRows));
        for (std::vector<Job>& band : jobs_) {
            band.clear();
            band.reserve(busyBand);
        }
        for (std::size_t run = runs.size(); run-- > 0;) {
            fetch(runs[run - std::min(run, runLead)]);
            for (std::uint32_t index = runs[run].end; index-- > runs[run].first;) {
                const Shape& shape = list_->shapes()[index];
                int bottom = shape.box.bottom;
                while (bottom > shape.box.top &&
                       covered_[static_cast<std::size_t>(bottom - 1)] != 0) {
                    --bottom;
                }
                if (bottom == shape.box.top) {
                    continue;
                }
                for (int band = shape.box.top / bandRows; band * bandRows < bottom; ++band) {
                    jobs_[static_cast<std::size_t>(band)].push_back(
                        {index, shape.box.top, bottom, isSampled(shape)});
                }
                if (coversRows(shape, size.width)) {
                    std::fill(covered_.begin() + shape.box.top, covered_.begin() + bottom, 1);
                }
            }
        }
    }

    void paintBands(Desk& desk) {
        const Size size = canvas_->size();
        // Kernels paint whole cells. Where a row ends within one, they need rows with room for it.
        const bool direct = size.width % cellWidth == 0;
        const Size padded{(size.width + cellWidth - 1) / cellWidth * cellWidth, bandRows};
        if (!direct && desk.rows.size() != padded) {
            desk.rows = Canvas(padded);
        }
        for (std::size_t following = nextBand_++; following < jobs_.size();) {
            const std::size_t index = std::exchange(following, nextBand_++);
            const int top = static_cast<int>(index) * bandRows;
            const std::span<const Pixel> pixels = canvas_->pixels();
            const std::size_t bandPixels = static_cast<std::size_t>(size.width) * bandRows;
            const std::span<const Pixel> rest =
                pixels.subspan(std::min(pixels.size(), following * bandPixels));
            const Band band{direct ? &canvas_->at(0, top) : desk.rows.pixels().data(), padded.width,
                            top, std::min(top + bandRows, size.height),
                            rest.first(std::min(rest.size(), bandPixels))};
            for (int y = band.top; y < band.bottom; ++y) {
                if (covered_[static_cast<std::size_t>(y)] == 0) {
                    std::fill_n(band.row(y), size.width, toPixel(black));
                }
            }
            paintBand(
                *list_,
                desk.planner.plan(*list_, jobs_[index], {0, band.top, size.width, band.bottom}),
                band);
            for (int y = band.top; y < band.bottom && !direct; ++y) {
                std::copy_n(band.row(y), size.width, &canvas_->at(0, y));
            }
        }
    }

    const ShapeList* list_ = nullptr;
    Canvas* canvas_ = nullptr; ///< null tells the helpers to stop
    std::vector<std::uint8_t> covered_;
    std::vector<std::vector<Job>> jobs_;
    std::vector<Desk> desks_;
    std::atomic<std::size_t> nextBand_ = 0;
    std::barrier<> meeting_;
    std::vector<std::jthread> helpers_;
};

Painter::Painter(int threads) : crew_(std::make_unique<Crew>(threads)) {}

Painter::~Painter() = default;

void Painter::paint(const ShapeList& list, std::span<const ShapeRun> runs, Canvas& canvas) {
    crew_->paint(list, runs, canvas);
}

std::string_view vectorPath() {
    // The lowest bit is the best target.
    const std::int64_t targets = hwy::SupportedTargets() & HWY_TARGETS;
    return hwy::TargetName(targets & -targets);
}

} // namespace scanline
