// Highway compiles this file once for each instruction set, and chooses among them at run time.
// Every pixel is worked out by itself, so all of them give the same bytes.
#include "kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace scanline::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<Pixel, widestVector> pixelTag;
constexpr hn::RebindToSigned<decltype(pixelTag)> intTag;
constexpr hn::RebindToFloat<decltype(pixelTag)> floatTag;
using Pixels = hn::Vec<decltype(pixelTag)>;
using Floats = hn::Vec<decltype(floatTag)>;
constexpr int lanes = static_cast<int>(hn::MaxLanes(pixelTag));

constexpr Pixel evenBytes = 0x00ff00ffU;
constexpr Pixel opaque = 0xff000000U;
constexpr Pixel wholeWeight = 256;

// Channels are worked on two at a time, each in one half of a lane: red with blue, and green with
// alpha. A weight, from 0 to 256, stands in both halves.

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Pixels timesHalves(Pixels halves, Pixels weights) {
    const Pixel a = hn::GetLane(halves);
    const Pixel b = hn::GetLane(weights);
    return hn::Set(pixelTag, (a & 0xffffU) * (b & 0xffffU) | (a >> 16U) * (b >> 16U) << 16U);
}
#else
HWY_INLINE Pixels timesHalves(Pixels halves, Pixels weights) {
    constexpr hn::Repartition<std::uint16_t, decltype(pixelTag)> halfTag;
    return hn::BitCast(pixelTag,
                       hn::Mul(hn::BitCast(halfTag, halves), hn::BitCast(halfTag, weights)));
}
#endif

HWY_INLINE Pixels evenOf(Pixels pixels) {
    return hn::And(pixels, hn::Set(pixelTag, evenBytes));
}

HWY_INLINE Pixels oddOf(Pixels pixels) {
    return evenOf(hn::ShiftRight<8>(pixels));
}

HWY_INLINE Pixels inBothHalves(Pixels weight) {
    return hn::Or(weight, hn::ShiftLeft<16>(weight));
}

HWY_INLINE Pixels restOf(Pixels weights) {
    return hn::Sub(inBothHalves(hn::Set(pixelTag, wholeWeight)), weights);
}

/// Pixels from weighted sums of their even and their odd channels.
HWY_INLINE Pixels fromSums(Pixels even, Pixels odd) {
    return hn::Or(oddOf(even), hn::AndNot(hn::Set(pixelTag, evenBytes), odd));
}

HWY_INLINE Pixels blend(Pixels from, Pixels to, Pixels weights) {
    const Pixels rest = restOf(weights);
    return fromSums(hn::Add(timesHalves(evenOf(from), rest), timesHalves(evenOf(to), weights)),
                    hn::Add(timesHalves(oddOf(from), rest), timesHalves(oddOf(to), weights)));
}

/// Stretches bytes, 0 to 255, into weights.
HWY_INLINE Pixels asWeights(Pixels halves) {
    return hn::Add(halves, hn::And(hn::ShiftRight<7>(halves), hn::Set(pixelTag, 0x00010001U)));
}

HWY_INLINE Floats saturated(Floats value) {
    return hn::Min(hn::Max(value, hn::Zero(floatTag)), hn::Set(floatTag, 1));
}

/// One flat colour, and the means to lay it on.
class Brush {
public:
    explicit Brush(Pixel colour)
        : solid_(colour | opaque), weight_(alphaOf(colour) + (alphaOf(colour) >> 7U)) {}

    HWY_INLINE void cover(Pixel* target, Floats coverage) const {
        const Floats scaled =
            hn::Mul(saturated(coverage), hn::Set(floatTag, static_cast<float>(weight_)));
        lay(target, hn::BitCast(pixelTag, hn::ConvertTo(intTag, scaled)));
    }

