// Lays a flat colour on rows of pixels. Highway includes this once for each instruction set.
#if defined(SCANLINE_BRUSH) == defined(HWY_TARGET_TOGGLE)
#ifdef SCANLINE_BRUSH
#undef SCANLINE_BRUSH
#else
#define SCANLINE_BRUSH
#endif

#include "lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace scanline::HWY_NAMESPACE {

/// One flat colour, and the means to lay it on.
class Brush {
public:
    explicit Brush(Pixel colour)
        : solid_(colour | opaque), fraction_(alphaOf(colour) * 0x7fff / 0xff) {}

    /// `coverage` is from 0 to 1.
    HWY_INLINE void cover(Pixel* target, Floats coverage) const {
        // Added to this, a small number is rounded to a whole one in the lowest bits of the float.
        const Floats shifter = hn::Set(floatTag, 0x1p23F);
        const Floats share = hn::Mul(coverage, hn::Set(floatTag, static_cast<float>(fraction_)));
        lay(target, spread<0, 2>(asWords(hn::Add(share, shifter))));
    }

    /// Paints from `left` to `right`. Between the inner bounds `coverageAt` is known to be whole.
    template <typename Coverage>
    HWY_INLINE void paintRow(Pixel* row, int left, int right, int innerLeft, int innerRight,
                             Coverage coverageAt) const {
        const auto paintEdge = [&](int x) HWY_ATTR {
            cover(row + x,
                  hn::IfThenElseZero(hn::RebindMask(floatTag, lanesBetween(x, left, right)),
                                     coverageAt(hn::ConvertTo(floatTag, countingFrom(x)))));
        };
        if (right - left <= lanes) {
            // One vector will do, if it may be out of step with the others.
            paintEdge(std::min(left, std::max(0, right - 1) & -lanes));
            return;
        }
        int x = left & -lanes;
        for (; x < std::min(std::max(innerLeft, left), right); x += lanes) {
            paintEdge(x);
        }
        const int lastWhole = std::min(innerRight, right) - lanes;
        if (fraction_ == 0x7fff) {
            for (; x <= lastWhole; x += lanes) {
                hn::StoreU(hn::Set(pixelTag, solid_), pixelTag, row + x);
            }
        }
        for (; x <= lastWhole; x += lanes) {
            lay(row + x, hn::Set(wordTag, static_cast<std::int16_t>(fraction_)));
        }
        for (; x < right; x += lanes) {
            paintEdge(x);
        }
    }

private:
    HWY_INLINE void lay(Pixel* target, Words fractions) const {
        const Pixels under = hn::LoadU(pixelTag, target);
        const Pixels over = hn::Set(pixelTag, solid_);
        hn::StoreU(joined(between(evenOf(under), evenOf(over), fractions),
                          between(oddOf(under), oddOf(over), fractions)),
                   pixelTag, target);
    }

    Pixel solid_;
    Pixel fraction_;
};

} // namespace scanline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
