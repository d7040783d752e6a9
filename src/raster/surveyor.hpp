// Reads a sprite's stripes as rows of a band, with a bit for each from the top.
#pragma once

#include "kernels.hpp"

#include <bit>

namespace scanline {

/// `row` is from 0 to `bandRows`.
constexpr std::uint32_t rowsAbove(int row) {
    return static_cast<std::uint32_t>((std::uint64_t{1} << row) - 1);
}

/// Finds which rows of a band a sprite touches, and which it fills, between two columns.
class Surveyor {
public:
    struct Survey {
        std::uint32_t ink;
        std::uint32_t solid;
    };

    Surveyor(const Sampling& sampling, const Box& box, int bandTop)
        : stripes_(sampling.level->stripes.data()), lastTexel_(sampling.level->width - 1),
          sampling_(sampling), left_(box.left) {
        // A pixel is filtered from its own row of texels and the next. Each bound is rounded to
        // the safe side, with a hair to spare.
        constexpr float hair = 1.0F / 16;
        const float perTexel = texelUnit / static_cast<float>(sampling.step);
        const float start = static_cast<float>(box.top - bandTop) -
                            static_cast<float>(sampling.v) / texelUnit * perTexel;
        const float before = start - perTexel - hair;
        const float after = start + 1 + hair;
        slopes_ = Float4{-perTexel, perTexel, perTexel, -perTexel};
        starts_ = Float4{before, after, after, before};
    }

    [[nodiscard]] Survey between(int first, int last) const {
        const auto stripeAt = [this](int x, int further) {
            return static_cast<unsigned>(
                       std::min(texelColumnOf(sampling_, x - left_) + further, lastTexel_)) /
                   MipLevel::stripeWidth;
        };
        const unsigned from = stripeAt(first, 0);
        const unsigned to = stripeAt(last, 1);
        // A cell never spans more than four, and a fixed count spares the processor a guess.
        const auto at = [this](unsigned stripe) {
            return std::bit_cast<Short4>(stripes_[stripe]);
        };
        const Short4 common = greatestOf(greatestOf(at(from), at(std::min(from + 1, to))),
                                         greatestOf(at(std::min(from + 2, to)), at(to)));
        const Float4 texels =
            __builtin_convertvector(__builtin_convertvector(common, Int4), Float4);
        const Int4 whole = __builtin_convertvector(
            clampEach(texels * slopes_ + starts_, Float4{}, Float4{} + float{bandRows}), Int4);
        return {rowsAbove(whole[1]) & ~rowsAbove(whole[0]),
                rowsAbove(whole[3]) & ~rowsAbove(whole[2])};
    }

private:
    const MipLevel::Stripe* stripes_;
    int lastTexel_;
    Sampling sampling_;
    int left_;
    Float4 slopes_{};
    Float4 starts_{};
};

} // namespace scanline
