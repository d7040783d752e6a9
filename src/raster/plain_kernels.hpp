// Paints spans and polygons. Highway includes this once for each instruction set.
#if defined(SCANLINE_PLAIN_KERNELS) == defined(HWY_TARGET_TOGGLE)
#ifdef SCANLINE_PLAIN_KERNELS
#undef SCANLINE_PLAIN_KERNELS
#else
#define SCANLINE_PLAIN_KERNELS
#endif

#include "brush.hpp"

HWY_BEFORE_NAMESPACE();
namespace scanline::HWY_NAMESPACE {

/// The column of `x`, kept near enough to the box to be an int.
HWY_INLINE int columnNear(float x, const Box& box) {
    return static_cast<int>(
        std::min(std::max(x, static_cast<float>(box.left - 4)), static_cast<float>(box.right + 4)));
}

inline HWY_NOINLINE void paintSpan(const Span& span, const Box& box, const Band& band) {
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

/// A polygon a few cells wide is quicker to cover whole than to find the crossings of.
template <std::size_t Count>
HWY_NOINLINE void paintNarrow(std::span<const Edge, Count> edges, Pixel colour, const Box& box,
                              const Band& band) {
    const Brush brush(colour);
    const std::ptrdiff_t stride = band.stride;
    const int lastColumn = (box.right - 1) & -lanes; // any further, and it might overrun the row
    for (int left = box.left; left < box.right; left += lanes) {
        const int x = std::min(left, lastColumn);
        const Floats xs = hn::ConvertTo(floatTag, countingFrom(x));
        const Floats most = hn::IfThenElseZero(
            hn::RebindMask(floatTag, lanesBetween(x, left, box.right)), hn::Set(floatTag, 1));
        std::array<Floats, Count> covers{};
        std::array<Floats, Count> steps{};
        for (std::size_t index = 0; index < Count; ++index) {
            const Edge& edge = edges[index];
            covers[index] =
                hn::Add(hn::Mul(xs, hn::Set(floatTag, edge.perX)),
                        hn::Set(floatTag, edge.perY * static_cast<float>(box.top) + edge.base));
            steps[index] = hn::Set(floatTag, edge.perY);
        }
        Pixel* pixels = band.row(box.top) + x;
        for (int rows = box.height(); rows > 0; --rows, pixels += stride) {
            Floats least = most;
            for (std::size_t index = 0; index < Count; ++index) {
                least = hn::Min(least, covers[index]);
                covers[index] = hn::Add(covers[index], steps[index]);
            }
            brush.cover(pixels, hn::Max(least, hn::Zero(floatTag)));
        }
    }
}

/// With the number of edges fixed, its loops unroll.
template <std::size_t Count>
HWY_NOINLINE void paintWide(std::span<const Edge, Count> edges, Pixel colour, const Box& box,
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

template <std::size_t Count>
HWY_INLINE void paintEither(std::span<const Edge, Count> edges, Pixel colour, const Box& box,
                            const Band& band) {
    if (box.width() > 3 * cellWidth) {
        paintWide(edges, colour, box, band);
    } else {
        paintNarrow(edges, colour, box, band);
    }
}

HWY_INLINE void paintPolygon(const ShapeList& list, const Polygon& polygon, const Box& box,
                             const Band& band) {
    const std::span<const Edge> edges = list.edges().subspan(polygon.firstEdge, polygon.edgeCount);
    switch (edges.size()) {
    case 3:
        paintEither(edges.first<3>(), polygon.colour, box, band);
        break;
    case 4:
        paintEither(edges.first<4>(), polygon.colour, box, band);
        break;
    case 6:
        paintEither(edges.first<6>(), polygon.colour, box, band);
        break;
    default:
        paintWide(edges, polygon.colour, box, band);
    }
}

} // namespace scanline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
