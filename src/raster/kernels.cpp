// Highway compiles this file once for each instruction set, and chooses among them at run time.
// Every pixel is worked out by itself, so all of them give the same bytes.
#include "kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/kernels.cpp"
#include <hwy/foreach_target.h>

#include "sprite_kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace scanline::HWY_NAMESPACE {
namespace {

// How many strokes before it is painted each is fetched.
constexpr std::size_t shapeLead = 12;
constexpr std::size_t texelLead = 3;

/// The column of `x`, kept near enough to the box to be an int.
HWY_INLINE int columnNear(float x, const Box& box) {
    return static_cast<int>(
        std::min(std::max(x, static_cast<float>(box.left - 4)), static_cast<float>(box.right + 4)));
}

HWY_NOINLINE void paintSpan(const Span& span, const Box& box, const Band& band) {
    const Brush brush(span.colour);
    const auto ramp = [](float middle, float softness) HWY_ATTR {
        return [start = middle - 0.5F - softness / 2, slope = 1 / softness](Floats xs) HWY_ATTR {
            return saturated(
                hn::Mul(hn::Sub(xs, hn::Set(floatTag, start)), hn::Set(floatTag, slope)));
        };
    };
    const auto rising = ramp(span.left, span.leftSoftness);
    const auto falling = ramp(span.right, span.rightSoftness);
    const int innerLeft = columnNear(span.left + span.leftSoftness / 2, box) + 1;
    const int innerRight = columnNear(span.right - span.rightSoftness / 2, box);
    for (int y = box.top; y < box.bottom; ++y) {
        brush.paintRow(band.row(y), box.left, box.right, innerLeft, innerRight,
                       [&](Floats xs) HWY_ATTR {
                           return hn::Max(hn::Sub(rising(xs), falling(xs)), hn::Zero(floatTag));
                       });
    }
}

/// For each row of a polygon in a band: where it enters and leaves, between where it is wholly
/// inside, and each edge's coverage at column 0.
struct Crossings {
    template <typename T>
    using ByRow = std::array<T, bandRows>;

    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only what will be read is set
    HWY_INLINE Crossings(std::span<const Edge> edges, const Box& box) {
        for (std::size_t row = 0; std::cmp_less(row, box.height()); row += lanes) {
            const Floats ys =
                hn::ConvertTo(floatTag, countingFrom(box.top + static_cast<int>(row)));
            const Floats least = hn::Set(floatTag, static_cast<float>(box.left));
            const Floats most = hn::Set(floatTag, static_cast<float>(box.right));
            std::array<Floats, 2> lefts{least, hn::Set(floatTag, -4)};
            std::array<Floats, 2> rights{most, hn::Add(most, hn::Set(floatTag, 4))};
            for (std::size_t index = 0; index < edges.size(); ++index) {
                const Edge& edge = edges[index];
                const Floats base = hn::Add(hn::Mul(hn::Set(floatTag, edge.perY), ys),
                                            hn::Set(floatTag, edge.base));
                const Floats outer = hn::Mul(base, hn::Set(floatTag, -edge.width));
                const Floats inner = hn::Add(outer, hn::Set(floatTag, edge.width));
                const auto opens = hn::Gt(hn::Set(floatTag, edge.perX), hn::Zero(floatTag));
                hn::StoreU(base, floatTag, &bases[index][row]);
                lefts = {hn::IfThenElse(opens, hn::Max(lefts[0], outer), lefts[0]),
                         hn::IfThenElse(opens, hn::Max(lefts[1], inner), lefts[1])};
                rights = {hn::IfThenElse(opens, rights[0], hn::Min(rights[0], outer)),
                          hn::IfThenElse(opens, rights[1], hn::Min(rights[1], inner))};
            }
            const auto store = [row](Floats xs, int margin, ByRow<std::int32_t>& columns) HWY_ATTR {
                hn::StoreU(hn::Add(hn::ConvertTo(intTag, xs), hn::Set(intTag, margin)), intTag,
                           &columns[row]);
            };
            store(hn::Min(lefts[0], most), 0, left);
            store(hn::Min(lefts[1], most), 2, innerLeft);
            store(hn::Max(rights[0], hn::Set(floatTag, -4)), 1, right);
            store(hn::Max(rights[1], least), -1, innerRight);
        }
    }