    /// Paints from `left` to `right`. Between the inner bounds `coverageAt` is known to be whole.
    template <typename Coverage>
    HWY_INLINE void paintRow(Pixel* row, int left, int right, int innerLeft, int innerRight,
                             Coverage coverageAt) const {
        const Floats end = hn::Set(floatTag, static_cast<float>(right));
        const auto paintEdge = [&](int x) HWY_ATTR {
            const Floats xs =
                hn::Add(hn::Iota(floatTag, 0), hn::Set(floatTag, static_cast<float>(x)));
            cover(row + x, hn::IfThenElseZero(hn::Lt(xs, end), coverageAt(xs)));
        };
        int x = left;
        for (; x < std::min(innerLeft, right); x += lanes) {
            paintEdge(x);
        }
        const int lastWhole = std::min(innerRight, right) - lanes;
        if (weight_ == wholeWeight) {
            for (; x <= lastWhole; x += lanes) {
                hn::StoreU(hn::Set(pixelTag, solid_), pixelTag, row + x);
            }
        }
        for (; x <= lastWhole; x += lanes) {
            lay(row + x, hn::Set(pixelTag, weight_));
        }
        for (; x < right; x += lanes) {
            paintEdge(x);
        }
    }

private:
    HWY_INLINE void lay(Pixel* target, Pixels weight) const {
        hn::StoreU(
            blend(hn::LoadU(pixelTag, target), hn::Set(pixelTag, solid_), inBothHalves(weight)),
            pixelTag, target);
    }

    Pixel solid_;
    Pixel weight_;
};

/// The column of `x`, kept near enough to the box to be an int.
HWY_INLINE int columnNear(float x, const Box& box) {
    return static_cast<int>(
        std::clamp(x, static_cast<float>(box.left - 4), static_cast<float>(box.right + 4)));
}

void paint(const Span& span, const Box& box, const Band& band) {
    const Brush brush(span.colour);
    const auto ramp = [](Floats xs, float middle, float softness) HWY_ATTR {
        const Floats past = hn::Sub(xs, hn::Set(floatTag, middle - 0.5F - softness / 2));
        return saturated(hn::Mul(past, hn::Set(floatTag, 1 / softness)));
    };
    const int innerLeft = columnNear(span.left + span.leftSoftness / 2, box) + 1;
    const int innerRight = columnNear(span.right - span.rightSoftness / 2, box);
    for (int y = box.top; y < box.bottom; ++y) {
        brush.paintRow(band.row(y), box.left, box.right, innerLeft, innerRight,
                       [&](Floats xs) HWY_ATTR {
                           return hn::Sub(ramp(xs, span.left, span.leftSoftness),
                                          ramp(xs, span.right, span.rightSoftness));
                       });
    }
}

/// Where a row enters and leaves a polygon, and between where it is wholly inside.
struct Crossing {
    float left = -1e9F;
    float right = 1e9F;
    float innerLeft = -1e9F;
    float innerRight = 1e9F;
};

HWY_INLINE Crossing cross(std::span<const Edge> edges, float y) {
    Crossing crossing;
    for (const Edge& edge : edges) {
        const float outer = -(edge.perY * y + edge.base) * edge.width;
        if (edge.perX > 0) {
            crossing.left = std::max(crossing.left, outer);
            crossing.innerLeft = std::max(crossing.innerLeft, outer + edge.width);
        } else {
            crossing.right = std::min(crossing.right, outer);
            crossing.innerRight = std::min(crossing.innerRight, outer + edge.width);
        }
    }
    return crossing;
}

void paint(std::span<const Edge> edges, Pixel colour, const Box& box, const Band& band) {
    constexpr int narrow = 32; // evaluating every pixel is cheaper than finding the row's ends
    const Brush brush(colour);
    for (int y = box.top; y < box.bottom; ++y) {
        const auto height = static_cast<float>(y);
        const auto coverageAt = [&](Floats xs) HWY_ATTR {
            Floats least = hn::Set(floatTag, 1);
            for (const Edge& edge : edges) {
                least = hn::Min(least, hn::Add(hn::Mul(xs, hn::Set(floatTag, edge.perX)),
                                               hn::Set(floatTag, edge.perY * height + edge.base)));
            }
            return least;
        };
        if (box.width() <= narrow) {
            brush.paintRow(band.row(y), box.left, box.right, box.right, box.right, coverageAt);
            continue;
        }
        const Crossing crossing = cross(edges, height);
        brush.paintRow(band.row(y), std::max(box.left, columnNear(crossing.left, box)),
                       std::min(box.right, columnNear(crossing.right, box) + 1),
                       columnNear(crossing.innerLeft, box) + 2,
                       columnNear(crossing.innerRight, box) - 1, coverageAt);
    }
}

