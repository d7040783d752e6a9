// Highway compiles this file once for each instruction set, and chooses among them at run time.
// Every pixel is worked out by itself, so all of them give the same bytes.
#include "kernels.hpp"

#include <ranges>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/kernels.cpp"
#include <hwy/foreach_target.h>

#include "plain_kernels.hpp"
#include "sprite_kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace scanline::HWY_NAMESPACE {
namespace {

// How many strokes before it is painted each is fetched.
constexpr std::size_t shapeLead = 12;
constexpr std::size_t texelLead = 3;
constexpr std::uint32_t fewShapes = 16; // the processor finds the rest of a longer run by itself

/// Whether painting one stroke has fetched most of the texels of the next.
HWY_INLINE bool leadsInto(const Stroke& stroke, const Stroke& next) {
    constexpr int fewRows = 4;
    return next.first == stroke.first && next.left <= stroke.left + cellWidth &&
           next.top + fewRows >= stroke.top && next.bottom <= stroke.bottom + fewRows;
}

/// Strokes are painted from the last to the first.
HWY_INLINE void fetchComing(std::span<const Stroke> strokes, std::size_t index) {
    for (const Shape& shape :
         strokes[index - std::min(index, shapeLead)].shapes() | std::views::take(fewShapes)) {
        hwy::Prefetch(&shape);
    }
    if (index > texelLead &&
        !leadsInto(strokes[index - texelLead + 1], strokes[index - texelLead])) {
        const Stroke& coming = strokes[index - texelLead];
        const Shape& shape = coming.shapes().front();
        if (const auto* blit = std::get_if<Blit>(&shape.form)) {
            fetchTexels(blit->sampling, shape.box, coming);
        } else if (const auto* field = std::get_if<FieldBlit>(&shape.form)) {
            fetchTexels(field->sampling, shape.box, coming);
        } else if (const auto* polygon = std::get_if<Polygon>(&shape.form)) {
            const std::span<const Edge> edges = coming.list->edges().subspan(polygon->firstEdge);
            for (std::size_t edge = 0; edge < std::min(edges.size(), 16UZ); edge += 4) {
                hwy::Prefetch(&edges[edge]);
            }
        }
    }
}

/// Fetches the rows of the next band a little at a time, so that it costs no wait.
class Forerunner {
public:
    Forerunner(std::span<const Pixel> rows, std::size_t steps)
        : rest_(rows),
          share_(std::min<std::size_t>(rows.size() / cellWidth / (steps + 1) + 1, 12) * cellWidth) {
    }

    HWY_INLINE void step() {
        const std::size_t count = std::min(share_, rest_.size());
        for (std::size_t pixel = 0; pixel < count; pixel += cellWidth) {
            hwy::Prefetch(&rest_[pixel]);
        }
        rest_ = rest_.subspan(count);
    }

private:
    std::span<const Pixel> rest_;
    std::size_t share_;
};

HWY_INLINE void paintPlain(const Stroke& stroke, const Band& band, Forerunner& forerunner) {
    for (const Shape& shape : stroke.shapes()) {
        const Box box{shape.box.left, std::max(shape.box.top, stroke.top), shape.box.right,
                      std::min(shape.box.bottom, stroke.bottom)};
        if (box.top >= box.bottom) {
            continue;
        }
        forerunner.step();
        if (const auto* span = std::get_if<Span>(&shape.form)) {
            paintSpan(*span, box, band);
        } else {
            paintPolygon(*stroke.list, std::get<Polygon>(shape.form), box, band);
        }
    }
}

} // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the dispatch table below refers to it
void paintStrokes(std::span<const Stroke> strokes, const Band& band) {
    std::size_t steps = 0;
    for (const Stroke& stroke : strokes) {
        steps += std::min(stroke.end - stroke.first, fewShapes);
    }
    Forerunner forerunner(band.next, steps);
    for (std::size_t index = strokes.size(); index-- > 0;) {
        fetchComing(strokes, index);
        const Stroke& stroke = strokes[index];
        if (stroke.kind == Stroke::Kind::Plain) {
            paintPlain(stroke, band, forerunner);
            continue;
        }
        forerunner.step();
        const Shape& shape = stroke.shapes().front();
        if (const auto* blit = std::get_if<Blit>(&shape.form)) {
            paintCell(*blit, shape.box, stroke, band);
        } else {
            paintCell(std::get<FieldBlit>(shape.form), shape.box, stroke, band);
        }
    }
}

} // namespace scanline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scanline {

HWY_EXPORT(paintStrokes);

void paintBand(std::span<const Stroke> strokes, const Band& band) {
    HWY_DYNAMIC_DISPATCH(paintStrokes)(strokes, band);
}

} // namespace scanline
#endif