    ByRow<std::int32_t> left, innerLeft, innerRight, right;
    std::array<ByRow<float>, Polygon::mostCorners> bases;
};

/// A polygon no wider than a cell is quicker to cover whole than to find the crossings of.
HWY_NOINLINE void paintNarrow(std::span<const Edge, 4> edges, Pixel colour, const Box& box,
                              const Band& band) {
    const Brush brush(colour);
    for (int x = std::min(box.left, (box.right - 1) & -lanes); x < box.right; x += lanes) {
        const Floats xs = hn::ConvertTo(floatTag, countingFrom(x));
        const Floats most = hn::IfThenElseZero(
            hn::RebindMask(floatTag, lanesBetween(x, box.left, box.right)), hn::Set(floatTag, 1));
        Pixel* pixels = band.row(box.top) + x;
        for (int y = box.top; y < box.bottom; ++y, pixels += band.stride) {
            const Floats ys = hn::Set(floatTag, static_cast<float>(y));
            Floats least = most;
            for (const Edge& edge : edges) {
                const Floats base = hn::Add(hn::Mul(hn::Set(floatTag, edge.perY), ys),
                                            hn::Set(floatTag, edge.base));
                least = hn::Min(least, hn::Add(hn::Mul(xs, hn::Set(floatTag, edge.perX)), base));
            }
            brush.cover(pixels, hn::Max(least, hn::Zero(floatTag)));
        }
    }
}

/// With the number of edges fixed, its loops unroll.
template <std::size_t Count>
HWY_NOINLINE void paintPolygon(std::span<const Edge, Count> edges, Pixel colour, const Box& box,
                               const Band& band) {
    const Brush brush(colour);
    const Crossings crossings(edges, box);
    Pixel* pixels = band.row(box.top);
    for (std::size_t row = 0; std::cmp_less(row, box.height()); ++row, pixels += band.stride) {
        brush.paintRow(
            pixels, crossings.left[row], std::min(crossings.right[row], box.right),
            crossings.innerLeft[row], crossings.innerRight[row], [&](Floats xs) HWY_ATTR {
                Floats least = hn::Set(floatTag, 1);
                for (std::size_t index = 0; index < edges.size(); ++index) {
                    least =
                        hn::Min(least, hn::Add(hn::Mul(xs, hn::Set(floatTag, edges[index].perX)),
                                               hn::Set(floatTag, crossings.bases[index][row])));
                }
                return hn::Max(least, hn::Zero(floatTag));
            });
    }
}

/// Whether painting one stroke has fetched most of the texels of the next.
HWY_INLINE bool leadsInto(const Stroke& stroke, const Stroke& next) {
    constexpr int fewRows = 4;
    return next.shape == stroke.shape && next.left <= stroke.left + cellWidth &&
           next.top + fewRows >= stroke.top && next.bottom <= stroke.bottom + fewRows;
}

/// Strokes are painted from the last to the first.
HWY_INLINE void fetchComing(const ShapeList& list, std::span<const Stroke> strokes,
                            std::size_t index) {
    hwy::Prefetch(&list.shapes()[strokes[index - std::min(index, shapeLead)].shape]);
    if (index > texelLead &&
        !leadsInto(strokes[index - texelLead + 1], strokes[index - texelLead])) {
        const Stroke& coming = strokes[index - texelLead];
        const Shape& shape = list.shapes()[coming.shape];
        if (const auto* blit = std::get_if<Blit>(&shape.form)) {
            fetchTexels(blit->sampling, shape.box, coming);
        } else if (const auto* polygon = std::get_if<Polygon>(&shape.form)) {
            hwy::Prefetch(&list.edgesOf(*polygon).front());
            hwy::Prefetch(&list.edgesOf(*polygon).back());
        }
    }
}

} // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the dispatch table below refers to it
void paintStrokes(const ShapeList& list, std::span<const Stroke> strokes, const Band& band) {
    const std::size_t share = std::min<std::size_t>(
        band.next.size() / (strokes.size() + 1) + cellWidth, std::size_t{12} * cellWidth);
    std::size_t fetched = 0;
    for (std::size_t index = strokes.size(); index-- > 0;) {
        for (const std::size_t end = std::min(fetched + share, band.next.size()); fetched < end;
             fetched += cellWidth) {
            hwy::Prefetch(&band.next[fetched]);
        }
        fetchComing(list, strokes, index);
        const Stroke& stroke = strokes[index];
        const Shape& shape = list.shapes()[stroke.shape];
        const Box box{shape.box.left, stroke.top, shape.box.right, stroke.bottom};
        if (const auto* span = std::get_if<Span>(&shape.form)) {
            paintSpan(*span, box, band);
        } else if (const auto* polygon = std::get_if<Polygon>(&shape.form)) {
            const std::span<const Edge> edges = list.edgesOf(*polygon);
            if (edges.size() != 4) {
                paintPolygon(edges, polygon->colour, box, band);
            } else if (box.width() > cellWidth) {
                paintPolygon(edges.first<4>(), polygon->colour, box, band);
            } else {
                paintNarrow(edges.first<4>(), polygon->colour, box, band);
            }
        } else if (const auto* blit = std::get_if<Blit>(&shape.form)) {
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

void paintBand(const ShapeList& list, std::span<const Stroke> strokes, const Band& band) {
    HWY_DYNAMIC_DISPATCH(paintStrokes)(list, strokes, band);
}

} // namespace scanline
#endif