/// Picks from two vectors of texels that follow each other in a row.
HWY_INLINE Pixels pick(Pixels first, Pixels second, Pixels indices) {
    const Pixels last = hn::Set(pixelTag, lanes - 1);
    const Pixels within = hn::And(indices, last);
    const auto order = hn::IndicesFromVec(pixelTag, hn::BitCast(intTag, within));
    return hn::IfThenElse(hn::Eq(indices, within), hn::TableLookupLanes(first, order),
                          hn::TableLookupLanes(second, order));
}

/// Filters a sprite bilinearly over the rows of `box`, and calls `put(target, texels)` with each
/// vector that is not clear. `origin` is the box that the sampling starts at.
template <typename Put>
HWY_INLINE void sample(const Sampling& sampling, const Box& origin, const Box& box,
                       const Band& band, std::uint32_t job, Put put) {
    const MipLevel& level = *sampling.level;
    const std::int32_t step = sampling.step;
    // Then a vector of pixels draws on one vector of texels alone.
    const bool magnified = std::int64_t{step} * (lanes - 1) < std::int64_t{texelUnit} * (lanes - 2);
    const double pixelsPerUnit = 1.0 / step;
    const Pixels strides =
        hn::BitCast(pixelTag, hn::Mul(hn::Iota(intTag, 0), hn::Set(intTag, step)));
    const auto columnOf = [&](int texel) {
        const double column = (static_cast<double>(texel) * texelUnit - sampling.u) * pixelsPerUnit;
        return static_cast<int>(std::clamp<double>(column + 1, 0, box.width()));
    };
    for (int y = box.top; y < box.bottom; ++y) {
        const std::int32_t v = sampling.v + (y - origin.top) * step;
        const int texelRow = std::min(v / texelUnit, level.rows - 2);
        const MipLevel::Ink& inkAbove = level.ink[static_cast<std::size_t>(texelRow)];
        const MipLevel::Ink& inkBelow = level.ink[static_cast<std::size_t>(texelRow) + 1];
        const int end = columnOf(std::min(std::max(inkAbove.end, inkBelow.end), level.stride - 1));
        const Pixels down = inBothHalves(hn::Set(pixelTag, static_cast<Pixel>(v) >> 8U & 0xffU));
        const std::uint32_t* lastJobs = band.cover != nullptr ? band.cover->row(y) : nullptr;
        for (int x = std::max(0, columnOf(std::min(inkAbove.first, inkBelow.first) - 1) - 1);
             x < end; x += lanes) {
            const auto cell = static_cast<unsigned>(box.left + x) / Cover::cellWidth;
            if (lastJobs != nullptr && std::min(lastJobs[cell], lastJobs[cell + 1]) > job) {
                continue;
            }
            const auto u = static_cast<Pixel>(sampling.u + x * step);
            const Pixel* above = level.row(texelRow) + (u >> 16U);
            const Pixel* below = above + level.stride;
            const Pixels first =
                blend(hn::LoadU(pixelTag, above), hn::LoadU(pixelTag, below), down);
            const Pixels second = magnified ? first
                                            : blend(hn::LoadU(pixelTag, above + lanes),
                                                    hn::LoadU(pixelTag, below + lanes), down);
            if (hn::AllTrue(pixelTag, hn::Eq(hn::Or(first, second), hn::Zero(pixelTag)))) {
                continue;
            }
            const Pixels places = hn::Add(strides, hn::Set(pixelTag, u & 0xffffU));
            const Pixels indices = hn::ShiftRight<16>(places);
            const Pixels along = hn::And(hn::ShiftRight<8>(places), hn::Set(pixelTag, 0xffU));
            const Pixels texels = blend(pick(first, second, indices),
                                        pick(first, second, hn::Add(indices, hn::Set(pixelTag, 1))),
                                        inBothHalves(along));
            const auto inside = hn::Lt(hn::Iota(intTag, 0), hn::Set(intTag, end - x));
            put(band.row(y) + box.left + x,
                hn::IfThenElseZero(hn::RebindMask(pixelTag, inside), texels));
        }
    }
}

