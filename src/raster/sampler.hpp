// Filters a sprite for one stroke. Highway includes this once for each instruction set.
//
// A stroke is upright. So each row of texels is filtered across once, with weights that never
// change, and each row of pixels is then a blend of two of those.
#if defined(SCANLINE_SAMPLER) == defined(HWY_TARGET_TOGGLE)
#ifdef SCANLINE_SAMPLER
#undef SCANLINE_SAMPLER
#else
#define SCANLINE_SAMPLER
#endif

#include "texel_walk.hpp"

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace scanline::HWY_NAMESPACE {

HWY_INLINE Ints fractionsOf(Ints places) {
    return hn::And(places, hn::Set(intTag, texelUnit - 1));
}

/// For each row of a stroke, the `Row` of texels above it and how far it lies towards the next.
template <typename Row>
struct Descent {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the loop sets it all
    HWY_INLINE Descent(std::int32_t first, std::int32_t step) {
        Ints places = placesFrom(first, step);
        for (std::size_t y = 0; y < bandRows; y += lanes) {
            const Ints bytes = hn::Mul(hn::ShiftRight<16>(places), hn::Set(intTag, sizeof(Row)));
            const Words halved = spread<0, 2>(asWords(hn::ShiftRight<1>(fractionsOf(places))));
            hn::StoreU(hn::BitCast(pixelTag, bytes), pixelTag, &offsets[y]);
            hn::StoreU(hn::BitCast(pixelTag, hn::Neg(halved)), pixelTag, &backwards[y]);
            places = hn::Add(places, hn::Set(intTag, lanes * step));
        }
    }

    std::array<std::uint32_t, bandRows> offsets;   ///< in bytes, which spares a multiplication
    std::array<std::uint32_t, bandRows> backwards; ///< in both words, as `awayFrom` takes it
};

/// In both words of each lane, two bytes that weigh a pixel's neighbours and add up to
/// `wholeWeight`. Beside the sprite's box they are 0, so that it is clear there.
HWY_INLINE Words weightsAcross(Ints places, const Box& box, int x) {
    constexpr int shift = 16 - std::countr_zero(unsigned{wholeWeight});
    const Ints right =
        hn::ShiftRight<shift>(hn::Add(fractionsOf(places), hn::Set(intTag, 1 << (shift - 1))));
    const Ints left = hn::Sub(hn::Set(intTag, wholeWeight), right);
    return spread<0, 2>(asWords(hn::IfThenElseZero(lanesBetween(x, box.left, box.right),
                                                   hn::Or(left, hn::ShiftLeft<8>(right)))));
}

/// A sprite within one stroke, filtered bilinearly. `Filter` is made from the shape's form, and
/// turns a vector's neighbours and their weights into what will be blended down.
template <typename Filter>
class Sampler {
public:
    template <typename Form>
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): clearing would outlast the painting
    HWY_INLINE Sampler(const Form& form, const Box& origin, const Stroke& stroke)
        : stroke_(stroke),
          first_(static_cast<std::size_t>(std::max(0, origin.left - stroke.left)) / lanes),
          end_(static_cast<std::size_t>(std::min(cellWidth, origin.right - stroke.left) + lanes -
                                        1) /
               lanes),
          v_(form.sampling.v + (stroke.top - origin.top) * form.sampling.step),
          descent_(v_ & (texelUnit - 1), form.sampling.step) {
        const int rows = texelRowOf(form.sampling, stroke.bottom - 1 - origin.top) + 2 - (v_ >> 16);
        for (std::size_t vector = first_; vector < end_; ++vector) {
            filterAcross(form, origin, vector, static_cast<std::size_t>(rows));
        }
    }

    /// `put(target, filtered)` lays a vector of pixels on.
    template <typename Put>
    HWY_INLINE void paint(const Band& band, Put put) const {
        if (end_ - first_ == vectors) {
            blendDown<vectors>(0, band, put);
            return;
        }
        for (std::size_t vector = first_; vector < end_; ++vector) {
            blendDown<1>(vector, band, put);
        }
    }

private:
    static constexpr std::size_t vectors = cellWidth / lanes;
    static constexpr auto mostRows = static_cast<std::size_t>(bandRows * longestStep) + 2;
    using Row = std::array<std::invoke_result_t<Filter, Neighbours, Words>, vectors>;

    /// By itself, its loop has enough registers.
    template <typename Form>
    HWY_NOINLINE void filterAcross(const Form& form, const Box& origin, std::size_t vector,
                                   std::size_t rows) {
        const Sampling sampling = form.sampling;
        const int x = stroke_.left + static_cast<int>(vector) * lanes;
        const std::int32_t u = sampling.u + (x - origin.left) * sampling.step;
        const Words weights = weightsAcross(placesFrom(u, sampling.step), origin, x);
        const Filter filter(form);
        TexelWalk{sampling, u, v_ >> 16, rows, vector == first_}.each(
            [&](std::size_t row, const Neighbours& texels)
                HWY_ATTR { filtered_[row][vector] = filter(texels, weights); });
    }

    template <std::size_t Count, typename Put>
    HWY_INLINE void blendDown(std::size_t first, const Band& band, Put put) const {
        Pixel* target = band.row(stroke_.top) + stroke_.left;
        const std::ptrdiff_t stride = band.stride;
        const auto height = static_cast<std::size_t>(stroke_.bottom - stroke_.top);
        for (std::size_t y = 0; y < height; ++y, target += stride) {
            const Row* above = bytesOn(filtered_.data(), descent_.offsets[y]);
            const Words backwards = asWords(hn::Set(pixelTag, descent_.backwards[y]));
            for (std::size_t vector = first; vector < first + Count; ++vector) {
                put(target + vector * lanes,
                    awayFrom(above[0][vector], above[1][vector], backwards));
            }
        }
    }

    const Stroke& stroke_;
    // The vectors of the cell that the shape reaches into.
    std::size_t first_;
    std::size_t end_;
    std::int32_t v_;
    Descent<Row> descent_;
    std::array<Row, mostRows> filtered_;
};

} // namespace scanline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