void paint(const Blit& blit, const Box& origin, const Box& box, const Band& band,
           std::uint32_t job) {
    const bool plain = blit.gain == toPixel(white) && blit.veil == 0;
    const Pixels gain = hn::Set(pixelTag, blit.gain);
    const Pixels gainEven = asWeights(evenOf(gain));
    const Pixels gainOdd = asWeights(oddOf(gain));
    const Pixels veilEven = evenOf(hn::Set(pixelTag, blit.veil));
    const Pixels veilOdd = oddOf(hn::Set(pixelTag, blit.veil));
    sample(blit.sampling, origin, box, band, job, [&](Pixel* target, Pixels texels) HWY_ATTR {
        const Pixels alpha = inBothHalves(hn::ShiftRight<24>(texels));
        const Pixels tinted =
            plain
                ? texels
                : fromSums(
                      hn::Add(timesHalves(evenOf(texels), gainEven), timesHalves(alpha, veilEven)),
                      hn::Add(timesHalves(oddOf(texels), gainOdd), timesHalves(alpha, veilOdd)));
        if (hn::AllTrue(pixelTag, hn::Eq(hn::Or(tinted, hn::Set(pixelTag, opaque)), tinted))) {
            hn::StoreU(tinted, pixelTag, target);
            return;
        }
        const Pixels rest = restOf(asWeights(inBothHalves(hn::ShiftRight<24>(tinted))));
        const Pixels under = hn::LoadU(pixelTag, target);
        const Pixels shown =
            fromSums(timesHalves(evenOf(under), rest), timesHalves(oddOf(under), rest));
        hn::StoreU(hn::Or(hn::Add(tinted, shown), hn::Set(pixelTag, opaque)), pixelTag, target);
    });
}

void paint(const FieldBlit& field, const Box& origin, const Box& box, const Band& band,
           std::uint32_t job) {
    const Brush brush(field.colour);
    sample(field.sampling, origin, box, band, job, [&](Pixel* target, Pixels texels) HWY_ATTR {
        const Floats value =
            hn::ConvertTo(floatTag, hn::BitCast(intTag, hn::ShiftRight<24>(texels)));
        brush.cover(target, hn::Add(hn::Mul(value, hn::Set(floatTag, field.perUnit)),
                                    hn::Set(floatTag, field.base)));
    });
}

} // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the dispatch table below refers to it
void paintJobs(const ShapeList& list, std::span<const Job> jobs, const Band& band) {
    for (std::uint32_t index = 0; index < jobs.size(); ++index) {
        const Job& job = jobs[index];
        const Shape& shape = list.shapes()[job.shape];
        const Box box{shape.box.left, std::max(shape.box.top, band.top), shape.box.right,
                      std::min(job.bottom, band.bottom)};
        if (const auto* span = std::get_if<Span>(&shape.form)) {
            paint(*span, box, band);
        } else if (const auto* polygon = std::get_if<Polygon>(&shape.form)) {
            paint(list.edgesOf(*polygon), polygon->colour, box, band);
        } else if (const auto* blit = std::get_if<Blit>(&shape.form)) {
            paint(*blit, shape.box, box, band, index);
        } else {
            paint(std::get<FieldBlit>(shape.form), shape.box, box, band, index);
        }
    }
}

} // namespace scanline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scanline {

HWY_EXPORT(paintJobs);

void paintBand(const ShapeList& list, std::span<const Job> jobs, const Band& band) {
    HWY_DYNAMIC_DISPATCH(paintJobs)(list, jobs, band);
}

} // namespace scanline
#endif
